import { MONTHS } from "../../../language/calendar.ts";
import { isOwn } from "../../../schema/schema.ts";
import { phrasesIn } from "./headings.ts";
import type { Shape, Vocabulary } from "./vocabulary.ts";

// What the name of a file or a sheet says about it.

const FILLER = /^(?:\d+|list|register|export|copy|data|all|final|new|master|sample|of)$/;
const EMPTY =
  /^(?:.|sheet|book|workbook|table|tab|untitled|report|import|upload|download|test|temp|old|latest|updated)$/;

export const singularOf = (word: string): string =>
  word.replace(/(?<=[^aeiou])ies$/, "y").replace(/(?<=ss|ch|sh|x)es$|(?<!s)s$/, "");

const wordsOf = (name: string): string[] =>
  (
    name
      .replace(/([a-z])([A-Z])/g, "$1 $2")
      .toLowerCase()
      .match(/[\p{L}\p{M}]+|\d+/gu) ?? []
  )
    .filter((word) => !FILLER.test(word))
    .map(singularOf);

export const sheetKey = (name: string): string => wordsOf(name).join(" ");

const isMonth = (word: string): boolean =>
  word.length >= 3 && MONTHS.some((month) => month.toLowerCase().startsWith(word));

/** "Sheet1", "Book 2" and "July 2026" say nothing of what a sheet holds. */
export const saysNothing = (label: string): boolean =>
  wordsOf(label).every((word) => EMPTY.test(word) || isMonth(word));

const namesOf = ({ table }: Shape): string[] =>
  [table.name, table.singular, table.plural, ...phrasesIn(table.sheets)].map(sheetKey).filter(Boolean);

/** The table that a sheet's name stands for. A built-in one comes before one of the firm's own. */
export function shapeNamed({ shapes }: Vocabulary, label: string): Shape | undefined {
  const words = wordsOf(label);
  const called = shapes.filter((shape) => namesOf(shape).includes(words.join(" ")));
  return (
    shapes.find(({ name }) => name === label) ??
    shapes.find((shape) => shape.rules.isNeverMissed && namesOf(shape).some((name) => words.includes(name))) ??
    called.find(({ name }) => !isOwn(name)) ??
    (saysNothing(label) ? undefined : called[0])
  );
}

/** "Pending cases" ends in a table's name, and so is likely to be one. "Case inspections" only mentions it. */
export function hintIn(label: string, shape: Shape): "ending" | "mention" | undefined {
  const padded = ` ${sheetKey(label)} `;
  const names = [...namesOf(shape), ...phrasesIn(shape.rules.hints)];
  if (names.some((name) => padded.endsWith(` ${name} `))) return "ending";
  return names.some((name) => padded.includes(` ${name} `)) ? "mention" : undefined;
}
