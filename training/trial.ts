import { derive } from "../src/brain/parser/derive.ts";
import { gistOf } from "../src/brain/parser/gist.ts";
import { rank, withConfidence } from "../src/brain/parser/rank.ts";
import type { Signs } from "../src/brain/parser/signs.ts";
import type { Weights } from "../src/brain/parser/weights.ts";
import { type Example, study } from "./examples.ts";
import { worldOf } from "./worlds.ts";

/** What the parser makes of a lesson that it was not fitted on. */
export interface Tried {
  example: Example;
  wanted: string;
  candidates: { gist: string; signs: Signs; isRight: boolean }[];
}

export function tryOut(example: Example, weights: Weights): Tried | undefined {
  const studied = study(example);
  if (!studied) return undefined;
  const { schema, catalog } = worldOf(example);
  // The grammar adds some parts with no choice.
  const { read, missing } = derive(studied.utterance, studied.known);
  const wanted = gistOf(missing.length > 0 ? studied.known : read, schema, example.context.today);
  const ranked = rank(studied.utterance, catalog, weights);
  return { example, wanted, candidates: ranked.map(({ gist, signs }) => ({ gist, signs, isRight: gist === wanted })) };
}

const MARGINS = [0.5, 0.6, 0.7, 0.8, 0.9];
const isRefusal = (gist: string): boolean => gist.startsWith("refuse");

/** How often the first reading is right and, at each margin, how many turns would be right and wrong. */
export function summarise(tried: Tried[], confidence: Signs): string {
  const firsts = tried.map(({ wanted, candidates }) => ({ wanted, best: withConfidence(candidates, confidence)[0] }));
  const share = (count: number): string => `${((100 * count) / tried.length).toFixed(1)}%`;
  const margins = MARGINS.map((least) => {
    const answered = firsts.filter(({ best }) => best && !isRefusal(best.gist) && best.confidence >= least);
    const right = firsts.filter((one) => (answered.includes(one) ? one.best?.isRight : isRefusal(one.wanted)));
    return `${least}: ${share(right.length)}, ${share(answered.filter(({ best }) => !best?.isRight).length)}`;
  });
  return `${tried.length} lessons, ${share(firsts.filter(({ best }) => best?.isRight).length)} first. Right and wrong from ${margins.join("; ")}`;
}

export const misreadings = (tried: Tried[], confidence: Signs): string[] =>
  tried.flatMap(({ example: { firm, lesson }, wanted, candidates }) => {
    const [best] = withConfidence(candidates, confidence);
    return best?.isRight
      ? []
      : `MISREAD ${firm} ${best?.confidence.toFixed(2)} ${lesson.say}\n    want ${wanted}\n    got  ${best?.gist}`;
  });
