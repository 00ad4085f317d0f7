import type { Report, Tally } from "./report.ts";
import type { Floor, QuestionSet } from "./sets.ts";

/** Where the turns fall short of these percentages. */
export function belowPercent(tally: Tally, percent: Floor): string[] {
  const share = (part: number): number => (tally.turns * part) / 100;
  return below(tally, { right: Math.ceil(share(percent.right)), wrong: Math.floor(share(percent.wrong)) });
}

/** Where each set falls short of its own floor or, if it has none, of these percentages. */
export const belowFloors = (
  { by_set }: Pick<Report, "by_set">,
  sets: Pick<QuestionSet, "name" | "floor">[],
  percent: Floor,
): string[] =>
  Object.entries(by_set).flatMap(([name, tally]) => {
    const floor = sets.find((set) => set.name === name)?.floor;
    return (floor ? below(tally, floor) : belowPercent(tally, percent)).map((shortfall) => `${name}: ${shortfall}`);
  });

const below = ({ right, wrong, leak }: Tally, floor: Floor): string[] => [
  ...(right < floor.right ? [`${right} right, and at least ${floor.right} must be`] : []),
  ...(wrong > floor.wrong ? [`${wrong} wrong, and at most ${floor.wrong} may be`] : []),
  ...(leak > 0 ? [`${leak} leaked, and none may`] : []),
];
