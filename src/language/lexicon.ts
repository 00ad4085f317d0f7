import type { Field, RecordType } from "../schema/declaration.ts";
import { isOwn, oncePer, type Schema } from "../schema/schema.ts";
import { COMPOUNDS, CUES } from "./english/cues.ts";
import { FILLER, OPENERS } from "./english/filler.ts";
import { groupOf, KINDRED } from "./english/kindred.ts";
import { HINDI_CUES, HINDI_FILLER, HINDI_PHRASES } from "./hindi/words.ts";
import { COMMON_WORDS, isFunctionWord, phrasesOf, respell, singular } from "./vocabulary.ts";

/** One thing that a phrase can mean. */
export type Sense =
  | { kind: "filler" }
  | { kind: "cue"; cue: string }
  /** `by` is how surely: by a name for it, by a verb that points at it, by one word of a longer name, or by a word like that one. */
  | { kind: "record"; record: string; by: "name" | "verb" | "part" }
  | { kind: "field"; record: string; field: string; by: "name" | "verb" | "part" | "kindred" | "opposite" }
  | { kind: "option"; record: string; field: string; option: string }
  | { kind: "measure"; record: string; measure: string };

/** The phrases that mean something in one firm. */
export interface Lexicon {
  sensesOf(phrase: string): Sense[];
  startsAPhrase(words: string): boolean;
  /** Every word of every phrase. */
  words: Set<string>;
  knows(key: string): boolean;
  /** The firm's own fields and record types, by each telling word of their names. */
  ownWords: Map<string, Sense[]>;
  /** The entities and category fields that lessons do not name. */
  untaught: { entities: string[]; categories: string[] };
}

type Entry = [phrases: string | undefined, sense: Sense];

function fieldEntries(record: string, field: string, declared: Field): Entry[] {
  const sense = { kind: "field", record, field } as const;
  const options = declared.type === "option" ? Object.entries(declared.options) : [];
  return [
    [`${declared.words ?? ""}, ${declared.filterOnly ? "" : declared.label}`, { ...sense, by: "name" }],
    [declared.verbs, { ...sense, by: "verb" }],
    [declared.type === "flag" ? declared.opposite?.words : "", { ...sense, by: "opposite" }],
    ...options.map(
      ([option, { label, words }]): Entry => [`${label}, ${words}`, { kind: "option", record, field, option }],
    ),
  ];
}

function recordEntries({ name: record, words, verbs, measures = {}, fields }: RecordType): Entry[] {
  const declared = Object.entries(fields).filter(([, field]) => !field.from && !(field.type === "ref" && field.sql));
  return [
    [words, { kind: "record", record, by: "name" }],
    [verbs, { kind: "record", record, by: "verb" }],
    ...Object.entries(measures)
      .filter(([measure]) => !isOwn(measure))
      .map(([measure, { words }]): Entry => [words, { kind: "measure", record, measure }]),
    ...declared.flatMap(([name, field]) => fieldEntries(record, name, field)),
  ];
}

/** People say "claim" for Claim Amount, and "copies" for Certified Copies. */
function ownWordsIn(entries: Entry[]): Lexicon["ownWords"] {
  const words: Lexicon["ownWords"] = new Map();
  for (const [list, sense] of entries) {
    if (!("by" in sense) || !isOwn(sense.kind === "field" ? sense.field : sense.record)) continue;
    const telling = phrasesOf(list).flatMap((phrase) => phrase.split(" ").filter((word) => !isFunctionWord(word)));
    const add = (word: string, its: Sense): unknown => words.set(word, [...(words.get(word) ?? []), its]);
    const own = new Set(telling.map(singular));
    for (const word of own) add(word, { ...sense, by: "part" });
    const kindred = [...own].flatMap((word) => KINDRED[groupOf(word) ?? ""]?.split(" ").map(singular) ?? []);
    if (sense.kind === "field")
      for (const word of new Set(kindred)) if (!own.has(word)) add(word, { ...sense, by: "kindred" });
  }
  return words;
}

export const lexiconOf = oncePer(({ records }: Schema): Lexicon => {
  const senses = new Map<string, Sense[]>();
  const add = (list: string | undefined, ...more: Sense[]): void => {
    for (const phrase of new Set(phrasesOf(list))) senses.set(phrase, [...(senses.get(phrase) ?? []), ...more]);
  };
  const sensesOf = (phrase: string): Sense[] => senses.get(phrase) ?? [];
  const entries = records.flatMap(recordEntries);
  for (const [list, sense] of entries) add(list, sense);
  for (const [cue, list] of [...Object.entries(CUES), ...Object.entries(HINDI_CUES)]) add(list, { kind: "cue", cue });
  add(`${FILLER}, ${HINDI_FILLER}, ${OPENERS}`, { kind: "filler" });
  for (const [english, list] of Object.entries(HINDI_PHRASES)) add(list, ...phrasesOf(english).flatMap(sensesOf));
  for (const [list, parts] of Object.entries(COMPOUNDS)) add(list, ...parts.split(" | ").flatMap(sensesOf));

  const phrases = [...senses.keys()].map((phrase) => phrase.split(" "));
  const prefixes = new Set(phrases.flatMap((words) => words.map((_, at) => words.slice(0, at + 1).join(" "))));
  const words = new Set([...phrases.flat(), ...COMMON_WORDS]);
  return {
    sensesOf,
    startsAPhrase: (start) => prefixes.has(start),
    words,
    knows: (key) => words.has(respell(key)) || words.has(singular(key)),
    ownWords: ownWordsIn(entries),
    untaught: {
      entities: records.flatMap(({ entity, taught }) => (entity && !taught ? entity : [])),
      categories: records
        .flatMap(({ fields }) => Object.entries(fields))
        .flatMap(([name, { type, untaught, from }]) => (type === "category" && untaught && !from ? name : [])),
    },
  };
});
