import fc from "fast-check";
import { expect, test } from "vitest";
import { converter } from "../../src/files/fields/convert.ts";

const COLLEAGUES = [
  { id: "u-1", name: "Meera Iyer", email: "meera@iyer.example" },
  { id: "u-2", name: "Sana Rao", email: "sana@iyer.example" },
  { id: "u-3", name: "Sana Rao", email: "rao@iyer.example" },
];
const convert = (from, to, value) => converter(from, to, COLLEAGUES, "Asia/Kolkata")(value);

test.each([
  ["text", "money", "Rs. 15,00,000/-", "1500000.00"],
  ["text", "money", "1.125 lakh", "112500.00"],
  ["text", "number", "1,200.50", "1200.5"],
  ["text", "number", "3.125", "3.125"],
  ["text", "date", "05/08/2026", "2026-08-05"],
  ["text", "yes_no", "Y", "true"],
  ["text", "colleague", "meera iyer", "u-1"],
  ["category", "colleague", "rao@iyer.example", "u-3"],
  ["money", "number", "1500.00", "1500"],
  ["money", "text", "1500.50", "1500.50"],
  ["number", "money", "12.5", "12.50"],
  ["yes_no", "category", "false", "No"],
  ["colleague", "text", "u-1", "Meera Iyer"],
  ["colleague", "text", "u-2", "sana@iyer.example"],
  ["category", "text", "N/A", "N/A"],
])("%s to %s: %j becomes %j", (from, to, value, converted) => {
  expect(convert(from, to, value)).toBe(converted);
});

test.each([
  ["text", "money", "about 5000", "not an amount"],
  ["text", "money", "Nil", "blank"],
  ["number", "money", "0.125", "paise"],
  ["text", "number", "007", "leading zero"],
  ["text", "number", "Rs 500", "not a number"],
  ["text", "date", "5 Aug 2026 10:30", "time of day"],
  ["text", "date", "08/25/2026", "day-first"],
  ["money", "date", "45000.00", "not a date"],
  ["text", "category", "One\nTwo", "several lines"],
  ["text", "colleague", "Sana Rao", "several colleagues"],
  ["text", "colleague", "Meera", "full name"],
  ["date", "number", "2026-08-05", "not a number"],
])("%s to %s: %j would be lost", (from, to, value, why) => {
  expect(convert(from, to, value)).toEqual({ why: expect.stringContaining(why) });
});

test("any value comes back the same by way of text", () => {
  const whole = fc.integer({ min: -1e9, max: 1e9 });
  const values = {
    money: fc.tuple(whole, fc.integer({ min: 0, max: 99 })).map(([r, p]) => `${r}.${String(p).padStart(2, "0")}`),
    number: whole.map((thousandths) => String(thousandths / 1000)),
    date: fc.nat(30_000).map((days) => new Date(days * 86_400_000).toISOString().slice(0, 10)),
    yes_no: fc.boolean().map(String),
    colleague: fc.constantFrom("u-1", "u-2", "u-3"),
  };
  for (const [type, value] of Object.entries(values)) {
    const comesBack = (one) => void expect(convert("text", type, convert(type, "text", one))).toBe(one);
    fc.assert(fc.property(value, comesBack), { seed: 12 });
  }
});
