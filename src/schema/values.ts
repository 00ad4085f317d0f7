import { z } from "zod";
import { MAX_LINE_LENGTH, MAX_NOTE_LENGTH } from "../contracts/operation.ts";
import { printable } from "../contracts/printable.ts";
import type { Field } from "./declaration.ts";
import { readRupees } from "./rupees.ts";

// What a person types, as it is stored. A form and the server read it alike.

/** `problem` is a sentence to show beside the field. */
export type Typed = { value: string | null; problem?: undefined } | { value?: undefined; problem: string };

const YES_OR_NO = new Map(Object.entries({ true: "true", yes: "true", false: "false", no: "false" }));
const NUMBER = /^-?(\d{1,14}|[1-9]\d{0,2}(,\d{2,3}){0,4},\d{3}|(?=\.))(\.\d{1,6})?$/;

const valueOr = (value: string | false | undefined, problem: string): Typed => (value ? { value } : { problem });

export function readValue(field: Field, typed: string | number | boolean | null): Typed {
  const given = String(typed ?? "");
  if (/[\0\p{Cs}]/u.test(given)) return { problem: "This holds a character that is not text." };
  const text = printable(given).trim();
  if (!text) return field.required ? { problem: "This is needed." } : { value: field.default ?? null };
  switch (field.type) {
    case "date":
      if (!z.iso.date().safeParse(text).success) return { problem: "Give a real date, such as 2026-07-17." };
      return valueOr(text >= "1900" && text < "2200" && text, "Give a date between 1900 and 2199.");
    case "time":
      return valueOr(/^([01]?\d|2[0-3]):[0-5]\d$/.test(text) && text.padStart(5, "0"), "Give a time, such as 14:30.");
    case "money":
      return readMoney(text);
    case "number":
      return valueOr(NUMBER.test(text) && plainNumber(text.replaceAll(",", "")), "Give a number, such as 1.5.");
    case "flag":
      return valueOr(YES_OR_NO.get(text.toLowerCase()), "Choose yes or no.");
    case "option": {
      const options = Object.keys(field.options);
      const chosen = options.find((option) => option === text.toLowerCase() || option === text);
      if (!chosen && field.orOther) return within(MAX_LINE_LENGTH, text);
      return valueOr(chosen, `Choose one of these: ${options.join(", ")}.`);
    }
    default:
      return within(field.type === "text" && field.long ? MAX_NOTE_LENGTH : MAX_LINE_LENGTH, text);
  }
}

const within = (most: number, text: string): Typed =>
  valueOr(text.length <= most && text, `Keep this within ${most.toLocaleString("en-IN")} characters.`);

/** A file may write paise after a comma, or hold more places. Typed by hand, "15,00" and "1.505" are slips. */
function readMoney(text: string): Typed {
  const amount = /,\d{1,2}(?![\d,])|\.\d{3}(?!\d* ?[lc])/i.test(text) ? undefined : readRupees(text);
  return valueOr(typeof amount === "string" && amount, "Give an amount in rupees, such as 15,00,000 or 1,500.50.");
}

const plainNumber = (number: string): string =>
  number
    .replace(/^(-?)0*(?=\.|\d)/, "$1")
    .replace(/^(-?)\./, "$10.")
    .replace(/\.0+$|(\.\d*[1-9])0+$/, "$1")
    .replace(/^-0$/, "0");

/** Categories that differ only in case or spacing are one. "Hall 1 2" is still not "Hall 12". */
export const categoryKey = (text: string): string => text.toLowerCase().replace(/(?<!\d)\s+|\s+(?!\d)/g, "");

/** Of two stored values: 1500 is 1500.00. */
export function isSameValue({ type }: Field, one: string | null = null, other: string | null = null): boolean {
  const isFigure = (type === "money" || type === "number") && one !== null && other !== null;
  return isFigure ? plainNumber(one) === plainNumber(other) : one === other;
}

/** Whether a stored value is one of this field's type. A field of the firm's own may have been retyped since. */
export function fitsType(field: Field, value: string): boolean {
  if (field.type === "money" || field.type === "number") return /^-?\d+(\.\d+)?$/.test(value);
  if (field.type === "flag") return value === "true" || value === "false";
  return field.type !== "date" || z.iso.date().safeParse(value).success;
}
