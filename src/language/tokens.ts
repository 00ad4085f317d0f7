import { oncePer } from "../schema/schema.ts";
import { isEnglish } from "./english.ts";
import type { Lexicon } from "./lexicon.ts";
import { correct } from "./typos.ts";
import { isTrade, respell } from "./vocabulary.ts";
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

/** The tokens from `from` up to `to`. */
export interface Span {
  from: number;
  to: number;
}

export const lengthOf = ({ from, to }: Span): number => to - from;
export const covers = ({ from, to }: Span, index: number): boolean => from <= index && index < to;
export const isWithin = (inner: Span, outer: Span): boolean => outer.from <= inner.from && inner.to <= outer.to;
export const overlaps = (one: Span, other: Span): boolean => one.from < other.to && other.from < one.to;

/** Symbols that carry a condition, and so must be read like words. */
const SYMBOLS = /!=|<>|≠|[<>]=?(?=\s*(?:\d|₹|rs))|[≥≤₹%$€£]|(?<=\w)\+/gi;
const SYMBOL_WORDS: Record<string, string> = { "<>": "!=", "≠": "!=", "≥": ">=", "≤": "<=", "₹": "rs" };

const byInitial = oncePer((words: Set<string>) => {
  const lists = new Map<string, string[]>();
  for (const word of words) lists.set(word.charAt(0), [...(lists.get(word.charAt(0)) ?? []), word, `${word}s`]);
  return lists;
});

const CONTRACTED = /^(i|we|you|he|she|they|it|who|that)['’](?:ll|re|(?<!\b(?:i|we)['’])ve)$/i;

/** Real words that are nearly always a slip here. */
const SLIPS = ["maters", "mater", "herring", "herrings", "pendant"];

function correction(key: string, lexicon: Lexicon): string | undefined {
  const isAWord = lexicon.knows(key) || isEnglish(key) || isTrade(key);
  if (isAWord && !SLIPS.includes(key)) return undefined;
  const found = correct(key, byInitial(lexicon.words).get(key.charAt(0)) ?? []);
  // A short name may be one letter from a word that says nothing, and would vanish.
  const isIdle = found && found.length < 6 && lexicon.sensesOf(found).some(({ kind }) => kind === "filler");
  return found && !isIdle ? respell(found) : undefined;
}

export function tokenise(message: string, lexicon: Lexicon): Token[] {
  const symbols = [...message.matchAll(SYMBOLS)].map(({ 0: symbol, index }) => ({
    key: SYMBOL_WORDS[symbol] ?? symbol,
    start: index,
    end: index + symbol.length,
  }));
  const words = [...splitWords(message), ...symbols].sort((a, b) => a.start - b.start);
  return words.map((word, index) => {
    const text = message.slice(word.start, word.end);
    const pronoun = CONTRACTED.exec(text)?.[1]?.toLowerCase();
    const corrected = pronoun ? undefined : correction(word.key, lexicon);
    return {
      ...word,
      text,
      plain: pronoun ?? corrected ?? respell(word.key),
      isCorrected: corrected !== undefined,
      gap: message.slice(words[index - 1]?.end ?? 0, word.start),
    };
  });
}

export const isCapitalised = ({ text }: Token): boolean => /^['‘]?\p{Lu}/u.test(text);
/** Whether a clause or sentence ends before this token. */
export const followsABreak = ({ gap }: Token): boolean => /[;?!\n]|[,:]\s|\s[-–—]+\s|—|\.\.|\s\(/.test(gap);

/** The tokens as they were typed, with what stands between them. */
export const typedText = (tokens: Token[]): string =>
  tokens.map(({ gap, text }, index) => (index ? gap : "") + text).join("");

/** The same, without the quotation marks around them or a possessive. */
export const bareText = (tokens: Token[]): string => typedText(tokens).replace(/^['‘]|['’]s?$/gi, "");

export const hasWord = (tokens: Token[], words: string[]): boolean => tokens.some(({ plain }) => words.includes(plain));

/** Each unbroken stretch of tokens that pass the test. */
export function runsOf(tokens: Token[], passes: (token: Token, index: number) => boolean): Token[][] {
  const runs: Token[][] = [[]];
  tokens.forEach((token, index) => {
    if (passes(token, index)) runs.at(-1)?.push(token);
    else runs.push([]);
  });
  return runs.filter((run) => run.length > 0);
}
