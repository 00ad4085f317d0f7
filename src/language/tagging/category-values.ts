import { ALIASES, PLACES_WITHIN, SAID_AS, SAME_PLACE } from "../english/respellings.ts";
import { isEnglish } from "../english.ts";
import { soundOf } from "../hindi/script.ts";
import type { Lexicon } from "../lexicon.ts";
import { stem } from "../stem.ts";
import type { Token } from "../tokens.ts";
import { isTypoOf } from "../typos.ts";
import { isFunctionWord, singular } from "../vocabulary.ts";
import { nameWords, splitWords } from "../words.ts";

// Which of a category's values some typed words mean.

/** Alone, these tell no value from another. */
export const GENERIC = new Set(
  `court high law real dispute india new national state general commission forum application case matter no bench justice
   judge adv advocate sr mr ms mrs dr shri smt honble`.split(/\s+/),
);

/** Pairs of a typed word and a value's word that it stands for. */
const SYNONYMS = new Set(
  [...SAME_PLACE.map((pair) => [pair, pair]), ...Object.entries(SAID_AS)].flatMap(([meant = "", said = ""]) =>
    splitWords(said).flatMap(({ key }) => meant.split(" ").map((word) => `${key} ${word}`)),
  ),
);
const HAVE_SYNONYMS = new Set([...SYNONYMS].map((pair) => pair.split(" ")[0]));
export const isSaidOfAValue = (key: string): boolean => HAVE_SYNONYMS.has(key);
const standsFor = (key: string, word: string): boolean => HAVE_SYNONYMS.has(key) && SYNONYMS.has(`${key} ${word}`);

export interface Value {
  value: string;
  words: string[];
  /** "ip", "bhc", and "ph" for Punjab and Haryana. */
  initials: string[];
  /** The city that it is in and does not name: Delhi, for the courts at Saket. */
  city?: string;
}

export interface Match {
  values: string[];
  isPartial: boolean;
}

export const isLinking = (word: string): boolean =>
  word === "and" || (isFunctionWord(word) && word.length > 1 && word !== "it" && word !== "no");

const aliasOf = (key: string): string | undefined => (Object.hasOwn(ALIASES, key) ? ALIASES[key] : undefined);

export function describe(value: string): Value {
  const words = nameWords(value)
    .filter((word) => !isLinking(word))
    .map(singular);
  const letters = words.map((word) => word.charAt(0)).join("");
  const initials = words.map((_, index) => letters.slice(0, index + 1)).slice(1);
  const city = words.map((word) => PLACES_WITHIN.get(word)).find(Boolean);
  return { value, words, initials, city };
}

const isInDevanagari = ({ key }: Token): boolean => /\p{Script=Devanagari}/u.test(key);

/** Whether a span that starts with this word can fit a value. Most fit none, and this tells at little cost. */
export function canOpen(token: Token): (value: Value) => boolean {
  const { key } = token;
  const one = singular(key);
  const root = stem(one);
  const isAnyPossible = aliasOf(key) !== undefined || HAVE_SYNONYMS.has(key) || isInDevanagari(token);
  const isNear = (word: string): boolean =>
    word[0] === key[0]
      ? word.startsWith(root) || root.startsWith(word) || isTypoOf(one, word)
      : key.length > 3 && word.endsWith(key);
  return ({ words, initials, city }) =>
    isAnyPossible || city === key || words.some(isNear) || initials.some((short) => short.startsWith(key));
}

/** Exact spelling beats loose, and a whole value beats a part of one. */
export function match(typed: Token[], values: Value[], lexicon: Lexicon): Match | undefined {
  const isVague = typed.length === 1 && typed.every(({ key }) => GENERIC.has(singular(key)) || key.length < 2);
  for (const isLoose of [false, true]) {
    const sizes = values.map((value) => overlap(typed, value, isLoose, lexicon));
    const having = (least: (value: Value) => number): string[] =>
      values
        .filter((value, at) => (sizes[at] as number) > 0 && (sizes[at] as number) >= least(value))
        .map(({ value }) => value);
    const complete = having(({ words }) => words.length);
    if (complete.length) return { values: complete, isPartial: false };
    const fitting = isVague ? [] : having(() => 0);
    if (fitting.length) return { values: fitting, isPartial: true };
  }
  return undefined;
}

/** How many of a value's words the typed ones account for, or -1 if any typed word is not in it. */
function overlap(typed: Token[], value: Value, isLoose: boolean, lexicon: Lexicon): number {
  if (typed.length === 1 && typed[0]?.key === value.city) return Math.min(1, value.words.length - 0.5);
  const used = new Set<number>();
  const take = (test: (word: string) => boolean): boolean => {
    const index = value.words.findIndex((word, place) => !used.has(place) && test(word));
    if (index >= 0) used.add(index);
    return index >= 0;
  };
  const takeAsIs = (key: string): boolean => take((word) => word === singular(key) || standsFor(key, word));
  const takeLetters = (key: string): boolean => /^[a-z]+\d+$/.test(key) && key.split(/(?<=\D)(?=\d)/).every(takeAsIs);
  // "Trademarks" is Trade Marks.
  const takeJoined = (key: string): boolean => {
    const first = value.words.findIndex((word, place) => word + value.words[place + 1] === singular(key));
    if (first >= 0) used.add(first).add(first + 1);
    return first >= 0;
  };

  for (let index = 0; index < typed.length; index++) {
    const token = typed[index] as Token;
    const { key } = token;
    if (
      isLinking(key) ||
      takeAsIs(key) ||
      takeLetters(key) ||
      takeJoined(key) ||
      aliasOf(key)?.split(" ").every(takeAsIs)
    )
      continue;
    if (isLoose && take((word) => resembles(token, word, value, lexicon))) continue;
    // "I.P." is two tokens, and one acronym.
    const next = typed[index + 1]?.key ?? "";
    const isDotted = key.length === 1 && next.length === 1;
    const acronym = isDotted ? key + next : key;
    if (lexicon.knows(acronym) || !isAcronymOf(acronym, value, typed.length > (isDotted ? 2 : 1))) return -1;
    for (let place = 0; place < acronym.length; place++) used.add(place);
    if (isDotted) index++;
  }
  return used.size;
}

/** "Settle" for Settled, "env" for Environment, "rera" for MahaRERA, "साकेत" for Saket. */
function resembles(token: Token, word: string, { value }: Value, lexicon: Lexicon): boolean {
  const { key, plain } = token;
  if (isInDevanagari(token)) return plain.length > 2 && soundOf(plain) === soundOf(word);
  const [root, its] = [stem(singular(key)), stem(word)];
  if (its.length > 3 && [its, `${its}ing`, ...(its === word ? [] : [`${its}e`])].includes(root)) return true;
  if (lexicon.knows(key) || isEnglish(key)) return key.length > 4 && word.startsWith(key);
  const isItsEnd = key.length > 3 && word.endsWith(key) && value.includes(key.toUpperCase());
  return (key.length > 2 && word.startsWith(key)) || isItsEnd || isTypoOf(singular(key), word);
}

/** Two letters must stand for the whole value, or have other words beside them: "IP", "PH High Court". */
const isAcronymOf = (acronym: string, { words, initials }: Value, hasCompany: boolean): boolean =>
  initials.includes(acronym) && (acronym.length === words.length || hasCompany || acronym.length > 2);
