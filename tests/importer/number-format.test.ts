import { expect, test } from "vitest";
import { styleOf } from "../../src/files/import/read/number-format.ts";

test.each([
  ["0000", 42, { text: "0042", figure: "42" }],
  ['"KL/"0000', 43, { text: "KL/0043" }],
  ['0"/2025"', 7, { text: "7/2025", figure: "7" }],
  ["00000\\ 00000", 9811100000, { text: "98111 00000", figure: "9811100000" }],
  ["0.00E+00", 9811100000, { text: "9811100000" }],
  ["[$₹-4009] #,##0", 5000.55, { text: "₹ 5,001", figure: "5000.55" }],
  ["Rs. #,##0", 5000, { text: "Rs. 5,000", figure: "5000" }],
  ['#,##0;(#,##0);"-"', 0, { text: "-", figure: "0" }],
  ["[$$-409]#,##0.00", 5000, { text: "$5,000.00" }],
  ["#,##0 [$€-1]", 5000, { text: "5,000 €" }],
  ['0.00" lakh"', 1.5, { text: "1.50 lakh" }],
  ["0%", 0.1, { text: "10%" }],
  [";;;", 1, { text: "1" }],
  ["[h]:mm", 1.5, { text: "36:00" }],
  ["h:mm AM/PM", 14.5 / 24, { text: "14:30", dateShown: "plainly" }],
  ["mm/dd/yy", 46239, { text: "2026-08-05", dateShown: "month-first" }],
  ["dd.mm.yyyy;@", 1, { text: "1900-01-01", dateShown: "day-first" }],
])("%s shows %d", (code, value, shown) => {
  expect(styleOf("164", code).number(value, false)).toEqual(shown);
});

test("a built-in currency format names no currency", () => {
  expect(styleOf("7").number(5000, false)).toEqual({ text: "5,000.00", figure: "5000" });
});

test("a format may add to text", () => {
  expect(styleOf("164", '"KL/"@').text("7A")).toBe("KL/7A");
});
