import { MONTHS, WEEKDAYS } from "./calendar.ts";
import { COMPOUNDS, CUES } from "./english/cues.ts";
import { FILLER, FUNCTION_WORDS, OPENERS } from "./english/filler.ts";
import { LINKS } from "./english/naming.ts";
import { SHORT_FORMS } from "./english/respellings.ts";
import { TRADES } from "./english/trades.ts";
import { isEnglish } from "./english.ts";
import { inLatinLetters } from "./hindi/script.ts";
import { HINDI_CUES, HINDI_FILLER, HINDI_PHRASES, HINDI_WORDS } from "./hindi/words.ts";
import { splitWords } from "./words.ts";

// The words that Atlas knows whatever the schema.

const keysOf = (text: string): string[] => splitWords(text).map(({ key }) => key);

const RESPELT = new Map(
  [SHORT_FORMS, HINDI_WORDS].flatMap((forms) =>
    Object.entries(forms).flatMap(([word, others]) => keysOf(others).map((other) => [other, word] as const)),
  ),
);

/** A word in its usual spelling, in Latin letters. */
export function respell(key: string): string {
  const latin = RESPELT.has(key) || /^[a-z\d]*$/.test(key) ? key : inLatinLetters(key);
  return RESPELT.get(latin) ?? latin;
}

export const phrasesOf = (list = ""): string[] =>
  list
    .split(",")
    .map((phrase) => keysOf(phrase.trim()).map(respell).join(" "))
    .filter(Boolean);

export function singular(word: string): string {
  if (word.length < 4 || !word.endsWith("s") || /(ss|us|is)$/.test(word)) return word;
  return word.replace(/ies$/, "y").replace(/(?<=ss|us)es$|s$/, "");
}

const OF_DATES_AND_AMOUNTS = `${[...MONTHS, ...WEEKDAYS].join(" ")} tues thur thurs today tomorrow yesterday kal parson between financial
  fiscal fortnight weekend onwards since until after above below over more less than exceeding greater lakh crore thousand
  rs afternoon three seven eight eleven twelve twice thrice thirty fifty sixty ninety multiple several rest remainder
  through within beyond second third fourth half noon later tonight`;

const LISTS = [
  ...[CUES, HINDI_CUES, HINDI_PHRASES].flatMap(Object.values),
  ...[COMPOUNDS, HINDI_WORDS].flatMap(Object.keys),
  ...[FILLER, HINDI_FILLER, OPENERS, OF_DATES_AND_AMOUNTS],
];
export const COMMON_WORDS = new Set(keysOf(LISTS.join(" ")).map(respell));
export const isCommonWord = (key: string): boolean => COMMON_WORDS.has(respell(key)) || COMMON_WORDS.has(singular(key));

export function memberOf(list: string): (key: string) => boolean {
  const words = new Set(keysOf(list));
  return (key) => words.has(key);
}
/** The single words that deny. */
export const DENIALS = [CUES.not, CUES.except, "without", HINDI_CUES.notAfter]
  .flatMap((list) => phrasesOf(list))
  .filter((phrase) => !phrase.includes(" "))
  .join(" ");
export const isFunctionWord = memberOf(FUNCTION_WORDS);
const isInAHindiList = memberOf(
  [HINDI_FILLER, ...[HINDI_WORDS, HINDI_PHRASES, HINDI_CUES].flatMap(Object.values)].join(" "),
);
/** The lists borrow English words too: "kitna amount". */
export const isHindi = (key: string): boolean => isInAHindiList(key) && !isEnglish(key);
export const isTrade = memberOf(TRADES);

const isLinkWord = memberOf(LINKS);
/** A word that stands within a name and is no part of it. */
export const isLink = (word: string): boolean => isLinkWord(word) || (isFunctionWord(word) && word.length > 1);
