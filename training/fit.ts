import { type Evidence, filledIn } from "../src/brain/parser/choice.ts";
import type { Made } from "../src/brain/parser/derive.ts";
import type { WeightsFile } from "../src/brain/parser/weights.ts";
import { Numbering } from "./numbering.ts";
import { Random } from "./random.ts";

// Logistic regression over the options of each choice, by AdaGrad.

const EPOCHS = 8;
/** Most weights are dropped here, to keep the file small. The rest then learn to do without them. */
const PRUNED_AT = 5;
const RATE = 0.18;
const DAMPING = 0.5;
/** Each feature is hidden this often, so that no reading rests on one word. */
const DROPOUT = 0.2;
/** A feature that fewer lessons have says nothing of other people's words. */
const FEWEST_LESSONS = 4;
const SMALLEST_STEP = 0.01;
const LEAST_WORTH = 0.2;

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
    const termOf = (key: string, its: Evidence): number => {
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
    for (const { options, pick, progress } of made) {
      choices.push(options.length, pick);
      for (const { terms: its } of options) {
        choices.push(its.length);
        for (const term of its) choices.push(termOf(term[0], filledIn(term[1], progress)));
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

  fit(examples: Packed[]): Pick<WeightsFile, "keys" | "features"> {
    const counts = this.counts(examples);
    const kept = [...this.features].filter(([, at]) => (counts[at] ?? 0) >= FEWEST_LESSONS);
    const rows = new Int32Array(this.features.size).fill(-1);
    for (const [row, [, at]] of kept.entries()) rows[at] = row * this.keys.size;

    const table = new Table(kept.length * this.keys.size);
    const random = new Random(1);
    for (let epoch = 0; epoch < EPOCHS; epoch++) {
      if (epoch === PRUNED_AT) table.prune();
      for (const example of random.shuffled(examples))
        table.learn(
          example,
          example.evidence.map((its) => rowsOf(its, rows, random)),
        );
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
    if (row >= 0 && !random.happens(DROPOUT)) found.push(row);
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

  learn({ terms, choices }: Packed, evidence: number[][]): void {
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
      if (Math.abs(step) < SMALLEST_STEP) continue;
      for (const row of evidence[terms[2 * term + 1] as number] as number[]) {
        const at = row + (terms[2 * term] as number);
        const square = (squares[at] as number) + step * step;
        squares[at] = square;
        weights[at] = (weights[at] as number) + (RATE * step) / Math.sqrt(square + DAMPING);
      }
    }
  }

  /** A small weight is still worth keeping if it is often used. One that is dropped takes no further step. */
  prune(): void {
    const { weights, squares } = this;
    for (let at = 0; at < weights.length; at++) {
      const weight = Math.abs(weights[at] as number);
      if (weight > 0 && weight * ((squares[at] as number) + DAMPING) ** 0.25 >= LEAST_WORTH) continue;
      weights[at] = 0;
      squares[at] = Number.POSITIVE_INFINITY;
    }
  }

  row(start: number, length: number): number[] {
    const packed: number[] = [];
    for (let key = 0; key < length; key++) {
      const hundredths = Math.round((this.weights[start + key] as number) * (1 - DROPOUT) * 100);
      if (hundredths !== 0) packed.push(key, hundredths);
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
