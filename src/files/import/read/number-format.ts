import { format, getFormatFromId, isDateFormat, isValidFormat, tokenize } from "numfmt";
import { fromSerial } from "../values/dates.ts";
import type { Beneath } from "./sheet.ts";

const DAYS_FROM_1900_TO_1904 = 1462;
const BUILT_IN_DATE = /^(1[4-9]|2[0-27-9]|3[0-6]|4[57]|5[0-8])$/;
const SHORT_DATE = /^(14|22)$/;
/** What may stand around a figure without changing its meaning, as "$", "%" and "lakh" do. */
const ORNAMENT = /\b(?:rs|inr|rupees)(?![a-z])|(?<=\d)e[+-]|[\s\d,.()+\-−/=₹]/gi;

export interface Shown extends Beneath {
  text: string;
}

/** How the cells of one style show their values. */
export interface Style {
  number(value: number, countsFrom1904: boolean): Shown;
  text(value: string): string;
}

/** Excel keeps 15 digits, and stores noise after them. */
const inFull = (value: number): string => String(Number(value.toPrecision(15)));

export const GENERAL: Style = { number: (value) => ({ text: inFull(value) }), text: (value) => value };

/** A built-in format has no code in the file, and its currency is that of whoever opens it. */
export function styleOf(id: string, code = getFormatFromId(Number(id)).replaceAll("$", "")): Style {
  if (/^(general|@|)$/i.test(code) && !BUILT_IN_DATE.test(id)) return GENERAL;
  const pattern = isValidFormat(code) ? code : code.replace(/(?<!["\\$\w])rs\.?/gi, '"$&"');
  // A format that hides a value does not empty its cell.
  const show = (value: string | number): string => format(pattern, value, { nbsp: false, throws: false }).trim();
  const text: Style["text"] = /["\\].*@|@.*["\\]/.test(pattern) ? (value) => show(value) || value : GENERAL.text;
  const isSpan = /\[(h+|m+|s+)\]/i.test(pattern);
  if (BUILT_IN_DATE.test(id) || (isDateFormat(pattern) && !isSpan))
    return { number: asDate(SHORT_DATE.test(id) ? "local" : orderOf(pattern)), text };
  return {
    text,
    number(value) {
      if (isSpan) return { text: format("[hh]:mm", value + 0.5 / 86_400, { throws: false }) };
      const [shown, figure] = [show(value), inFull(value)];
      // 9.81E+09 is how a narrow column shows a phone number.
      if (shown === "" || /\dE[+-]\d/.test(shown)) return { text: figure };
      return shown.replace(ORNAMENT, "") === "" ? { text: shown, figure } : { text: shown };
    },
  };
}

const asDate =
  (dateShown: Beneath["dateShown"]): Style["number"] =>
  (value, countsFrom1904) => {
    const text = fromSerial(value + (countsFrom1904 && value >= 1 ? DAYS_FROM_1900_TO_1904 : 0));
    return text ? { text, dateShown } : { text: inFull(value) };
  };

function orderOf(pattern: string): Beneath["dateShown"] {
  const parts = isValidFormat(pattern) ? tokenize(pattern).filter(({ type }) => type === "DATETIME") : [];
  const written = parts.map(({ raw }) => raw.toLowerCase()).join(" ");
  return /^dd? mm? y/.test(written) ? "day-first" : /^mm? dd? y/.test(written) ? "month-first" : "plainly";
}
