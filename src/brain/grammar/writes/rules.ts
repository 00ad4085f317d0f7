import type { Day } from "../../../language/calendar.ts";
import type { Token } from "../../../language/tokens.ts";
import { splitWords } from "../../../language/words.ts";
import type { ProposeParams } from "../../../practice/diary/tool.ts";
import type { Sentence, Span } from "./sentence.ts";

/** What a request has said so far. No slot is ever filled twice. */
export interface Slots {
  /** The words that say which operation it is. */
  head?: string;
  /** It tells Atlas to do something. Without this it only states something, and may be a question. */
  commands?: true;
  /** `definite`: by its number, its parties or with the word "matter", and not by a bare name. */
  matter?: { text: string; definite: boolean };
  /** A matter that is pointed at. */
  pointer?: "this" | "that" | "it";
  person?: string;
  owner?: string;
  /** More than one when the words are ambiguous: "next Friday". */
  days?: Day[];
  heldOn?: Day;
  time?: string;
  purpose?: string;
  priority?: ProposeParams["priority"];
  status?: ProposeParams["status"];
  outcome?: ProposeParams["outcome"];
  text?: Span;
  /** How the text was introduced. */
  opener?: "word" | "mark";
  /** The word that says a task is meant. */
  task?: Span;
  aside?: Span;
}

/** A way to read the tokens before `at`. The cheapest wins, and filling a slot makes a reading cheaper. */
export interface Reading {
  at: number;
  slots: Slots;
  cost: number;
}

/** Every way to carry a reading further. */
export type Rule = (sentence: Sentence, reading: Reading) => Reading[];

const WORD_COST = 0.3;
const SLOT_REWARD = 2;
/** How many are carried on from each token, which bounds the work whatever is pasted in. */
const MOST_READINGS = 24;

export function advance(reading: Reading, at: number, filled: Slots, cost = 0): Reading[] {
  const names = Object.keys(filled) as (keyof Slots)[];
  const slots = { ...reading.slots, ...filled };
  if (names.some((name) => name !== "commands" && reading.slots[name] !== undefined)) return [];
  return [{ at, slots, cost: reading.cost + cost }];
}

/** An ending is never a slip here: "postpone" asks for a change, and "postponed" reports one. */
const is = (token: Token | undefined, word: string): boolean =>
  token?.key === word || (token?.plain === word && !(token.isCorrected && word.startsWith(token.key)));

/** Any of these phrases, which are separated by commas. */
export function words(...lists: string[]): Rule {
  const phrases = lists.flatMap((list) => list.split(",")).map((phrase) => splitWords(phrase).map(({ key }) => key));
  const firsts = new Set(phrases.map(([first]) => first));
  return ({ tokens }, reading) => {
    const token = tokens[reading.at];
    if (!token || !(firsts.has(token.key) || firsts.has(token.plain))) return [];
    return phrases
      .filter((phrase) => phrase.length > 0 && phrase.every((word, index) => is(tokens[reading.at + index], word)))
      .map((phrase) => ({ ...reading, at: reading.at + phrase.length, cost: reading.cost + WORD_COST }));
  };
}

type Part = Rule | string;
const ruleOf = (part: Part): Rule => (typeof part === "string" ? words(part) : part);

/** `flatMap`, at a fraction of its cost when nearly every result is empty. */
function gather<Item>(items: Item[], read: (item: Item) => Reading[]): Reading[] {
  const all: Reading[] = [];
  for (const item of items) for (const reading of read(item)) all.push(reading);
  return all;
}

export function seq(...parts: Part[]): Rule {
  const rules = parts.map(ruleOf);
  return (sentence, reading) => rules.reduce((all, rule) => gather(all, (one) => rule(sentence, one)), [reading]);
}

export function either(...parts: Part[]): Rule {
  const rules = parts.map(ruleOf);
  return (sentence, reading) => gather(rules, (rule) => rule(sentence, reading));
}

export const maybe = (...parts: Part[]): Rule => either((_, reading) => [reading], seq(...parts));

/** Reads nothing, and holds only where the test does. */
export const when =
  (test: (slots: Slots, sentence: Sentence, at: number) => unknown): Rule =>
  (sentence, reading) =>
    test(reading.slots, sentence, reading.at) ? [reading] : [];

export const fill = (reading: Reading, at: number, filled: Slots, cost = 0): Reading[] =>
  advance(reading, at, filled, cost - SLOT_REWARD);

/** The parts, as what fills these slots. */
export const means = (filled: Slots, ...parts: Part[]): Rule =>
  seq(...parts, (_, reading) => fill(reading, reading.at, filled));

/** The parts, with their place kept in a slot. */
export function kept(slot: "task" | "aside", ...parts: Part[]): Rule {
  const rule = seq(...parts);
  return (sentence, start) =>
    rule(sentence, start).flatMap((end) => advance(end, end.at, { [slot]: { from: start.at, to: end.at } }));
}

const startingAt = (at: number): Reading => ({ at, slots: {}, cost: 0 });

export const startsAt = (sentence: Sentence, rule: Rule, at: number): boolean =>
  rule(sentence, startingAt(at)).length > 0;

export const occursIn = (
  sentence: Sentence,
  rule: Rule,
  span: Span = { from: 0, to: sentence.tokens.length },
): boolean => sentence.slice(span).some((_, index) => startsAt(sentence, rule, span.from + index));

/** The readings that cover the whole sentence with these pieces, in any order. */
export function tile(sentence: Sentence, pieces: Rule): Reading[] {
  const reached = Array.from({ length: sentence.tokens.length + 1 }, () => new Map<string, Reading>());
  reached[0]?.set("", startingAt(0));
  for (const readings of reached.slice(0, -1)) {
    const cheapest = [...readings.values()].sort((a, b) => a.cost - b.cost).slice(0, MOST_READINGS);
    for (const reading of cheapest) {
      for (const next of pieces(sentence, reading).filter(({ at }) => at > reading.at)) {
        const key = JSON.stringify(Object.entries(next.slots).sort());
        if (next.cost < (reached[next.at]?.get(key)?.cost ?? Infinity)) reached[next.at]?.set(key, next);
      }
    }
  }
  return [...(reached.at(-1)?.values() ?? [])];
}
