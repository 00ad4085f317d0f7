import { type Evidence, type Option, type Progress, SETTING, SO_FAR, type Term } from "./choice.ts";
import type { Weights } from "./weights.ts";

/** An option that no lesson has met, such as a field added since the fit, starts this far behind. */
const UNTAUGHT = -400;
/** Once this many weights have been looked up for one evidence, it is cheaper to add up all its rows for every key. */
const MOST_LOOKUPS = 150;

interface Tally {
  rows: number[][];
  lookups: number;
  byPlace?: Int16Array;
}

/** Scores the options of one message, in hundredths. */
export class Scorer {
  private readonly tallies = new Map<Evidence, Tally>();

  constructor(private readonly weights: Weights) {}

  /** The chance that each option is the right one. */
  chances(options: Option<unknown>[], progress: Progress): number[] {
    const { places } = this.weights;
    const [setting, soFar] = [this.tallyOf(progress.setting), this.tallyOf(progress.soFar)];
    const scores = options.map(({ terms }) => {
      let total = 0;
      for (let at = 0; at < terms.length; at++) {
        const term = terms[at] as Term;
        const place = places[term[0]];
        const evidence = term[1];
        if (place === undefined) total += at === 0 ? UNTAUGHT : 0;
        else
          total += this.sum(
            place,
            evidence === SETTING ? setting : evidence === SO_FAR ? soFar : this.tallyOf(evidence),
          );
      }
      return total / 100;
    });
    return softmax(scores);
  }

  private tallyOf(evidence: Evidence): Tally {
    let tally = this.tallies.get(evidence);
    if (!tally) {
      const rows = evidence.map((feature) => this.weights.rows.get(feature)).filter((row) => row !== undefined);
      tally = { rows, lookups: 0 };
      this.tallies.set(evidence, tally);
    }
    return tally;
  }

  private sum(place: number, tally: Tally): number {
    tally.lookups += tally.rows.length;
    if (tally.lookups > MOST_LOOKUPS) tally.byPlace ??= addedUp(tally.rows, this.weights.file.keys.length);
    if (tally.byPlace) return tally.byPlace[place] as number;
    let sum = 0;
    for (const row of tally.rows) sum += weightIn(row, place);
    return sum;
  }
}

function addedUp(rows: number[][], places: number): Int16Array {
  const sums = new Int16Array(places);
  for (const row of rows)
    for (let at = 0; at < row.length; at += 2) {
      const place = row[at] as number;
      sums[place] = (sums[place] as number) + (row[at + 1] as number);
    }
  return sums;
}

function weightIn(row: number[], place: number): number {
  for (let from = 0, to = row.length / 2; from < to; ) {
    const middle = (from + to) >> 1;
    const its = row[2 * middle] as number;
    if (its === place) return row[2 * middle + 1] as number;
    if (its < place) from = middle + 1;
    else to = middle;
  }
  return 0;
}

export function softmax(scores: number[]): number[] {
  const most = Math.max(...scores);
  const powers = scores.map((score) => Math.exp(score - most));
  const all = powers.reduce((sum, power) => sum + power, 0);
  return powers.map((power) => power / all);
}
