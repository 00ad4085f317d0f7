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
  readonly places: Map<string, number>;
  readonly rows: Map<string, number[]>;
  readonly words: Set<string>;

  constructor(readonly file: WeightsFile) {
    this.places = new Map(file.keys.map((key, place) => [key, place]));
    this.rows = new Map(Object.entries(file.features));
    this.words = new Set(file.words);
  }
}
