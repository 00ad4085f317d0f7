import { orNil, type Reader } from "./reader.ts";

const PLAIN = /^-?\d{1,15}(?:\.\d{1,20})?$/;
const GROUPED = /^-?[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}(?:\.\d+)?$/;
const SPACED = /^-?[1-9]\d{0,2}(?:[ ']\d{2,3})*[ ']\d{3}(?:[.,]\d+)?$/;
const DECIMAL_COMMA = /^-?\d+,\d{1,2}$/;
const EXPONENT = /^-?\d(?:\.\d+)?e[+-]?\d{1,2}$/i;

function digitsOf(written: string): string {
  if (GROUPED.test(written)) return written.replaceAll(",", "");
  if (SPACED.test(written) || DECIMAL_COMMA.test(written)) return written.replace(/[ ']/g, "").replace(",", ".");
  return EXPONENT.test(written) ? String(Number(written)) : written.replace(/^(-?)\./, "$10.");
}

/** A count or a measure, with the decimal places that it was written with. */
export const number: Reader = orNil((cell) => {
  const digits = digitsOf(cell.normalize("NFKC").replace("−", "-"));
  return PLAIN.test(digits) ? digits.replace(/^(-?)0+(?=\d)/, "$1") : { why: "is not a number" };
});

/** Also "1:30" and "2 hrs". */
export const hours: Reader = (cell, rules) => {
  const [, whole, minutes] = cell.match(/^(\d{1,3}):([0-5]\d)(?::00)?$/) ?? [];
  if (whole) return String(Math.round((Number(whole) + Number(minutes) / 60) * 100) / 100);
  return number(cell.replace(/(?<=\d) ?h(?:ou)?r?s?\.?$/i, ""), rules);
};
