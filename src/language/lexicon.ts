import type { RecordType } from "../schema/declaration.ts";
import { oncePer, type Schema } from "../schema/schema.ts";
import { MONTHS, WEEKDAYS } from "./calendar.ts";
import type { Sense } from "./sense.ts";
import { spokenSchema } from "./spoken.ts";
import { COMPOUNDS, CUES, type Cue, IDLE_CUES } from "./vocabulary/cues.ts";
import { FILLER, FUNCTION_WORDS, OPENERS } from "./vocabulary/filler.ts";
import { HINDI_CUES, HINDI_FILLER, HINDI_PHRASES, HINDI_WORDS } from "./vocabulary/hinglish.ts";
import { SHORT_FORMS } from "./vocabulary/respellings.ts";
import { CIRCUMSTANCES, OTHER_WORK, TRADES, UNRECORDED } from "./vocabulary/unrecorded.ts";
import { splitWords } from "./words.ts";

const keysOf = (text: string): string[] => (text === "!=" ? [text] : splitWords(text).map(({ key }) => key));
const wordSet = (list: string): Set<string> => new Set(keysOf(list));

const RESPELT = new Map(
  [SHORT_FORMS, HINDI_WORDS].flatMap((forms) =>
    Object.entries(forms).flatMap(([word, others]) => keysOf(others).map((other) => [other, word] as const)),
  ),
);

/** A word in its usual English spelling. */
export const respell = (key: string): string => RESPELT.get(key) ?? key;

export const phrasesOf = (list = ""): string[] =>
  list
    .split(",")
    .map((phrase) => keysOf(phrase.trim()).map(respell).join(" "))
    .filter(Boolean);

function recordEntries(type: RecordType): [string | undefined, Sense][] {
  const record = type.name;
  const own = Object.entries(type.fields).filter(
    ([name, { from }]) => !from || (name === "client_id" && record === "matters"),
  );
  return [
    [type.words, { kind: "record", record }],
    [type.verbs, { kind: "record", record, implied: true }],
    ...Object.entries(type.measures ?? {}).map(([measure, { words }]): [string, Sense] => [
      words,
      { kind: "measure", record, measure },
    ]),
    ...own.flatMap(([field, declared]): [string | undefined, Sense][] => {
      const value = { kind: "value", record, field } as const;
      if (declared.type === "flag")
        return [
          [declared.words, value],
          [declared.opposite?.words, { ...value, not: true }],
        ];
      const options = declared.type === "option" ? Object.entries(declared.options) : [];
      return [
        [declared.words, { kind: "field", record, field }],
        [declared.verbs, { kind: "verb", record, field }],
        ...options.map(([option, { words }]): [string, Sense] => [words, { ...value, values: [option] }]),
      ];
    }),
  ];
}

function buildLexicon({ records }: Schema): Map<string, Sense[]> {
  const lexicon = new Map<string, Sense[]>();
  const add = (list: string | undefined, ...senses: Sense[]): void => {
    for (const phrase of new Set(phrasesOf(list))) lexicon.set(phrase, [...(lexicon.get(phrase) ?? []), ...senses]);
  };
  for (const [list, sense] of records.flatMap(recordEntries)) add(list, sense);
  for (const [cue, list] of [...Object.entries(CUES), ...Object.entries(HINDI_CUES)])
    add(list, { kind: "cue", cue: cue as Cue });
  add(`${FILLER}, ${HINDI_FILLER}`, { kind: "filler" });
  add(OPENERS, { kind: "filler", opens: true });
  for (const [english, list] of Object.entries(HINDI_PHRASES))
    add(list, ...(lexicon.get(phrasesOf(english)[0] ?? "") ?? []));
  return lexicon;
}

const EXPANSIONS = new Map(
  Object.entries(COMPOUNDS).flatMap(([list, parts]) =>
    phrasesOf(list).map((phrase) => [phrase, parts.split(" | ")] as const),
  ),
);

const lexiconOf = oncePer((schema: Schema) => {
  const senses = buildLexicon(schema);
  const phrases = [...senses.keys(), ...EXPANSIONS.keys()].map((phrase) => phrase.split(" "));
  const prefixes = new Set(phrases.flatMap((words) => words.map((_, index) => words.slice(0, index + 1).join(" "))));
  return { senses, prefixes, words: new Set([...phrases.flat(), ...keysOf(CALENDAR_WORDS)]) };
});

export const sensesOf = (phrase: string): Sense[] => lexiconOf(spokenSchema()).senses.get(phrase) ?? [];
export const expansionOf = (phrase: string): readonly string[] | undefined => EXPANSIONS.get(phrase);
export const startsAPhrase = (words: string): boolean => lexiconOf(spokenSchema()).prefixes.has(words);
export const isIdle = (sense: Sense): boolean =>
  sense.kind === "filler" || (sense.kind === "cue" && IDLE_CUES.includes(sense.cue));

export function singular(word: string): string {
  if (word.length < 4 || !word.endsWith("s") || /(ss|us|is)$/.test(word)) return word;
  return word.replace(/ies$/, "y").replace(/(?<=ss|us)es$|s$/, "");
}

const CALENDAR_WORDS = `${[...MONTHS, ...WEEKDAYS].join(" ")} today tomorrow yesterday kal parson between financial fiscal fortnight weekend onwards since until after
  above below over more less than exceeding greater lakh crore thousand rs afternoon three seven eight eleven twelve twice thrice thirty fifty sixty ninety multiple several
  rest remainder through within beyond second third fourth half noon later tonight`;

/** Every word of every phrase. */
export const vocabulary = (): Set<string> => lexiconOf(spokenSchema()).words;

export const HINDI_SPELLINGS = keysOf(
  [HINDI_FILLER, ...[HINDI_WORDS, HINDI_PHRASES, HINDI_CUES].flatMap(Object.values)].join(" "),
);

export const isVocabulary = (key: string): boolean => vocabulary().has(respell(key)) || vocabulary().has(singular(key));

const memberOf = (list: string): ((key: string) => boolean) => {
  const words = wordSet(list);
  return (key) => words.has(key);
};
export const isFunctionWord = memberOf(FUNCTION_WORDS);
export const isTrade = memberOf(TRADES);
export const isOtherWork = memberOf(OTHER_WORK);
export const isCircumstance = memberOf(CIRCUMSTANCES);
const unrecorded = memberOf(UNRECORDED);
export const isUnrecorded = (key: string): boolean => unrecorded(key) || unrecorded(singular(key));
