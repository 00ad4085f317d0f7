import { derive } from "../src/brain/parser/derive.ts";
import { ideasOf, looseWords } from "../src/brain/parser/expected.ts";
import type { Part } from "../src/brain/parser/reading.ts";
import { wordOf } from "../src/brain/parser/units.ts";
import type { WeightsFile } from "../src/brain/parser/weights.ts";
import { type Example, study } from "./examples.ts";
import { expectations, type Worded } from "./expect.ts";
import type { Fitting, Packed } from "./fit.ts";
import { isSpeltOut } from "./worlds.ts";

/** An example, with the choices that its reading needs. */
export interface Prepared {
  example: Example;
  isVariant: boolean;
  /** Absent if it teaches nothing. */
  packed?: Packed;
  /** What of its reading the grammar cannot give, if anything. */
  missing?: string;
  /** The words that it shows a meaning for. */
  words: string[];
  worded?: Worded[];
}

/** A word of fewer lessons is still unknown. */
const FEWEST_LESSONS = 2;

const shown = ({ role, record, field, value, mode }: Part): string =>
  [role, record, field, mode, JSON.stringify(value)].filter(Boolean).join(" ");

export function prepare(example: Example, isVariant: boolean, fitting: Fitting): Prepared {
  const studied = study(example);
  if (!studied) return { example, isVariant, missing: JSON.stringify(example.lesson.read), words: [] };
  const { read, made, missing } = derive(studied.utterance, studied.known);
  if (missing.length > 0) return { example, isVariant, missing: missing.map(shown).join(", "), words: [] };
  if (example.isDisguised && !read.every(isSpeltOut)) return { example, isVariant, words: [] };
  const isRefused = studied.known.some(({ request }) => request.act === "refuse");
  const words = isRefused || isVariant || example.isDisguised ? [] : studied.utterance.tagged.tokens.map(wordOf);
  // A message that no reading expresses would teach the parser to refuse its ordinary words.
  if (example.lesson.read.length === 0) return { example, isVariant, words };
  const worded = isVariant ? [] : read.map((one) => ({ ideas: ideasOf(one), words: looseWords(one) }));
  return { example, isVariant, words, worded, packed: fitting.pack(made) };
}

export function fitted(prepared: Prepared[], fitting: Fitting, confidence: WeightsFile["confidence"]): WeightsFile {
  const counts = new Map<string, number>();
  for (const word of prepared.flatMap(({ words }) => [...new Set(words)]))
    counts.set(word, (counts.get(word) ?? 0) + 1);
  const words = [...counts].flatMap(([word, count]) => (count >= FEWEST_LESSONS ? word : [])).sort();
  const expected = expectations(prepared.flatMap(({ worded = [] }) => worded));
  return { ...fitting.fit(prepared.flatMap(({ packed }) => packed ?? [])), confidence, words, expected };
}
