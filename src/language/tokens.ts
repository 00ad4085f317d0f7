import { oncePer } from "../schema/schema.ts";
import { isEnglish } from "./english.ts";
import {
  HINDI_SPELLINGS,
  isCircumstance,
  isIdle,
  isTrade,
  isUnrecorded,
  isVocabulary,
  respell,
  sensesOf,
  vocabulary,
} from "./lexicon.ts";
import { correct } from "./typos.ts";
import { splitWords, type Word } from "./words.ts";

export interface Token extends Word {
  /** As typed. */
  text: string;
  /** The word of the vocabulary that it is, is short for or is a slip for; otherwise its key. */
  plain: string;
  isCorrected: boolean;
  /** What stands between the last token and this one. */
  gap: string;
}

/** Symbols that carry a condition, and so must be read like words. */
const SYMBOLS = /!=|<>|≠|[<>]=?(?=\s*(?:\d|₹|rs))|[≥≤₹%$€£]|(?<=\w)\+/gi;
const SYMBOL_WORDS: Record<string, string> = { "<>": "!=", "≠": "!=", "≥": ">=", "≤": "<=", "₹": "rs" };

const byInitial = oncePer((words: Set<string>) => {
  const lists = new Map<string, string[]>();
  for (const word of words) lists.set(word.charAt(0), [...(lists.get(word.charAt(0)) ?? []), word, `${word}s`]);
  return lists;
});

/** Real words that are nearly always a slip here. */
const SLIPS = ["maters", "mater", "herring", "herrings", "pendant"];

/** Hindi has no one spelling in Latin letters: bataiye, batayiye, bataaiye. */
const bySound = (word: string): string =>
  word
    .replace(/ee/g, "i")
    .replace(/oo/g, "u")
    .replace(/w/g, "v")
    .replace(/z/g, "j")
    .replace(/(?<=.)y|(?<=[^aeiou])h/g, "")
    .replace(/(.)\1+/g, "$1");
const HINDI = new Map(HINDI_SPELLINGS.filter((word) => word.length > 3).map((word) => [bySound(word), word]));

function correction(key: string, text: string): string | undefined {
  const isAWord = [isVocabulary, isEnglish, isUnrecorded, isTrade, isCircumstance].some((isKnown) => isKnown(key));
  const hindi = !isAWord && key.length > 4 && text === key ? HINDI.get(bySound(key)) : undefined;
  if (hindi) return respell(hindi);
  const found =
    isAWord && !SLIPS.includes(key) ? undefined : correct(key, byInitial(vocabulary()).get(key.charAt(0)) ?? []);
  // A short name may be one letter from a word that says nothing, and would vanish.
  return found && !(found.length < 6 && sensesOf(found).some(isIdle)) ? respell(found) : undefined;
}

export function tokenise(message: string): Token[] {
  const symbols = [...message.matchAll(SYMBOLS)].map(({ 0: symbol, index }) => ({
    key: SYMBOL_WORDS[symbol] ?? symbol,
    start: index,
    end: index + symbol.length,
  }));
  const words = [...splitWords(message), ...symbols].sort((a, b) => a.start - b.start);
  return words.map((word, index) => {
    const corrected = correction(word.key, message.slice(word.start, word.end));
    return {
      ...word,
      text: message.slice(word.start, word.end),
      plain: corrected ?? respell(word.key),
      isCorrected: corrected !== undefined,
      gap: message.slice(words[index - 1]?.end ?? 0, word.start),
    };
  });
}

export const isPossessive = ({ text }: Token): boolean => /['’]s?$/i.test(text);
export const isCapitalised = ({ text }: Token): boolean => /^['‘]?\p{Lu}/u.test(text);
/** Whether a clause or sentence ends before this token. */
export const followsABreak = ({ gap }: Token): boolean => /[;?!\n]|[,:]\s|\s[-–—]+\s|—|\.\.|\s\(/.test(gap);

/** The tokens as they were typed, with what stands between them. */
export const typedText = (tokens: Token[]): string =>
  tokens.map(({ gap, text }, index) => (index ? gap : "") + text).join("");

/** The same, without the single quotation marks around them. */
export const unquotedText = (tokens: Token[]): string => typedText(tokens).replace(/^['‘]|['’]$/g, "");

export const plainWords = (tokens: Token[]): string[] => tokens.map(({ plain }) => plain);
export const plainText = (tokens: Token[]): string => plainWords(tokens).join(" ");
export const hasWord = (tokens: Token[], words: string[]): boolean => tokens.some(({ plain }) => words.includes(plain));

/** The "v" of "Acme v Zenith", however it was spelt. */
export const isVersus = ({ key }: Token): boolean => key === "v";

/** Each unbroken stretch of tokens that pass the test. */
export function runsOf(tokens: Token[], passes: (token: Token, index: number) => boolean): Token[][] {
  const runs: Token[][] = [[]];
  tokens.forEach((token, index) => {
    if (passes(token, index)) runs.at(-1)?.push(token);
    else runs.push([]);
  });
  return runs.filter((run) => run.length > 0);
}

/** The tokens that lie within the first place where the message has this text. */
export function tokensQuoted(text: string, message: string, tokens: Token[]): Token[] {
  const at = message.indexOf(text);
  return at < 0 ? [] : tokens.filter(({ start, end }) => start >= at && end <= at + text.length);
}
