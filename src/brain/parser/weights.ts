import type { Evidence, Option, Term } from "./choice.ts";
import type { Expectations } from "./expected.ts";

/** What training writes. */
export interface WeightsFile {
  keys: string[];
  /** For each feature: a key's place in `keys`, then its weight in hundredths, and so on. */
  features: Record<string, number[]>;
  /** The weight of each sign that a reading is right. */
  confidence: Record<string, number>;
  /** The words that lessons hold often enough for their weights to mean something. */
  words: string[];
  expected: Expectations;
}

/** An option that no lesson has met, such as a field added since the fit, starts this far behind. */
const UNTAUGHT = -4;

export class Weights {
  private readonly keys: Map<string, number>;
  private readonly rows = new Map<string, Map<number, number>>();
  private readonly rowsOf = new WeakMap<Evidence, Map<number, number>[]>();
  private readonly scores = new WeakMap<Term[], number>();
  private readonly settled = new WeakMap<Option<unknown>[], number[]>();
  readonly words: Set<string>;

  constructor(readonly file: WeightsFile) {
    this.keys = new Map(file.keys.map((key, place) => [key, place]));
    this.words = new Set(file.words);
  }

  hasMet(feature: string): boolean {
    return Object.hasOwn(this.file.features, feature);
  }

  /** The chance that each option is the right one. */
  chances(options: Option<unknown>[]): number[] {
    let chances = this.settled.get(options);
    if (!chances) {
      chances = softmax(options.map(({ terms, more }) => this.scoreOf(terms) + (more ? this.total(more) : 0)));
      this.settled.set(options, chances);
    }
    return chances;
  }

  private scoreOf(terms: Term[]): number {
    let score = this.scores.get(terms);
    if (score === undefined) {
      const [key] = terms[0] ?? [];
      score = this.total(terms) + (key === undefined || this.keys.has(key) ? 0 : UNTAUGHT);
      this.scores.set(terms, score);
    }
    return score;
  }

  private total(terms: Term[]): number {
    let total = 0;
    for (const [key, evidence] of terms) total += this.sum(key, evidence);
    return total;
  }

  private sum(key: string, evidence: Evidence): number {
    const place = this.keys.get(key);
    if (place === undefined || evidence.length === 0) return 0;
    let rows = this.rowsOf.get(evidence);
    if (!rows) {
      rows = evidence.map((feature) => this.row(feature)).filter((row) => row !== undefined);
      this.rowsOf.set(evidence, rows);
    }
    let sum = 0;
    for (const row of rows) sum += row.get(place) ?? 0;
    return sum;
  }

  private row(feature: string): Map<number, number> | undefined {
    const known = this.rows.get(feature);
    if (known || !this.hasMet(feature)) return known;
    const packed = this.file.features[feature] ?? [];
    const row = new Map<number, number>();
    for (let at = 0; at < packed.length; at += 2) row.set(packed[at] ?? 0, (packed[at + 1] ?? 0) / 100);
    this.rows.set(feature, row);
    return row;
  }
}

export function softmax(scores: number[]): number[] {
  const most = Math.max(...scores);
  const powers = scores.map((score) => Math.exp(score - most));
  const all = powers.reduce((sum, power) => sum + power, 0);
  return powers.map((power) => power / all);
}
