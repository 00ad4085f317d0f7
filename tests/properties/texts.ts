import fc from "fast-check";
import { MAX_MESSAGE_LENGTH } from "../../src/contracts/limits.ts";
import { CUES } from "../../src/language/english/cues.ts";
import { COMMON_WORDS, phrasesOf } from "../../src/language/vocabulary.ts";
import { RECORDS } from "../support/schema.ts";

// Random Unicode, and random runs of the words, names, dates and punctuation that the parser acts on.

const one = (pool: string[]) => fc.constantFrom(...pool);
const fieldWords = (field) => [
  field.words,
  field.verbs,
  ...Object.values(field.options ?? {}).map(({ words }) => words),
];
const phrase = fc.oneof(
  one([...COMMON_WORDS]),
  one(Object.values(CUES).flatMap((list) => phrasesOf(list).slice(0, 3))),
  one(RECORDS.flatMap(({ name, singular }) => [name, singular])),
  one(
    RECORDS.flatMap(({ fields, measures }) => Object.values({ ...fields, ...measures }).flatMap(fieldWords)).flatMap(
      (list) => phrasesOf(list).slice(0, 2),
    ),
  ),
  one(
    "Acme Corp|Sharma|Sharmaa|Sana|Vikram's|Bolt Freight|IN-2025-0001|CS/101/2025|INV-1001|Delhi High Court|Mumbai|Tax|राम|constructor|__proto__".split(
      "|",
    ),
  ),
  one(
    "today|next Friday|last quarter|31/02/2026|5/8|29 Feb|FY 2025-26|Q4|0000-00-00|year 9999|next 99999999 days|25:61|3 pm|0|2|1.5 lakh|₹1,00,000|1e309|99999999999999999999 crore|0.001".split(
      "|",
    ),
  ),
  one("for|in|of|and|or|not|with|by|the|than|to|add|move|mark|close|assign".split("|")),
);
const gap = fc.oneof(
  { arbitrary: fc.constant(" "), weight: 8 },
  one([", ", "? ", ". ", " - ", "/", ' "', " (", ") ", ": ", "\n", " > ", " & ", "'s "]),
);
const sentence = (maxLength: number) =>
  fc.array(fc.tuple(phrase, gap), { minLength: 1, maxLength, size: "max" }).map((parts) => parts.flat().join(""));

export const text = fc
  .oneof(
    { arbitrary: sentence(6), weight: 12 },
    { arbitrary: sentence(14), weight: 3 },
    sentence(70),
    fc.tuple(sentence(2), fc.integer({ min: 2, max: 60 })).map(([words, times]) => words.repeat(times)),
    fc.string({ unit: "binary", maxLength: 200, size: "max" }),
    fc.string({ unit: "grapheme-ascii" }),
  )
  .map((typed) =>
    typed
      .slice(0, MAX_MESSAGE_LENGTH)
      .replace(/[\0\p{Cs}]/gu, "")
      .trim(),
  )
  .filter(Boolean);
