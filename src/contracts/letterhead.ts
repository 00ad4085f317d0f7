import { z } from "zod";

/** In a series, this stands for the financial year of the bill, such as 2026-27. */
export const YEAR_MARK = "{FY}";

const text = (most: number) =>
  z
    .string()
    .trim()
    .max(most, `is longer than ${most} characters`)
    .regex(/^[^\0\p{Cs}]*$/u, "holds a character that is not text")
    .default("");

/** Any text, the first serial, and perhaps a year. */
const SERIES = /^$|^(?:[^{}\p{Cc}]|\{FY\}(?!\d))*\d(?:[/-]\{FY\})?$/u;

/** What a firm prints on its bills and letters, and how it numbers its bills. Any part may be empty. */
export const Letterhead = z.strictObject({
  address: text(500).describe("Under the firm's name, with its phone and email"),
  registrations: text(300).describe("Such as its PAN and GSTIN"),
  how_to_pay: text(500).describe("On bills and reminders"),
  tax_note: text(1000).describe("On bills"),
  series: text(40)
    .refine((series) => SERIES.test(series) && !/\d{13}/.test(series), {
      message: `must be the first number of the series, such as B/001 or B/${YEAR_MARK}/001`,
    })
    .describe(`The first number of its bills. With ${YEAR_MARK} in it, the count starts again each April`),
});
export type Letterhead = z.infer<typeof Letterhead>;
