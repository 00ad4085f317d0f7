import { z } from "zod";
import { printable } from "../../../contracts/printable.ts";
import { orNil, orNothing, type Reader, type ReadingRules } from "./reader.ts";

const PLAIN = /^[ -~]*$/;
const NO_WIDTH = /[\u200b\ufeff]/g;

export const SPREADSHEET_ERROR = /^#(?:N\/A|REF!|VALUE!|DIV\/0!|NAME\?|NUM!|NULL!|SPILL!|CALC!|ERROR!|#{2,})$/;

/** A cell without what copying and exporting leave in it unseen. */
export function clean(cell: string): string {
  if (PLAIN.test(cell)) return cell.trim();
  return printable(cell)
    .replace(NO_WIDTH, "")
    .replaceAll("\r\n", "\n")
    .replace(/[\u00a0\u2007\u2009\u202f]/g, " ")
    .normalize("NFC")
    .trim();
}

/** Saved in an encoding that lacks them, letters become question marks. A clerk's "??" is no such thing, but it is no name. */
export const hasLostLetters = (text: string, isName: boolean): boolean =>
  /\ufffd|(?<![^\s(])\?{2,}[\s.,]+\?{2}/.test(text) || (isName && /(?<![^\s(])\?{2,}(?![^\s.,)])/.test(text));

const atMost = (most: number, text: string): ReturnType<Reader> =>
  text.length > most ? { why: `is longer than ${most} characters` } : text;

const oneLine = (text: string, { origin }: ReadingRules): string =>
  origin !== "export" && /[\t\n]/.test(text)
    ? text
        .split(/[\t\n]/)
        .map(clean)
        .filter(Boolean)
        .join(" ")
    : text;

export const identifier: Reader = (text, rules) => atMost(200, oneLine(text, rules));

/** Short enough for an index. */
export const label: Reader = (text, rules) => atMost(500, oneLine(text, rules));
export const optionalLabel: Reader = orNothing(label);

export const line: Reader = (text, rules) => atMost(2000, oneLine(text, rules));
export const paragraphs: Reader = (text) => atMost(50_000, text);

export const email: Reader = orNil((text) => {
  const address = text.replace(/^mailto:/i, "").toLowerCase();
  const valid = address.length <= 254 && z.regexes.unicodeEmail.test(address);
  return valid ? address : { why: "is not an email address" };
});
