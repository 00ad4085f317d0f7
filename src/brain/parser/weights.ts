import type { Expectations } from "./expected.ts";

/** What training writes. */
export interface WeightsFile {
  keys: string[];
  /** For each feature: a key's place in `keys`, then its weight in hundredths, and so on, in rising order of place. */
  features: Record<string, number[]>;
  /** The weight of each sign that a reading is right. */
  confidence: Record<string, number>;
  /** The words that lessons hold often enough for their weights to mean something. */
  words: string[];
  expected: Expectations;
}

export class Weights {
  /** An object, since V8 then compares each key by its letters only once. */
  readonly places: Partial<Record<string, number>> = Object.create(null);
  readonly rows: Map<string, number[]>;
  readonly words: Set<string>;

  constructor(readonly file: WeightsFile) {
    for (const [place, key] of file.keys.entries()) this.places[key] = place;
    this.rows = new Map(Object.entries(file.features));
    this.words = new Set(file.words);
  }
}
