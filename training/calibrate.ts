import { softmax } from "../src/brain/parser/scorer.ts";
import type { Signs } from "../src/brain/parser/signs.ts";
import { Numbering } from "./numbering.ts";

/** What the parser made of a lesson that it was not fitted on. At most one candidate is right. */
export type Outcome = { signs: Signs; isRight: boolean }[];

const ROUNDS = 300;
const RATE = 0.25;
const SHRINKING = 4;
/** These never tell for a reading, as they would where a rare request happens to come with much small talk. */
const AGAINST = /fall short|worst|unspent|passes over an email/;

/** The weights of the signs, by which the right candidates are likeliest. */
export function calibrate(outcomes: Outcome[]): Signs {
  const names = new Numbering();
  const packed = outcomes.map((candidates) =>
    candidates.map(({ signs, isRight }) => ({
      places: Object.keys(signs).map((sign) => names.of(sign)),
      sizes: Object.values(signs),
      isRight,
    })),
  );
  const weights = [...names.keys()].map((sign) => Number(sign === "chance"));
  const tellsAgainst = [...names.keys()].map((sign) => AGAINST.test(sign));
  const squares = weights.map(() => 1);
  for (let round = 0; round < ROUNDS; round++) {
    const steps = weights.map((weight) => -SHRINKING * weight);
    for (const candidates of packed) {
      const scores = candidates.map(({ places, sizes }) =>
        places.reduce((sum, place, at) => sum + (weights[place] as number) * (sizes[at] as number), 0),
      );
      const chances = softmax([...scores, 0]);
      for (const [which, { places, sizes, isRight }] of candidates.entries()) {
        const error = Number(isRight) - (chances[which] as number);
        places.forEach((place, at) => {
          steps[place] = (steps[place] as number) + error * (sizes[at] as number);
        });
      }
    }
    for (const [place, step] of steps.entries()) {
      const square = (squares[place] as number) + step * step;
      squares[place] = square;
      const weight = (weights[place] as number) + (RATE * step) / Math.sqrt(square);
      weights[place] = tellsAgainst[place] ? Math.min(weight, 0) : weight;
    }
  }
  return Object.fromEntries(
    [...names].sort().map(([sign, place]) => [sign, Math.round((weights[place] ?? 0) * 100) / 100]),
  );
}
