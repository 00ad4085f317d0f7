import { expect, test } from "vitest";
import { todayIn } from "../../src/language/calendar.ts";
import { NOW, TODAY } from "../support/fixture.ts";
import { anchorsOfAll, anchorsWithin } from "./support.ts";

const rangesOf = (text: string, lean = "nearest", today = TODAY) => anchorsOfAll(text, "date", today)[0]?.ranges(lean);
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
    ["this morning", "2026-07-15"],
    ["this afternoon", "2026-07-15"],
    ["last evening", "2026-07-14"],
    ["first week of August", "2026-08-01", "2026-08-07"],
    ["second week of August", "2026-08-08", "2026-08-14"],
    ["last week of August", "2026-08-25", "2026-08-31"],
    ["August first week", "2026-08-01", "2026-08-07"],
    ["December ke pehle hafte", "2026-12-01", "2026-12-07"],
    ["दिसंबर के पहले हफ्ते", "2026-12-01", "2026-12-07"],
    ["last week of March last year", "2025-03-25", "2025-03-31"],
    ["the week", "2026-07-13", "2026-07-19"],
    ["the weekend", "2026-07-18", "2026-07-19"],
    ["before the month is out", "2026-07-15", "2026-07-31"],
    ["same month last year", "2025-07-01", "2025-07-31"],
    ["same quarter last year", "2025-07-01", "2025-09-30"],
    ["first half of this month", "2026-07-01", "2026-07-15"],
    ["first Monday of August", "2026-08-03"],
    ["last Friday of next month", "2026-08-28"],
    ["between now and month end", "2026-07-15", "2026-07-31"],
    ["rest of July", "2026-07-15", "2026-07-31"],
    ["rest of the week", "2026-07-15", "2026-07-19"],
    ["end of month", "2026-07-31"],
    ["end of the quarter", "2026-09-30"],
    ["start of next month", "2026-08-01"],
    ["July so far", "2026-07-01", "2026-07-15"],
    ["April to June quarter", "2026-04-01", "2026-06-30"],
    ["April-June", "2026-04-01", "2026-06-30"],
    ["Q1 of this FY", "2026-04-01", "2026-06-30"],
    ["5.8.2026", "2026-08-05"],
    ["14.08", "2026-08-14"],
    ["13/07", "2026-07-13"],
    ["२० जुलाई", "2026-07-20"],
    ["twenty-first of July", "2026-07-21"],
    ["next Friday 24th", "2026-07-24"],
    ["Friday the 10th", "2026-07-10"],
    ["Monday, 20 July", "2026-07-20"],
    ["6 weeks from today", "2026-08-26"],
    ["within 30 days of 28 October", "2026-11-27"],
    ["next next week", "2026-07-27", "2026-08-02"],
    ["8th of this month", "2026-07-08"],
    ["next week Friday", "2026-07-24"],
    ["next week between Wednesday and Friday", "2026-07-22", "2026-07-24"],
    ["20 se 25 Nov", "2026-11-20", "2026-11-25"],
    ["July 27 to 29", "2026-07-27", "2026-07-29"],
    ["ensuing week", "2026-07-20", "2026-07-26"],
    ["FYTD", "2026-04-01", "2026-07-15"],
    ["tues", "2026-07-21", "2026-07-21"],
    ["22, 23 July", "2026-07-22", "2026-07-23"],
    ["Q2-2024", "2024-04-01", "2024-06-30"],
    ["28 to 3 August", "2026-07-28", "2026-08-03"],
    ["from 6 to 9 next month", "2026-08-06", "2026-08-09"],
    ["Friday till month end", "2026-07-17", "2026-07-31"],
    ["from May to date", "2026-05-01", "2026-07-15"],
    ["Oct/2021", "2021-10-01", "2021-10-31"],
    ["2023 April", "2023-04-01", "2023-04-30"],
    ["07/2024", "2024-07-01", "2024-07-31"],
    ["2024 H2", "2024-07-01", "2024-12-31"],
  ].map(([text, first, last]) => [text, days(first, last)]),
)("on Wednesday 15 July 2026, %s is %o", (text, range) => {
  expect(rangesOf(text)).toEqual([range]);
});

test.each([
  ["before March 2026", { lte: "2026-02-28" }],
  ["after March 2026", { gte: "2026-04-01" }],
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
    expect(anchorsWithin(text, "date")).toEqual([]);
  },
);

const offeredOn = (words: string, text: string) =>
  anchorsWithin(text, "date")
    .filter((anchor) => anchor.words === words)
    .map((anchor) => anchor.ranges("nearest"));

test.each([
  ["20 ko kya hai", "20", days("2026-07-20")],
  ["26 wali date hata do", "26", days("2026-07-26")],
  ["26 ki jagah 29 July", "26", days("2026-07-26")],
  ["21 ki list", "21", days("2026-07-21")],
  ["is he in court on 26", "26", days("2026-07-26")],
  ["20 nahi 23", "23", days("2026-07-23")],
  ["28?", "28", days("2026-07-28")],
  ["hearings on Sat with Priya", "Sat", days("2026-07-18")],
  ["date 20 se 25 Nov ho gayi", "20", days("2026-11-20")],
  ["date 20 se 25 Nov ho gayi", "25 Nov", days("2026-11-25")],
  ["was it heard on the first, or not", "first", days("2026-08-01")],
  ["hours this month vs last", "last", days("2026-06-01", "2026-06-30")],
  ["more this quarter than last?", "last", days("2026-04-01", "2026-06-30")],
  ["May 2026 against same month last year", "same month last year", days("2025-05-01", "2025-05-31")],
  ["adjournments till now", "till now", { lte: TODAY }],
  ["due before the month ends", "before the month ends", { lte: "2026-07-31" }],
  ["file it in two weeks", "in two weeks", days("2026-07-29")],
  ["reply 4 hafte mein", "4 hafte mein", days("2026-08-12")],
])("in “%s”, “%s” can be %o", (text, words, range) => {
  expect(offeredOn(words, text)).toContainEqual([range]);
});

test.each([
  ["last week of March", "last week"],
  ["December ke pehle hafte", "December ke pehle"],
  ["next next week", "next week"],
  ["on 26 November", "26"],
  ["on 3 matters", "3"],
  ["20 se zyada", "20"],
  ["court 9 ki list", "9"],
  ["1.10 lakh", "1.10"],
  ["over the years", "the years"],
  ["the week after", "the week"],
  ["this month and the last hearing", "last"],
  ["pichle 4 hafte mein", "4 hafte mein"],
])("in “%s”, “%s” is no date", (text, words) => {
  expect(offeredOn(words, text)).toEqual([]);
});

test.each(["Friday 20 July", "20 July, Friday", "Friday the 20th"])("%s is a Monday, so it is asked about", (text) => {
  const anchors = anchorsWithin(text, "date");
  expect(anchors.map(({ words }) => words)).toEqual([text]);
  for (const lean of ["past", "nearest", "future"])
    expect(anchors[0].ranges(lean)).toEqual([days("2026-07-17"), days("2026-07-20")]);
});

test("today is the firm's, not the server's", () => {
  expect(["Asia/Kolkata", "UTC"].map((zone) => todayIn(zone, new Date(NOW)))).toEqual(["2026-07-15", "2026-07-14"]);
});

test("a day before “to” may be one end of a range, or stand apart", () => {
  const found = anchorsWithin("on 20th to 25th Nov", "date").map(({ words, ranges }) => [words, ranges("nearest")[0]]);
  expect(found).toContainEqual(["20th", days("2026-07-20")]);
  expect(found.filter(([words]) => words === "20th to 25th Nov")).toEqual([
    ["20th to 25th Nov", days("2026-11-20", "2026-11-25")],
  ]);
});

test("“from” a day may leave the end open, and “as of today” names no day", () => {
  expect(rangesOf("from 1 April", "past")).toEqual([{ gte: "2026-04-01" }]);
  expect(anchorsWithin("overdue as of today", "date")).toEqual([]);
});
