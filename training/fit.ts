import type { Evidence } from "../src/brain/parser/choice.ts";
import type { Made } from "../src/brain/parser/derive.ts";
import type { WeightsFile } from "../src/brain/parser/weights.ts";
import { Random } from "./random.ts";

// Logistic regression over the options of each choice, by AdaGrad.

export const SETTINGS = {
  epochs: Number(process.env.EPOCHS ?? 6),
  rate: Number(process.env.RATE ?? 0.2),
  /** Each feature is hidden this often, so that no reading rests on one word. */
  dropout: Number(process.env.DROP ?? 0.2),
  /** A feature seen in fewer lessons says nothing of other people's words. */
  fewestLessons: Number(process.env.FEW ?? 3),
  smallestStep: Number(process.env.STEP ?? 0.01),
  smallestWeight: Number(process.env.PRUNE ?? 0.1),
  /** The words anywhere in a clause tell less than those beside a value, and are many more. */
  distantRate: 1,
  damping: Number(process.env.DAMP ?? 0.5),
};

const DISTANT = /^w /;

class Numbering extends Map<string, number> {
  of(name: string): number {
    return this.get(name) ?? this.set(name, this.size).size - 1;
  }
}

/** One example's choices, as numbers. */
export interface Packed {
  /** Each evidence's features. */
  evidence: Int32Array[];
  /** Each distinct term, as its key and then its evidence. */
  terms: Int32Array;
  /** For each choice: how many options, which is right, and for each option how many terms and which. */
  choices: Int32Array;
}

export class Fitting {
  private readonly keys = new Numbering();
  private readonly features = new Numbering();

  pack(made: Made[]): Packed {
    const evidence = new Map<Evidence, { place: number; terms: Map<string, number> }>();
    const terms: number[] = [];
    const termOf = ([key, its]: readonly [string, Evidence]): number => {
      let known = evidence.get(its);
      if (!known) {
        known = { place: evidence.size, terms: new Map() };
        evidence.set(its, known);
      }
      let term = known.terms.get(key);
      if (term === undefined) {
        term = terms.push(this.keys.of(key), known.place) / 2 - 1;
        known.terms.set(key, term);
      }
      return term;
    };
    const choices: number[] = [];
    for (const { options, pick } of made) {
      choices.push(options.length, pick);
      for (const { terms: its, more = [] } of options) {
        choices.push(its.length + more.length);
        for (const term of its) choices.push(termOf(term));
        for (const term of more) choices.push(termOf(term));
      }
    }
    return {
      evidence: [...evidence.keys()].map((its) => new Int32Array(its.map((feature) => this.features.of(feature)))),
      terms: new Int32Array(terms),
      choices: new Int32Array(choices),
    };
  }

  /** For each feature, how many examples have it. */
  private counts(examples: Packed[]): Int32Array {
    const counts = new Int32Array(this.features.size);
    const last = new Int32Array(this.features.size).fill(-1);
    for (const [at, { evidence }] of examples.entries())
      for (const features of evidence)
        for (const feature of features) {
          if (last[feature] !== at) counts[feature] = (counts[feature] as number) + 1;
          last[feature] = at;
        }
    return counts;
  }

  /** `originals` are the examples that are no variant of another. */
  fit(examples: Packed[], originals: Packed[], tests: Packed[][] = []): Pick<WeightsFile, "keys" | "features"> {
    const [seen, inVariants] = [this.counts(originals), this.counts(examples)];
    const kept = [...this.features].filter(([, at]) => (seen[at] ?? 0) >= SETTINGS.fewestLessons || (inVariants[at] ?? 0) >= 4 * SETTINGS.fewestLessons);
    const rows = new Int32Array(this.features.size).fill(-1);
    for (const [row, [, at]] of kept.entries()) rows[at] = row * this.keys.size;

    const table = new Table(kept.length * this.keys.size);
    const distant = new Uint8Array(this.features.size);
    for (const [name, at] of kept) distant[at] = Number(DISTANT.test(name));
    const isDistant = (its: Int32Array): boolean => its.length > 1 && distant[its[1] as number] === 1;
    const random = new Random(1);
    for (let epoch = 0; epoch < SETTINGS.epochs; epoch++)
      for (const example of random.shuffled(examples)) table.learn(example, example.evidence.map((its) => rowsOf(its, rows, random)), example.evidence.map((its) => SETTINGS.rate * (isDistant(its) ? SETTINGS.distantRate : 1)));
    for (const test of tests) {
      const results = test.map((example) => table.judge(example, example.evidence.map((its) => [...its].map((f) => rows[f] as number).filter((row) => row >= 0))));
      console.log(`   exact ${((100 * results.filter(({ ok }) => ok).length) / test.length).toFixed(1)} loss ${(results.reduce((s, { loss }) => s + loss, 0) / test.length).toFixed(3)}`);
    }
    const features = kept.map(([name], row) => [name, table.row(row * this.keys.size, this.keys.size)] as const);
    return { keys: [...this.keys.keys()], features: Object.fromEntries(features.filter(([, row]) => row.length > 0)) };
  }
}

/** Where the table keeps each feature that is kept and, this time, not hidden. */
function rowsOf(features: Int32Array, rows: Int32Array, random: Random): number[] {
  const found: number[] = [];
  for (let at = 0; at < features.length; at++) {
    const row = rows[features[at] as number] as number;
    if (row >= 0 && !random.happens(SETTINGS.dropout)) found.push(row);
  }
  return found;
}

class Table {
  private readonly weights: Float32Array;
  private readonly squares: Float32Array;

  constructor(size: number) {
    this.weights = new Float32Array(size);
    this.squares = new Float32Array(size);
  }

  learn({ terms, choices }: Packed, evidence: number[][], rates: number[]): void {
    const { weights, squares } = this;
    const sums = new Float64Array(terms.length / 2);
    for (let term = 0; term < sums.length; term++) {
      const key = terms[2 * term] as number;
      const rows = evidence[terms[2 * term + 1] as number] as number[];
      let sum = 0;
      for (let at = 0; at < rows.length; at++) sum += weights[(rows[at] as number) + key] as number;
      sums[term] = sum;
    }
    const steps = stepsFor(choices, sums);
    for (let term = 0; term < steps.length; term++) {
      const step = steps[term] as number;
      if (Math.abs(step) < SETTINGS.smallestStep) continue;
      const rate = rates[terms[2 * term + 1] as number] as number;
      for (const row of evidence[terms[2 * term + 1] as number] as number[]) {
        const at = row + (terms[2 * term] as number);
        const square = (squares[at] as number) + step * step;
        squares[at] = square;
        weights[at] = (weights[at] as number) + (rate * step) / Math.sqrt(square + SETTINGS.damping);
      }
    }
  }

  judge({ terms, choices }: Packed, evidence: number[][]) {
    const sums = new Float64Array(terms.length / 2);
    for (let term = 0; term < sums.length; term++) for (const row of evidence[terms[2 * term + 1] as number] as number[]) { const w = (this.weights[row + (terms[2 * term] as number)] as number) * (1 - SETTINGS.dropout); if (Math.abs(w) >= SETTINGS.smallestWeight) sums[term] = (sums[term] as number) + w; }
    let [ok, loss] = [true, 0];
    for (let at = 0; at < choices.length; ) {
      const [count, pick] = [choices[at++] as number, choices[at++] as number];
      const powers = Array.from({ length: count }, () => { let score = 0; for (let left = choices[at++] as number; left > 0; left--) score += sums[choices[at++] as number] as number; return Math.exp(score); });
      ok &&= powers[pick] === Math.max(...powers);
      loss -= Math.log((powers[pick] as number) / powers.reduce((a, b) => a + b));
    }
    return { ok, loss };
  }

  row(start: number, length: number): number[] {
    const packed: number[] = [];
    for (let key = 0; key < length; key++) {
      const weight = (this.weights[start + key] as number) * (1 - SETTINGS.dropout);
      if (Math.abs(weight) >= SETTINGS.smallestWeight) packed.push(key, Math.round(weight * 100));
    }
    return packed;
  }
}

/** For each term, how far the right options' chances would rise with its weight. */
function stepsFor(choices: Int32Array, sums: Float64Array): Float64Array {
  const steps = new Float64Array(sums.length);
  const powers: number[] = [];
  for (let at = 0; at < choices.length; ) {
    const [count, pick] = [choices[at++] as number, choices[at++] as number];
    const start = at;
    let all = 0;
    for (let option = 0; option < count; option++) {
      let score = 0;
      for (let left = choices[at++] as number; left > 0; left--) score += sums[choices[at++] as number] as number;
      powers[option] = Math.exp(score);
      all += powers[option] as number;
    }
    at = start;
    for (let option = 0; option < count; option++) {
      const step = Number(option === pick) - (powers[option] as number) / all;
      for (let left = choices[at++] as number; left > 0; left--) {
        const term = choices[at++] as number;
        steps[term] = (steps[term] as number) + step;
      }
    }
  }
  return steps;
}
