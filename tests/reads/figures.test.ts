import { expect, test } from "vitest";
import { minus, percentOf, sumOf } from "../../src/answers/figures.ts";
import { formatDistance } from "../../src/answers/format.ts";
import { countFrom, daysBetween } from "../../src/language/calendar.ts";

test("figures are added and taken away exactly", () => {
  expect(sumOf(["0.10", "0.20", "99999999999999.99"])).toBe("100000000000000.29");
  expect(sumOf([])).toBe("0");
  expect(minus("0.20", "0.25")).toBe("-0.05");
});

test.each([
  ["1", "3", "33.3%"],
  ["2", "3", "66.7%"],
  ["5", "5", "100%"],
  ["0", "5", "0%"],
  ["1", "100000", "under 0.1%"],
  ["99999", "100000", "over 99.9%"],
  ["0", "0", undefined],
])("%s of %s is %s", (part, whole, percent) => {
  expect(percentOf(part, whole)).toBe(percent);
});

test.each([
  ["2026-06-28", 30, "days", false, "2026-07-28"],
  ["2026-03-01", 2, "weeks", true, "2026-02-15"],
  ["2027-11-30", 3, "months", false, "2028-02-29"],
  ["2026-03-31", 1, "months", true, "2026-02-28"],
] as const)("from %s, %i %s (backwards: %s) is %s", (from, count, unit, back, to) => {
  expect(countFrom(from, { count, unit }, back)).toBe(to);
});

test("a day's distance is said from today", () => {
  expect(daysBetween("2028-03-01", "2028-02-28")).toBe(-2);
  const days = ["2023-07-15", "2026-07-14", "2026-07-15", "2026-07-16", "2026-07-17"];
  const said = ["1,096 days ago", "yesterday", "today", "tomorrow", "in 2 days"];
  expect(days.map((day) => formatDistance(day, "2026-07-15"))).toEqual(said);
});
