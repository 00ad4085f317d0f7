import { nameWords, splitWords } from "./words.ts";

export interface Span {
  start: number;
  end: number;
}

/** Words as they are compared, whatever their case and punctuation. */
export const phraseKey = (text: string): string => nameWords(text).join(" ");

/** Whether one phrase key holds another as whole words. */
export const holdsPhrase = (key: string, part: string): boolean => ` ${key} `.includes(` ${part} `);

/** Every run of up to `longest` words of a text, with its phrase key. */
export function phrasesIn(text: string, longest: number): (Span & { key: string })[] {
  const words = splitWords(text).filter(({ key }) => key !== "and");
  return words.flatMap(({ start }, first) =>
    words.slice(first, first + longest).map(({ end }, more) => {
      const keys = words.slice(first, first + more + 1).map(({ key }) => key);
      return { start, end, key: keys.join(" ") };
    }),
  );
}

export const isWithin = (inner: Span, outer: Span): boolean =>
  outer.start <= inner.start && inner.end <= outer.end && inner.end - inner.start < outer.end - outer.start;

/** Whether a text goes on from what was typed: each typed word begins one of its words, and it is not just the same. */
export function completes(text: string, typed: string): boolean {
  const [words, begun] = [nameWords(text), nameWords(typed)];
  const isSame = words.join(" ") === begun.join(" ");
  return begun.length > 0 && !isSame && begun.every((start) => words.some((word) => word.startsWith(start)));
}
