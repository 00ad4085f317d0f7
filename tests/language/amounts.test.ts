import { expect, test } from "vitest";
import { anchorsOfAll, anchorsWithin } from "./support.ts";

const rangeOf = (text: string) => anchorsOfAll(text, "quantity")[0]?.range;

test.each([
  ["over 5 lakh", { gt: "500000" }],
  ["above 2.5 lakhs", { gt: "250000" }],
  ["more than 1.1 lac", { gt: "110000" }],
  ["over 5L", { gt: "500000" }],
  ["at least 1 crore", { gte: "10000000" }],
  ["under 1.15 cr", { lt: "11500000" }],
  ["below 50k", { lt: "50000" }],
  ["up to ₹1,25,000", { lte: "125000" }],
  ["less than Rs. 125,000", { lt: "125000" }],
  ["exceeding Rs 999.99", { gt: "999.99" }],
  ["not more than 2 lakh", { lte: "200000" }],
  ["no less than 2 lakh", { gte: "200000" }],
  ["2 lakh or more", { gte: "200000" }],
  ["over five lakh", { gt: "500000" }],
  ["between 1 and 2 lakh", { gte: "100000", lte: "200000" }],
  ["between 50k and 1.5 lakh", { gte: "50000", lte: "150000" }],
  ["between 50,000 and 2 lakh", { gte: "50000", lte: "200000" }],
  ["1 lakh se zyada", { gt: "100000" }],
  ["1 lakh se kam", { lt: "100000" }],
  ["above 1 lakh 50 thousand", { gt: "150000" }],
  ["between 500 and 1 lakh", { gte: "500", lte: "100000" }],
  ["7-9 lakh", { gte: "700000", lte: "900000" }],
  ["between ten and twenty-five lakh", { gte: "1000000", lte: "2500000" }],
  ["do ya usse zyada", { gte: "2" }],
  [">= 3", { gte: "3" }],
])("%s is %o", (text, range) => {
  expect(rangeOf(text)).toEqual(range);
});

test.each(["05/08/2026", "IB-1001", "over lakh", "more than 90 days"])("%s is no amount", (text) => {
  expect(rangeOf(text)).toBeUndefined();
});

test("a count is told from money", () => {
  const units = ["more than 3", "more than ₹3", "more than 3 lakh"].map(
    (text) => anchorsOfAll(text, "quantity")[0].unit,
  );
  expect(units).toEqual(["plain", "money", "money"]);
});

test.each([
  ["twenty-five lakh", "money", "2500000"],
  ["fifty-five thousand", "money", "55000"],
  ["two thousand five hundred", "money", "2500"],
  ["Rs.1,800/-", "money", "1800"],
  ["२१३", "plain", "213"],
  ["2.5 hrs", "hours", "2.5"],
  ["3h", "hours", "3"],
  ["one-hour", "hours", "1"],
  ["an hour and a half", "hours", "1.5"],
  ["45 mins", "hours", "0.75"],
  ["dedh ghanta", "hours", "1.5"],
  ["10%", "percent", "10"],
])("%s is %s, %s", (text, unit, exact) => {
  expect(anchorsOfAll(text, "quantity")).toMatchObject([{ unit, exact }]);
});

test.each([
  ["twenty-one days", "21"],
  ["ninety days", "90"],
  ["the thirtieth day from then", "30"],
])("%s counts %s days and no other number", (text, exact) => {
  expect(anchorsWithin(text, "duration")).toMatchObject([{ unit: "day", exact }]);
});

test("a bound reaches past a noun, and leaves the noun free", () => {
  const bounded = anchorsWithin("5 volume se zyada", "quantity").filter(({ exact }) => !exact);
  expect(bounded).toMatchObject([{ words: "5", range: { gt: "5" } }]);
});
