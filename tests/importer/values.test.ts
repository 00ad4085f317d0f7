import { format } from "date-fns";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { dateAndTime, time } from "../../src/files/import/values/dates.ts";
import { money } from "../../src/files/import/values/money.ts";
import { clean } from "../../src/files/import/values/text.ts";
import { matterStatus, restricted } from "../../src/practice/files/keywords.ts";

const RULES = { dateOrder: "day-first", timeZone: "Asia/Kolkata" } as const;
const refusal = (cause: string) => ({ why: expect.stringContaining(cause) });

describe("dates", () => {
  test.each([
    ...["05/08/2026", "5/8/26", "05.08.2026", "5-Aug-26", "5th August, 2026", "Aug 5, 2026", "2026/08/05", "20260805"],
    ...["46239", "46239.0", "Wed, 5 Aug 2026", "05-08-2026 00:00:00", "2026-08-05T00:00:00Z", "０５/０８/２０２６"],
  ])("%s is 5 August 2026", (text) => expect(dateAndTime(text, RULES)).toBe("2026-08-05"));

  test.each([
    ["05/08/2026 2:30 PM", "2026-08-05 14:30"],
    ["05.08.2026 at 2.30 pm", "2026-08-05 14:30"],
    ["46239.4375", "2026-08-05 10:30"],
    ["2026-08-04T18:30:00.000Z", "2026-08-05"],
    ["2026-08-05T10:30:00+05:30", "2026-08-05 10:30"],
    ["5-Sept-98", "1998-09-05"],
    ["N/A", null],
  ])("%s is %s", (text, expected) => expect(dateAndTime(text, RULES)).toBe(expected));

  test.each(["31/02/2026", "2026-02-30", "13/13/2026", "2026", "5 Aug", "Aug-26", "Aug 2026", "5/8", "0", "soon"])(
    "%s is refused",
    (text) => expect(dateAndTime(text, RULES)).toHaveProperty("why"),
  );

  test("any day reads back from any usual format", () => {
    const days = fc.date({ min: new Date(1951, 0), max: new Date(2049, 0), noInvalidDate: true });
    const formats = fc.constantFrom("dd/MM/yyyy", "d.M.yy", "d-MMM-yy", "do MMMM yyyy", "MMM d, yyyy", "yyyy/M/d");
    const readsBack = fc.property(days, formats, (day, pattern) => {
      expect(dateAndTime(format(day, pattern), RULES)).toBe(format(day, "yyyy-MM-dd"));
    });
    fc.assert(readsBack, { seed: 1, numRuns: 500 });
  });
});

test.each([
  ["2:30 pm", "14:30"],
  ["12 AM", "00:00"],
  ["10.30", "10:30"],
  ["10.3", "10:30"],
  ["9:05:00", "09:05"],
  ["1430 hrs", "14:30"],
  ["0.4375", "10:30"],
  ["2:30", refusal("morning or afternoon")],
  ["25:00", refusal("not a time")],
])("the time %s", (text, expected) => expect(time(text, RULES)).toEqual(expected));

describe("amounts", () => {
  test.each([
    ...["₹1,25,000.00", "Rs. 1,25,000/-", "INR 125,000", "1.25E+05", "1 25 000", "125.000,00", "125000,00"],
    ...["?1,25,000", "1,25,000.00 Dr", "1.25 lakh", "125000.000", "１２５０００", "Rs 125000 only"],
  ])("%s is 125000.00", (text) => expect(money(text, RULES)).toBe("125000.00"));

  test.each([
    ["(1,000)", "-1000.00"],
    ["-₹500.5", "-500.50"],
    ["Rs.500", "500.00"],
    ["1234.5678", "1234.57"],
    ["99999999999999.99", "99999999999999.99"],
    ["125.000", refusal("may mean 125000")],
    ["2 Cr", refusal("credit or crores")],
    ["1e20", refusal("too large")],
    ...["$100", "100 USD", "about 100", "1,2,3", "NaN", "Infinity", "100-200"].map((text) => [
      text,
      refusal("not an amount"),
    ]),
  ])("%s", (text, expected) => expect(money(text, RULES)).toEqual(expected));
});

test("keywords are read in their usual words, and nothing else is guessed at", () => {
  expect(["Disposed", "PENDING.", "On Hold"].map((text) => matterStatus(text, RULES))).toEqual([
    "closed",
    "open",
    "on_hold",
  ]);
  expect(["Yes", "N", "TRUE", "0"].map((text) => restricted(text, RULES))).toEqual(["true", "false", "true", "false"]);
  for (const text of ["maybe", "-", "?", "x", "-1", "1.5", "partners only"])
    expect(restricted(text, RULES)).toHaveProperty("why");
});

test("a cell loses what cannot be seen, and keeps its script", () => {
  expect(clean("\u00a0Cafe\u0301\0 \x1b[1mराम\u200d\x1b[0m\r\nx ")).toBe("Café राम\u200d\nx");
});
