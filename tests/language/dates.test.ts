import { expect, test } from "vitest";
import { todayIn } from "../../src/language/calendar.ts";
import { NOW, TODAY } from "../support/fixture.ts";
import { sensesOfAll, sensesWithin } from "./support.ts";

const rangesOf = (text: string, lean = "nearest", today = TODAY) => sensesOfAll(text, "date", today)[0]?.ranges(lean);
const days = (gte: string, lte = gte) => ({ gte, lte });

test.each(
  [
    ["today", "2026-07-15"],
    ["day after tomorrow", "2026-07-17"],
    ["yesterday", "2026-07-14"],
    ["aaj", "2026-07-15"],
    ["05/08/2026", "2026-08-05"],
    ["5.8.26", "2026-08-05"],
    ["12-01-2026", "2026-01-12"],
    ["2026-08-05", "2026-08-05"],
    ["5th August", "2026-08-05"],
    ["Aug 5, 2026", "2026-08-05"],
    ["29 Feb 2024", "2024-02-29"],
    ["this week", "2026-07-13", "2026-07-19"],
    ["last week", "2026-07-06", "2026-07-12"],
    ["agle hafte", "2026-07-20", "2026-07-26"],
    ["next month", "2026-08-01", "2026-08-31"],
    ["February 2024", "2024-02-01", "2024-02-29"],
    ["May 2026", "2026-05-01", "2026-05-31"],
    ["last year", "2025-01-01", "2025-12-31"],
    ["last quarter", "2026-04-01", "2026-06-30"],
    ["Q1 2026", "2026-01-01", "2026-03-31"],
    ["Q1 FY 2026-27", "2026-04-01", "2026-06-30"],
    ["Q4 FY 2025-26", "2026-01-01", "2026-03-31"],
    ["FY 2025-26", "2025-04-01", "2026-03-31"],
    ["FY26", "2025-04-01", "2026-03-31"],
    ["last financial year", "2025-04-01", "2026-03-31"],
    ["next 7 days", "2026-07-15", "2026-07-22"],
    ["last 30 days", "2026-06-15", "2026-07-15"],
    ["between 20 and 24 July", "2026-07-20", "2026-07-24"],
    ["from 1/4/2026 to 30/6/2026", "2026-04-01", "2026-06-30"],
    ["from November 2025 to February 2026", "2025-11-01", "2026-02-28"],
  ].map(([text, first, last]) => [text, days(first, last)]),
)("on Wednesday 15 July 2026, %s is %o", (text, range) => {
  expect(rangesOf(text)).toEqual([range]);
});

test.each([
  ["before March 2026", { lt: "2026-03-01" }],
  ["after March 2026", { gt: "2026-03-31" }],
])("%s leaves out the whole month", (text, range) => {
  expect(rangesOf(text)).toEqual([range]);
});

test.each([
  ["Friday", "future", days("2026-07-17")],
  ["Friday", "past", days("2026-07-10")],
  ["3 March", "future", days("2027-03-03")],
  ["3 December", "past", days("2025-12-03")],
])("%s, in a question about the %s", (text, lean, range) => {
  expect(rangesOf(text, lean)).toEqual([range]);
});

test.each([
  ["this FY", "2026-03-31", days("2025-04-01", "2026-03-31")],
  ["this FY", "2026-04-01", days("2026-04-01", "2027-03-31")],
  ["this week", "2026-07-19", days("2026-07-13", "2026-07-19")],
  ["last month", "2026-03-31", days("2026-02-01", "2026-02-28")],
  ["last quarter", "2026-01-01", days("2025-10-01", "2025-12-31")],
])("%s, seen from %s", (text, today, range) => {
  expect(rangesOf(text, "nearest", today)).toEqual([range]);
});

test("next Friday has two meanings, so that it is asked about", () => {
  expect(rangesOf("next Friday", "future")).toEqual([days("2026-07-17"), days("2026-07-24")]);
});

test.each(["31/02/2026", "29 Feb 2026", "32 July", "Q5 2026", "FY 2025-28"])("%s is no date", (text) => {
  expect(rangesOf(text) ?? []).toEqual([]);
});

test.each(["May I see the open matters", "may we have the list", "matters that may be closed"])(
  "%s holds no month",
  (text) => {
    expect(sensesWithin(text, "date")).toEqual([]);
  },
);

test("today is the firm's, not the server's", () => {
  expect(["Asia/Kolkata", "UTC"].map((zone) => todayIn(zone, new Date(NOW)))).toEqual(["2026-07-15", "2026-07-14"]);
});
