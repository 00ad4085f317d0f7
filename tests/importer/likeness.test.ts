import { expect, test } from "vitest";
import { stemsOf } from "../../src/practice/files/likeness.ts";
import { numberAndYear } from "../../src/practice/files/matter-keys.ts";

test.each([
  ["Acme Corp", "M/s ACME Corporation (P) Ltd.", true],
  ["R. K. Traders", "RK Trader Private Limited", true],
  ["Shri Anil Gupta", "Gupta, Anil", true],
  ["P. Sharma", "Sharma & Co", false],
  ["Acme Steel Ltd", "Acme Power Ltd", false],
  ["The Company", "Limited", false],
])("%s is like %s: %s", (one, other, areAlike) => {
  expect(stemsOf(one).some((stem) => stemsOf(other).includes(stem))).toBe(areAlike);
});

test.each([
  ["WP(C) 0285 of 2023", "285/23"],
  ["W.P. 285/23", "285/23"],
  ["CS/2020/1998 (Comm)", "2020/98"],
  ["WP 285", undefined],
])("the number and year of %s are %s", (case_number, expected) => {
  expect(numberAndYear({ case_number })).toBe(expected);
});
