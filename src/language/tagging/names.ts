import { isEnglish } from "../english.ts";
import { isFunctionWord, isTrade, isUnrecorded, isVocabulary } from "../lexicon.ts";
import type { Tag } from "../sense.ts";
import { covers, hasKind, isFullName, isWithin, type Span } from "../tags.ts";
import { followsABreak, isCapitalised, isPossessive, isVersus, type Token, typedText } from "../tokens.ts";
import { LEGAL_SUFFIXES } from "../words.ts";
import { nameText } from "./mentions.ts";

const LONGEST_UNKNOWN = 9;
/** A mention that costs less than this is hardly in doubt. */
const SURE_COST = 1.2;
/** "INV-2026-014", "W.P.(C) No. 123/2026". */
const NUMBER =
  /^(?:[a-z]{1,8}\.?(?:[a-z]{1,4}\.){0,3} ?(?:\([a-z. ]+\) ?)?(?:no\.? ?)?)?[a-z\d]+(?:[/-][a-z\d]+){1,5}$/i;
/** "FY 25-26", "section 138/142", "Rs 10-20". */
const ANOTHER_NUMBER = /^(fy|q\d|sec|section|rs)\b/i;

/** What a span may be the name of. */
interface Guess {
  entities: string[];
  cost: number;
}

const AN_INVOICE: Guess = { entities: ["invoice"], cost: 1.5 };
const A_NUMBERED_RECORD: Guess = { entities: ["matter", "invoice"], cost: 1.5 };
const SOMEONE: Guess = { entities: ["client", "party", "user"], cost: 1.9 };
const A_CASE_TITLE: Guess = { entities: ["matter"], cost: 3.5 };

/** A span, in its message. */
interface Candidate extends Span {
  words: Token[];
  next?: Token;
  known: Tag[];
  /** The message has capitals throughout, so they tell nothing. */
  shouts: boolean;
}

/** Spans that may name a record which the caller cannot see, or which does not exist: the two look the same. */
export function tagUnknownNames(tokens: Token[], known: Tag[]): Tag[] {
  const shouts = tokens.filter(({ key }) => isFunctionWord(key) && key.length > 1).filter(isCapitalised).length > 1;
  return tokens.flatMap((_, from) =>
    tokens.slice(from, from + LONGEST_UNKNOWN).flatMap((_, more): Tag[] => {
      const to = from + more + 1;
      const words = tokens.slice(from, to);
      const guess = guessAt({ from, to, words, next: tokens[to], known, shouts });
      if (!guess) return [];
      const text = nameText(words);
      return [
        {
          from,
          to,
          cost: guess.cost,
          senses: guess.entities.map((entity) => ({ kind: "name", entity, match: "unknown", text })),
        },
      ];
    }),
  );
}

/** Whether the words themselves, wherever they stand, say that they are a name. */
export function looksLikeABusiness(span: Token[]): boolean {
  const last = span.at(-1)?.key ?? "";
  return span.length > 1 && (LEGAL_SUFFIXES.has(last) || isTrade(last));
}

function guessAt(span: Candidate): Guess | undefined {
  const { words, shouts } = span;
  const isBusiness = looksLikeABusiness(words);
  if (isTagged(span) || (!isBusiness && words.slice(0, -1).some(isPossessive))) return undefined;
  if (looksLikeANumber(span) && !endsInAKnownNumber(span))
    return words.some(({ key }) => /^(inv|bill)/.test(key)) ? AN_INVOICE : A_NUMBERED_RECORD;
  if (looksLikeACaseTitle(span)) return A_CASE_TITLE;
  if (!couldBeAName(words, shouts) || isTwoNames(span)) return undefined;
  return isBusiness || !(holdsSomethingKnown(span) || runsOn(span)) ? SOMEONE : undefined;
}

// What is already known about it

const isDefinite = (tag: Tag): boolean => tag.senses.some(isFullName) || hasKind(tag, "date");
const isAWholeValue = ({ senses }: Tag): boolean => senses.some((sense) => sense.kind === "value" && !sense.partial);
const isANumber = ({ senses }: Tag): boolean =>
  senses.some((sense) => sense.kind === "name" && sense.match === "number");

const isTagged = ({ from, to, known }: Candidate): boolean =>
  known.some((tag) => tag.from === from && tag.to === to && hasKind(tag, "name", "date", "value"));

/** "Zuari Pune" holds a city, and "Zuari March" a month. */
const holdsSomethingKnown = (span: Candidate): boolean =>
  span.known.some((tag) => isWithin(tag, span) && (isAWholeValue(tag) || isDefinite(tag)));

/** "Lalbagh Cements lately": a name, and then a word of the sentence. */
function runsOn({ from, to, words, known }: Candidate): boolean {
  const last = words.at(-1);
  if (!last || isCapitalised(last) || !isEnglish(last.key)) return false;
  const before = words.slice(0, -1);
  const followsAName = known.some(
    (tag) => tag.from === from && tag.to < to && tag.cost < SURE_COST && hasKind(tag, "name"),
  );
  return (
    followsAName ||
    before.some(({ key }) => isTrade(key) || LEGAL_SUFFIXES.has(key)) ||
    before.some((token) => isCapitalised(token) && token.start > 0)
  );
}

const endsInAKnownNumber = ({ from, to, known }: Candidate): boolean =>
  known.some((tag) => tag.from >= from && tag.to === to && isANumber(tag));

/** "Acme and Zenith Steel", "dues of Acme Traders". */
function isTwoNames({ from, to, words, known }: Candidate): boolean {
  const isName = (start: number, end: number): boolean =>
    known.some((tag) => tag.from === start && tag.to === end && tag.cost < SURE_COST && hasKind(tag, "name"));
  return words.some(({ key }, at) => {
    if (key === "and") return isName(from, from + at) && (at > 1 || isName(from + at + 1, to));
    return key === "of" && isName(from + at + 1, to);
  });
}

// How it is spelt

function looksLikeANumber({ words, next }: Candidate): boolean {
  const text = typedText(words);
  const isCut = [words[0], next].some((token) => token?.gap === "/" || token?.gap === "-");
  if (isCut || !NUMBER.test(text) || ANOTHER_NUMBER.test(text)) return false;
  const hasDigitsAndLetters = /\d{2}/.test(text) && /^[a-z]|[/-][a-z]/i.test(text);
  return hasDigitsAndLetters && !startsWithAWord(text, words[0]?.key ?? "");
}

/** The "for" of "for 123/2026", unlike the "CS" of "CS 123/2026". */
function startsWithAWord(text: string, key: string): boolean {
  const isAbbreviated = /^[A-Z]{2}|^\S+[.(]/.test(text);
  return /^\S+ /.test(text) && !isAbbreviated && (isVocabulary(key) || isEnglish(key));
}

/** "Open Skies v Zenith". The ordinary words of a known name do not count against it. */
function looksLikeACaseTitle({ from, words, known, shouts }: Candidate): boolean {
  if (!words.slice(1, -1).some(isVersus)) return false;
  const isExcused = ({ key }: Token, index: number): boolean =>
    isVocabulary(key) && known.some((tag) => isDefinite(tag) && covers(tag, from + index));
  return couldBeAName(
    words.filter((token, index) => !isExcused(token, index)),
    shouts,
  );
}

function couldBeAName(words: Token[], shouts: boolean): boolean {
  const isBusiness = looksLikeABusiness(words);
  const fits = (token: Token, index: number): boolean =>
    isNamelike(token, isBusiness && !shouts) ||
    (index > 0 && index < words.length - 1 && isLink(token, isBusiness)) ||
    (words.length > 1 && isInitial(token));
  if (!words.every(fits) || words.slice(1).some(followsABreak)) return false;
  const hasAWordOfItsOwn = words.some(({ key }) => !isVocabulary(key) && !isTrade(key));
  return hasAWordOfItsOwn || (words.length > 1 && words.every(isCapitalised) && !shouts);
}

/** An ordinary word needs a capital that can be trusted: the "Open" of "Open Sea Traders". */
function isNamelike(token: Token, trustsCapitals: boolean): boolean {
  const { key } = token;
  if (LEGAL_SUFFIXES.has(key) || isTrade(key)) return true;
  if (!isVocabulary(key) && !isUnrecorded(key)) return /\p{L}/u.test(key) && !/\d/.test(key);
  return trustsCapitals && isCapitalised(token) && !isFunctionWord(key) && token.start > 0;
}

/** "Rao v Shah", "Rao and Shah Traders". */
const isLink = (token: Token, isBusiness: boolean): boolean =>
  isVersus(token) || (isBusiness && (token.key === "and" || token.key === "of"));

const isInitial = ({ key, text }: Token): boolean => key.length === 1 && key !== "i" && /[A-Z]/.test(text);
