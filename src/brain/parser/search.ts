import type { Choose, Option } from "./choice.ts";
import type { Weights } from "./weights.ts";

export interface Ranked<Result> {
  result: Result;
  chance: number;
}

interface Start {
  /** The option to take at each of the first choices. After those, the likeliest is taken. */
  picks: number[];
  /** No result that starts so is likelier than this. */
  most: number;
}

const FEWEST_RUNS = 4;
const MOST_RUNS = 14;
/** A result this much less likely than the best is not worth offering. */
const LEAST_SHARE = 0.01;

/** The likeliest results of a program that makes choices. Each run departs from an earlier one at a single choice. */
export function search<Result>(weights: Weights, run: (choose: Choose) => Result): Ranked<Result>[] {
  const found: Ranked<Result>[] = [];
  const waiting: Start[] = [{ picks: [], most: 1 }];
  let best = 0;
  while (found.length < MOST_RUNS) {
    const start = waiting.sort((a, b) => a.most - b.most).pop();
    if (!start || (found.length >= FEWEST_RUNS && start.most < best * LEAST_SHARE)) break;
    const picks: number[] = [];
    let chance = start.most;
    const result = run(<Value>(options: Option<Value>[]): Value => {
      let pick = start.picks[picks.length];
      if (pick === undefined) {
        const chances = weights.chances(options);
        const most = Math.max(...chances);
        pick = chances.indexOf(most);
        for (const [other, its] of chances.entries())
          if (other !== pick && its > most * LEAST_SHARE * 0.1)
            waiting.push({ picks: [...picks, other], most: chance * its });
        chance *= most;
      }
      picks.push(pick);
      return (options[pick] as Option<Value>).result;
    });
    found.push({ result, chance });
    best = Math.max(best, chance);
  }
  return found.sort((a, b) => b.chance - a.chance);
}
