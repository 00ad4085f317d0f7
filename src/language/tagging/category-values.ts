import { isEnglish } from "../english.ts";
import { isFunctionWord, isVocabulary, singular } from "../lexicon.ts";
import type { SenseOf } from "../sense.ts";
import type { Token } from "../tokens.ts";
import { isTypoOf } from "../typos.ts";
import { ALIASES, SAME_PLACE } from "../vocabulary/respellings.ts";
import { nameWords } from "../words.ts";

// Which of a category's values some typed words mean.

/** Alone, these tell no value from another. */
export const GENERIC = new Set(
  "court tribunal high law property estate real dispute india new national state civil final general commission forum application bench".split(
    " ",
  ),
);

const SYNONYMS = new Map(
  SAME_PLACE.flatMap((pair) => pair.split(" ").map((word, index, both) => [word, both[1 - index] ?? ""] as const)),
);

export interface Value {
  value: string;
  words: string[];
  /** "ip", "bhc", and "ph" for Punjab and Haryana. */
  initials: string[];
  /** "env" for Environment. A place is not, since the start of one is often a name. */
  mayBeShortened: boolean;
}

export type Match = Pick<SenseOf<"value">, "values" | "partial">;

export const isLinking = (word: string): boolean =>
  word === "and" || (isFunctionWord(word) && word.length > 1 && word !== "it");

const aliasOf = (key: string): string | undefined => (Object.hasOwn(ALIASES, key) ? ALIASES[key] : undefined);

export function describe(value: string, field: string): Value {
  const words = nameWords(value)
    .filter((word) => !isLinking(word))
    .map(singular);
  const letters = words.map((word) => word.charAt(0)).join("");
  const initials = words.map((_, index) => letters.slice(0, index + 1)).slice(1);
  return { value, words, initials, mayBeShortened: field !== "city" && field !== "court" };
}

/** Whether a span that starts with this word can fit a value. Most fit none, and this tells at little cost. */
export function canOpen(key: string): (value: Value) => boolean {
  const stem = singular(key);
  const isAlias = aliasOf(key) !== undefined;
  const synonym = SYNONYMS.get(key);
  const isNear = (word: string): boolean =>
    word.startsWith(stem) || word.endsWith(key) || word === synonym || isTypoOf(stem, word);
  return ({ words, initials }) => isAlias || words.some(isNear) || initials.some((short) => short.startsWith(key));
}

/** Exact spelling beats loose, and a whole value beats a part of one. */
export function match(typed: Token[], values: Value[]): Match | undefined {
  for (const isLoose of [false, true]) {
    const fitting = values
      .map((value) => ({ ...value, size: overlap(typed, value, isLoose) }))
      .filter(({ size }) => size > 0);
    const complete = fitting.filter(({ size, words }) => size === words.length);
    if (complete.length) return { values: complete.map(({ value }) => value) };
    if (fitting.length && !isVague(typed)) return { values: fitting.map(({ value }) => value), partial: true };
  }
  return undefined;
}

/** "Court" alone is a part of too many. */
function isVague(typed: Token[]): boolean {
  const word = singular(typed[0]?.key ?? "");
  return typed.length === 1 && (GENERIC.has(word) || isVocabulary(word) || word.length < 2);
}

/** How many of a value's words the typed ones account for, or -1 if any typed word is not in it. */
function overlap(typed: Token[], value: Value, isLoose: boolean): number {
  const used = new Set<number>();
  const take = (test: (word: string) => boolean): boolean => {
    const index = value.words.findIndex((word, place) => !used.has(place) && test(word));
    if (index >= 0) used.add(index);
    return index >= 0;
  };
  const takeWord = (key: string): boolean =>
    take((word) => word === singular(key)) || (isLoose && take((word) => resembles(key, word, value, typed.length)));

  for (let index = 0; index < typed.length; index++) {
    const key = typed[index]?.key ?? "";
    if (isLinking(key) || takeWord(key) || aliasOf(key)?.split(" ").every(takeWord)) continue;
    // "I.P." is two tokens, and one acronym.
    const next = typed[index + 1]?.key ?? "";
    const isDotted = key.length === 1 && next.length === 1;
    const acronym = isDotted ? key + next : key;
    if (!isAcronymOf(acronym, value, typed.length > (isDotted ? 2 : 1))) return -1;
    for (let place = 0; place < acronym.length; place++) used.add(place);
    if (isDotted) index++;
  }
  return used.size;
}

/** "Mumbai" for Bombay, "arbitraton" for Arbitration, "env" for Environment, "rera" for MahaRERA. */
function resembles(key: string, word: string, { value, mayBeShortened }: Value, wordsTyped: number): boolean {
  if (word === SYNONYMS.get(key)) return true;
  if (isVocabulary(key) || isEnglish(key)) return false;
  const isItsStart = (mayBeShortened || wordsTyped > 1) && key.length > 2 && word.startsWith(key);
  const isItsEnd = key.length > 3 && word.endsWith(key) && value.includes(key.toUpperCase());
  return isItsStart || isItsEnd || isTypoOf(singular(key), word);
}

/** Two letters must stand for the whole value, or have other words beside them: "IP", "PH High Court". */
const isAcronymOf = (acronym: string, { words, initials }: Value, hasCompany: boolean): boolean =>
  initials.includes(acronym) &&
  !isVocabulary(acronym) &&
  (acronym.length === words.length || hasCompany || acronym.length > 2);
