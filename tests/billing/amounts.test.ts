import fc from "fast-check";
import { expect, test } from "vitest";
import { Letterhead } from "../../src/contracts/letterhead.ts";
import { allocate, valueOfTime } from "../../src/practice/billing/amounts.ts";
import { carriedOn, numberIn, seriesOf, seriesOn } from "../../src/practice/billing/series.ts";
import { opponentsIn } from "../../src/practice/matters/parties.ts";
import { inWords } from "../../src/practice/reports/in-words.ts";
import { fromPaise, sum, toPaise } from "../../src/schema/rupees.ts";

const rupees = (min: bigint) => fc.bigInt({ min, max: 10n ** 9n }).map(fromPaise);

test("a receipt is shared out whole, and settles each bill before it reaches the next", () => {
  fc.assert(
    fc.property(rupees(1n), rupees(0n), fc.array(rupees(1n), { minLength: 1 }), (amount, tds, balances) => {
      const parts = allocate({ amount, tds }, balances);
      expect([sum(parts.map((part) => part.amount)), sum(parts.map((part) => part.tds))]).toEqual([amount, tds]);
      expect(parts.filter((part) => toPaise(part.amount) < 0 || toPaise(part.tds) < 0)).toEqual([]);
      const settled = parts.slice(0, -1).map((part) => sum([part.amount, part.tds]));
      expect(settled).toEqual(balances.slice(0, settled.length));
    }),
    { seed: 1 },
  );
});

test("TDS goes with each part in proportion", () => {
  expect(allocate({ amount: "135000.00", tds: "15000.00" }, ["100000.00", "80000.00", "5.00"])).toEqual([
    { amount: "90000.00", tds: "10000.00" },
    { amount: "45000.00", tds: "5000.00" },
  ]);
});

test.each([
  ["2.5", "12000.00", "30000.00"],
  ["0.333333", "1000.00", "333.33"],
  ["0.5", "0.01", "0.01"],
])("%s hours at %s are %s", (hours, rate, value) => expect(valueOfTime(hours, rate)).toBe(value));

test.each([
  [
    "12345678.05",
    "Rupees One Crore Twenty Three Lakh Forty Five Thousand Six Hundred Seventy Eight and Five Paise Only",
  ],
  ["100000.00", "Rupees One Lakh Only"],
  ["0.50", "Rupees Zero and Fifty Paise Only"],
  ["-1500.00", "Minus Rupees One Thousand Five Hundred Only"],
  ["90000000000000.99", "Rupees Ninety Lakh Crore and Ninety Nine Paise Only"],
])("%s in words", (amount, words) => expect(inWords(amount)).toBe(words));

test.each([
  ["B/001", "2026-07-15", "B/007"],
  ["B/{FY}/01", "2026-03-31", "B/2025-26/07"],
  ["B/{FY}/01", "2026-04-01", "B/2026-27/07"],
  ["1/{FY}", "2099-04-01", "7/2099-00"],
])("the seventh of %s on %s is %s", (series, day, number) => {
  expect(Letterhead.parse({ series }).series).toBe(series);
  expect(numberIn(seriesOn(series, day), 7)).toBe(number);
});

test.each([
  ["INV/2026-27/041", "2027-03-31", "INV/2026-27/041"],
  ["INV/2026-27/041", "2027-04-01", "INV/2027-28/001"],
  ["41/2026-27", "2027-04-01", "01/2027-28"],
  ["B/2026-05/41", "2027-04-01", "B/2026-05/41"],
])("with no series set, after %s the least number on %s is %s", (last, day, least) => {
  expect(Object.values(carriedOn(seriesOf(last), day)).join("")).toBe(least);
});

test.each(["B/", "B/{FY}", "{FY}001", "B/{YEAR}/1", "B/1234567890123"])("%s is no series", (series) => {
  expect(Letterhead.safeParse({ series }).success).toBe(false);
});

test.each([
  ["Bolt Freight & Ors.", "", ["Bolt Freight"]],
  ["Rao & Sons", "", ["Rao & Sons"]],
  ["Anil Rao and Bolt Freight; State", "", ["Anil Rao and Bolt Freight", "Anil Rao", "Bolt Freight", "State"]],
  ["", "Bolt Freight vs. Acme Corp & Anr", ["Bolt Freight"]],
  ["", "Acme Corp lease", []],
])("Acme Corp's opponents in %j, titled %j", (opposing, title, names) => {
  expect(opponentsIn(opposing, title, "Acme Corp")).toEqual(names);
});
