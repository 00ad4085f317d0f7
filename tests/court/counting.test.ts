import { expect, test } from "vitest";
import { type Count, countDeadline, movedWith } from "../../src/practice/tasks/counting.ts";
import { readTypedDay } from "../../src/web/pages/court/typed-day.ts";

const order: Count = { from: "order", on: "2026-07-01", span: { count: 90, unit: "days" } };

test.each<[Partial<Count>, string, string]>([
  [{}, "2026-09-29", "90 days after the order, 1 Jul 2026, is 29 Sep 2026. Day 1 is 2 Jul 2026."],
  [
    { copy: { applied_on: "2026-07-03", ready_on: "2026-07-13" } },
    "2026-10-09",
    "The copy took 10 days, from 3 Jul 2026 to 13 Jul 2026. Leaving that out gives 9 Oct 2026.",
  ],
  [
    { copy: { applied_on: "2026-10-01", ready_on: "2026-10-02" } },
    "2026-09-30",
    "applied for after the period had run",
  ],
  [{ on: "2028-01-31", span: { count: 1, unit: "months" } }, "2028-02-29", "That month has no such date"],
  [{ from: "next_hearing", span: { count: 1, unit: "weeks" }, back: true }, "2026-06-24", "1 week before the next"],
  [{ from: "service", span: { count: 0, unit: "days" } }, "2026-07-01", "Due on the day of service, 1 Jul 2026."],
])("%j falls on %s", (count, due_on, working) => {
  expect(countDeadline({ ...order, ...count })).toEqual({ due_on, working: expect.stringContaining(working) });
});

test.each([
  ["2026-07-21", "2026-08-07"],
  ["2026-07-28", "2026-08-14"],
  ["2026-08-01", "2026-08-18"],
])("what was due on %s keeps its distance from a hearing that moves", (due, moved) => {
  expect(countDeadline(movedWith(due, "2026-07-28", "2026-08-14")).due_on).toBe(moved);
});

test.each([
  ["14.08", "2026-08-14"],
  ["5.8", "2026-08-05"],
  ["5/8", "2026-08-05"],
  ["14-08", "2026-08-14"],
  ["14,08", "2026-08-14"],
  ["14 8", "2026-08-14"],
  ["1408", "2026-08-14"],
  ["14.08.26", "2026-08-14"],
  ["14.08.2026", "2026-08-14"],
  ["2026-08-14", "2026-08-14"],
  ["14 aug", "2026-08-14"],
  ["12.01", "2027-01-12"],
  ["3rd Sept 2026", "2026-09-03"],
  ["15.07", "2026-07-15"],
  ["31.09", undefined],
  ["08.14", undefined],
  ["august", undefined],
  ["14.08 or 15.08", undefined],
  ["soon", undefined],
])("after a hearing on Wednesday 15 July, the next date “%s” is %s", (typed, day) => {
  expect(readTypedDay(typed, "2026-07-15")).toBe(day);
});
