import { factsIn } from "../../answers/guards/facts.ts";

const LINK = /(?<!\\)\]\(.*?\)/g;
const ESCAPE = /\\(?=[!-/:-@[-`{-~])(.)/g;
const DIGIT_GROUPING = /(?<=\d),(?=\d)/g;
const WORD = /[\p{L}\p{M}\p{N}]+/gu;
/** A case number, such as 12/2025, counts nothing. */
const REFERENCE = /\d+(?:\/\d+)+/g;
const CLAUSE_END = /[;,.] | and /;

/** What a reader sees of some Markdown. */
export const asRead = (markdown: string): string => markdown.replace(LINK, "]").replace(ESCAPE, "$1");

const ungrouped = (text: string): string => text.normalize("NFC").replace(DIGIT_GROUPING, "");

/** Not the product's own way to compare names, which a judge should not take on trust. */
function asWholeWords(text: string): RegExp {
  const words = ungrouped(text).match(WORD) ?? [];
  const inWord = "\\p{L}\\p{M}\\p{N}";
  return new RegExp(`(?<![${inWord}])${words.join(`[^${inWord}]+`)}(?![${inWord}])`, "giu");
}

export const hasText = (message: string, text: string): boolean => asWholeWords(text).test(ungrouped(message));

/** In full digits, outside any date or reference. A fraction may be rounded to two places or fewer. */
export function hasFigure(message: string, figure: number): boolean {
  if (figure === 0 && /\b(no(?!\. ?\d)|none|nothing)\b/i.test(message)) return true;
  const allowed = [0, 1, 2].map((places) => Number(figure.toFixed(places)));
  return factsIn(message.replace(REFERENCE, " … ")).figures.some(({ text, value }) => {
    const digits = /\d+(\.\d+)?/.exec(ungrouped(text))?.[0];
    return Number(digits) === value && allowed.includes(value);
  });
}

/** The year may be left out, but may not be another. */
export const hasDay = (message: string, day: string): boolean =>
  factsIn(message).dates.some((stated) => day.endsWith(stated));

/** Whether a row of a table, or a clause, has the label with its figure. */
export function hasGroup(message: string, label: string, figure: number, labels: string[]): boolean {
  // "Delhi High Court: 4" says nothing of the group "Delhi".
  const longer = labels.filter((other) => other.length > label.length && hasText(other, label));
  const lines = longer.reduce((text, other) => text.replace(asWholeWords(other), "…"), ungrouped(message)).split("\n");
  return lines.some((line) =>
    [...line.matchAll(asWholeWords(label))].some(({ 0: found, index }) => {
      const [before, after] = [line.slice(0, index), line.slice(index + found.length)];
      const around = line.startsWith("|")
        ? [before, after]
        : [before.split(CLAUSE_END).at(-1), after.split(CLAUSE_END)[0]];
      return hasFigure(around.join(" … "), figure);
    }),
  );
}
