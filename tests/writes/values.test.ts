import { expect, test } from "vitest";
import type { Field } from "../../src/schema/declaration.ts";
import { isSameValue, readValue } from "../../src/schema/values.ts";

const field = (type: string, more = {}) => ({ type, label: "It", ...more }) as Field;

test.each([
  ["money", "15,00,000", "1500000.00"],
  ["money", "₹1,500.50", "1500.50"],
  ["money", "Rs. 1,500,000/-", "1500000.00"],
  ["money", "1.255 lakh", "125500.00"],
  ["money", 99.5, "99.50"],
  ["number", "1,200.50", "1200.5"],
  ["number", ".5", "0.5"],
  ["number", "100", "100"],
  ["number", "00", "0"],
  ["time", "9:05", "09:05"],
  ["flag", "Yes", "true"],
  ["flag", false, "false"],
  ["text", "  a\n\n b ", "a\n\n b"],
  ["date", " ", null],
])("%s %j is stored as %j", (type, typed, value) => {
  expect(readValue(field(type), typed)).toEqual({ value });
});

test.each([
  ["money", "15,00"],
  ["money", "1.505"],
  ["money", "ten"],
  ["money", "1".repeat(15)],
  ["number", "1,5"],
  ["number", "1:30"],
  ["number", "-"],
  ["date", "2026-02-30"],
  ["date", "0026-02-03"],
  ["time", "24:00"],
  ["flag", "constructor"],
  ["text", "a\0"],
  ["text", "a".repeat(501)],
])("%s %j is refused in a sentence", (type, typed) => {
  expect(readValue(field(type), typed)).toEqual({ problem: expect.stringMatching(/^[A-Z].*\.$/) });
});

test("nothing is refused where a value is needed, and is the default where there is one", () => {
  expect(readValue(field("text", { required: true }), null)).toEqual({ problem: "This is needed." });
  expect(readValue(field("money", { default: "0" }), "")).toEqual({ value: "0" });
});

test("figures are compared by value, and text as it is", () => {
  expect(isSameValue(field("money"), "1500", "1500.00")).toBe(true);
  expect(isSameValue(field("money"), "1500", "15")).toBe(false);
  expect(isSameValue(field("money"), "0", null)).toBe(false);
  expect(isSameValue(field("text"), "1500", "1500.00")).toBe(false);
});
