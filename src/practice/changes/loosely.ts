import { stem } from "../../language/stem.ts";
import { isFunctionWord } from "../../language/vocabulary.ts";
import { nameWords } from "../../language/words.ts";

// People quote a record from memory: "the WS task" is "File written statement".

/** They say that a record is meant, and not which. */
const GENERIC = new Set(["task", "todo", "reminder", "one", "entry", "item", "thing", "wala", "wali"]);
const SHORTEST_STEM = 4;

/** Cut further than a stem, so that "photocopying" meets "photocopy", and "filing" meets "file". */
const root = (word: string): string => stem(stem(word)).replace(/(?<=.{3})(e|ing)$/, "");
const isNumber = (word: string): boolean => /\d/.test(word);

export const tellingWords = (text: string): string[] =>
  nameWords(text).filter((word) => !GENERIC.has(word) && (word.length === 1 || !isFunctionWord(word)) && word !== "a");

function isAmong(word: string, words: string[]): boolean {
  if (words.includes(word)) return true;
  if (isNumber(word)) return false;
  const isAkin = (other: string): boolean => {
    const [short = "", long = ""] = [root(word), root(other)].sort((a, b) => a.length - b.length);
    return short === long || (short.length >= SHORTEST_STEM && long.startsWith(short));
  };
  const initials = [words, words.filter((one) => !isFunctionWord(one))].map((all) =>
    all.map(([first]) => first).join(""),
  );
  return words.some(isAkin) || (word.length > 1 && initials.some((letters) => letters.includes(word)));
}

/** The part of these words that a text holds, from 0 to 1. A number is never let go. */
export function overlap(words: string[], text: string): number {
  const held = nameWords(text);
  const missing = words.filter((word) => !isAmong(word, held));
  return missing.some(isNumber) ? 0 : 1 - missing.length / words.length;
}

/** The firm's spelling of a category, if it has one that differs only in case or ending. */
export function spelling(typed: string, known: string[] = []): string {
  const keys = [(text: string) => text, (text: string) => text.toLowerCase(), rootsOf];
  return keys.flatMap((key) => known.filter((value) => key(value) === key(typed)))[0] ?? typed;
}

const rootsOf = (text: string): string => nameWords(text).map(root).join(" ") || text;
