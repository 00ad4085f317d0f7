import { expect, test } from "vitest";
import { sensesOfAll } from "./support.ts";

const rangeOf = (text: string) => sensesOfAll(text, "quantity")[0]?.range;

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
  [">= 3", { gte: "3" }],
])("%s is %o", (text, range) => {
  expect(rangeOf(text)).toEqual(range);
});

test.each(["05/08/2026", "IB-1001", "over lakh", "more than 90 days"])("%s is no amount", (text) => {
  expect(rangeOf(text)).toBeUndefined();
});

test("a count is told from money", () => {
  const units = ["more than 3", "more than ₹3", "more than 3 lakh"].map(
    (text) => sensesOfAll(text, "quantity")[0].unit,
  );
  expect(units).toEqual(["plain", "money", "money"]);
});
