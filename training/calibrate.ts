import { withConfidence } from "../src/brain/parser/rank.ts";
import type { Signs } from "../src/brain/parser/signs.ts";

/** What the parser made of a lesson that it was not fitted on. At most one candidate is right. */
export type Outcome = { signs: Signs; isRight: boolean }[];

const ROUNDS = 150;
const RATE = 0.25;
const SHRINKING = 2;

/** A candidate whose chance is this near the truth teaches nothing. */
const SMALLEST_ERROR = 0.002;

/** The weights of the signs, by which the right candidates are likeliest. */
export function calibrate(outcomes: Outcome[]): Signs {
  const weights: Signs = { chance: 1 };
  const squares: Signs = {};
  for (let round = 0; round < ROUNDS; round++) {
    const steps = new Map(Object.entries(weights).map(([sign, weight]) => [sign, -SHRINKING * weight]));
    for (const { signs, isRight, confidence } of outcomes.flatMap((candidates) => withConfidence(candidates, weights)))
      for (const sign in Math.abs(Number(isRight) - confidence) > SMALLEST_ERROR ? signs : {})
        steps.set(sign, (steps.get(sign) ?? 0) + (Number(isRight) - confidence) * (signs[sign] ?? 0));
    for (const [sign, step] of steps) {
      const square = (squares[sign] ?? 1) + step * step;
      squares[sign] = square;
      weights[sign] = (weights[sign] ?? 0) + (RATE * step) / Math.sqrt(square);
    }
  }
  return Object.fromEntries(
    Object.entries(weights)
      .sort()
      .map(([sign, weight]) => [sign, Math.round(weight * 100) / 100]),
  );
}
