import { expect, test } from "vitest";
import { anchorsOfAll, anchorsWithin } from "./support.ts";

test.each([
  ["at 11", "11:00"],
  ["at eleven", "11:00"],
  ["2.15", "14:15"],
  ["14.08", "14:08"],
  ["3 baje", "15:00"],
  ["३ बजे", "15:00"],
  ["saade das baje", "10:30"],
  ["dhai baje", "14:30"],
  ["10:30 am", "10:30"],
  ["at eleven thirty", "11:30"],
  ["two forty-five", "14:45"],
  ["quarter past two", "14:15"],
  ["quarter to one", "12:45"],
  ["eleven in the morning", "11:00"],
  ["7:30 in the morning", "07:30"],
  ["half past eight pm", "20:30"],
  ["9.15pm", "21:15"],
  ["12 am", "00:00"],
])("%s is %s", (text, time) => {
  expect(anchorsOfAll(text, "time")).toMatchObject([{ range: { gte: time, lte: time } }]);
});

test.each([
  ["3 pm onwards", [{ gte: "15:00" }]],
  ["before quarter past two", [{ lt: "14:15" }]],
  ["after lunch", [{ gte: "13:00" }]],
  ["before 11 am or later", [{ lt: "11:00" }]],
])("%s keeps its direction", (text, ranges) => {
  expect(
    anchorsWithin(text, "time")
      .slice(0, 1)
      .map(({ range }) => range),
  ).toEqual(ranges);
});

test("this morning is a time as well as a day", () => {
  expect(anchorsWithin("this morning", "time")).toMatchObject([{ words: "morning", range: { lt: "12:00" } }]);
});

test.each([
  "at 5 lakh",
  "after 3 March",
  "2.25 hrs",
  "Rs 10.50",
  "at 40",
  "two thirty lakh",
  "in the first half of May",
])("%s holds no time", (text) => {
  expect(anchorsWithin(text, "time")).toEqual([]);
});
