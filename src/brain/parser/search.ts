import type { Choose, Option, Progress } from "./choice.ts";
import type { Scorer } from "./scorer.ts";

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

/**
 * The likeliest results of a program that makes choices. Each run departs from an earlier one at a single choice.
 * If what has been found `isEnough`, it looks for no unlikely ones.
 */
export function search<Result>(
  scorer: Scorer,
  run: (choose: Choose) => Result,
  isEnough: (found: Ranked<Result>[]) => boolean = () => false,
): Ranked<Result>[] {
  const found: Ranked<Result>[] = [];
  const waiting: Start[] = [{ picks: [], most: 1 }];
  while (found.length < MOST_RUNS) {
    const start = waiting.sort((a, b) => a.most - b.most).pop();
    const best = found[0]?.chance ?? 0;
    if (!start || (start.most < best * LEAST_SHARE && (found.length >= FEWEST_RUNS || isEnough(found)))) break;
    const picks: number[] = [];
    let chance = start.most;
    const result = run(<Value>(options: Option<Value>[], progress: Progress): Value => {
      let pick = start.picks[picks.length];
      if (pick === undefined) {
        const chances = scorer.chances(options, progress);
        const most = Math.max(...chances);
        pick = chances.indexOf(most);
        chances.forEach((its, other) => {
          if (other !== pick && its > most * LEAST_SHARE * 0.1)
            waiting.push({ picks: [...picks, other], most: chance * its });
        });
        chance *= most;
      }
      picks.push(pick);
      return (options[pick] as Option<Value>).result;
    });
    found.push({ result, chance });
    found.sort((a, b) => b.chance - a.chance);
  }
  return found;
}
