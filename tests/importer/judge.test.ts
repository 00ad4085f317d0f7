import { expect, test } from "vitest";
import { judgeColumn } from "../../src/files/import/own/judge.ts";
import { hours, number } from "../../src/files/import/values/numbers.ts";
import { LAW_FILES } from "../../src/practice/files/rules.ts";

const clues = { money: LAW_FILES.words.money, isColleague: (text: string) => text.endsWith(" Iyer") };

function judged(heading: string, cells: string) {
  const sample = new Map();
  for (const cell of cells.split("|")) sample.set(cell, (sample.get(cell) ?? 0) + 1);
  const { type, guarded, hasStrays } = judgeColumn(heading, sample, clues);
  return [type, guarded && "guarded", hasStrays && "with strays"].filter(Boolean).join(" ");
}

test.each([
  ["Fee Agreed", "15,00,000|75,000", "money guarded"],
  ["Fee Agreed", "15|20|0", "money guarded"],
  ["Fee for 3 days", "500|700", "money guarded"],
  ["Bakaya", "500|800", "money guarded"],
  ["Bakaya", "0|0", "money guarded"],
  ["Bakaya", "₹5|₹8", "money guarded"],
  ["Bakaya", "45000|46000", "money guarded"],
  ["Stamp paid on", "45000|46000", "money guarded"],
  ["Bakaya", "500|N/A|-", "money guarded"],
  ["Fee Agreed", "1,000|2,000|3,000|4,000|50,000 p.m.", "money guarded with strays"],
  ["Fee Agreed", "1,000|10% of recovery", "text guarded"],
  ["Stake", "$5,000|$700", "text guarded"],
  ["Stake", "2.4 Cr|about the same", "text guarded"],
  ["Bakaya", "5000|see the ledger", "text guarded"],
  ["Claim (in lakhs)", "2.5|120", "number guarded"],
  ["Stake (USD)", "5000|700", "number guarded"],
  ["Pages", "18|1,250", "number"],
  ["No. of witnesses", "3|120", "number"],
  ["Sr. No.", "1|2|300", "number"],
  ["Pages", "18|1.250", "text"],
  ["Acres", "1.5|1.250", "number"],
  ["Bakaya, 3 months", "15,00,000|500", "number guarded"],
  ["Floor", "1|12", "number"],
  ["Year", "2019|2026", "number"],
  ["Receipt No.", "4512|4513", "text"],
  ["PIN", "400001|400002", "text"],
  ["Landline", "02255501|02255502", "text"],
  ["Fee paid?", "Yes|no|-", "yes_no"],
  ["Notice Served On", "08/11/2025|12/31/2025|NA", "date"],
  ["Served On", "45000|45010", "date"],
  ["Fee Paid On", "5 Aug 2026", "date"],
  ["Served", "1.1.26|2.1.26|3.1.26|4.1.26|awaited", "date with strays"],
  ["Drafted By", "Meera Iyer|Ravi Iyer", "colleague"],
  ["Briefed", "Meera Iyer|Mr Dhillon", "text"],
  ["Almirah", "A-1|A-1|A-2|A-2", "category"],
  ["Branch", "Panaji|PANAJI|Margao|margao", "category"],
  ["Fee basis", "Hourly|Fixed|Hourly|Fixed", "category"],
  ["Position", "Costs of Rs 10,000 imposed|Reply awaited", "text"],
])("%s holding %s is %s", (heading, cells, expected) => expect(judged(heading, cells)).toBe(expected));

test("a number keeps its decimal places, and hours may be written as a clock has them", () => {
  const read = (reader, cells: string) => cells.split("|").map((cell) => reader(cell, {}));
  expect(read(number, "5.0|1,25,000|2,5|.5|007|-3|1 250|1.5E+01|n/a")).toEqual([
    "5.0",
    "125000",
    "2.5",
    "0.5",
    "7",
    "-3",
    "1250",
    "15",
    null,
  ]);
  expect(read(number, "1e99|1,2,3|5 pages")).toEqual(Array(3).fill({ why: "is not a number" }));
  expect(read(hours, "1:30|2 hrs|0.25")).toEqual(["1.5", "2", "0.25"]);
});
