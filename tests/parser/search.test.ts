import fc from "fast-check";
import { expect, test } from "vitest";
import { type Choose, NOT_BEGUN } from "../../src/brain/parser/choice.ts";
import { Scorer, softmax } from "../../src/brain/parser/scorer.ts";
import { search } from "../../src/brain/parser/search.ts";
import { Weights } from "../../src/brain/parser/weights.ts";
import { runs } from "../properties/runs.ts";

/** Searches a program of independent choices, whose options have these weights in hundredths. */
function searched(choices: number[][]) {
  const keys = choices.flatMap((options, at) => options.map((_, option) => `${at} ${option}`));
  const features = { any: choices.flat().flatMap((weight, place) => [place, weight]) };
  const run = (choose: Choose) =>
    choices.map((options, at) =>
      choose(
        options.map((_, option) => ({ result: option, terms: [[`${at} ${option}`, ["any"]]], claims: [] })),
        NOT_BEGUN,
      ),
    );
  return search(new Scorer(new Weights({ keys, features, confidence: {}, words: [] })), run);
}

const chancesOf = (options: number[]) => softmax(options.map((weight) => weight / 100));
const programs = (options: number, choices: number, spread: number) =>
  fc.array(fc.array(fc.integer({ min: 0, max: spread }), { minLength: 1, maxLength: options }), { maxLength: choices });

test("a small program's results are all found, the likeliest first", () => {
  const all = (choices: number[][]) =>
    choices.reduce((so, options) => so.flatMap((chance) => chancesOf(options).map((its) => chance * its)), [1]);
  fc.assert(
    fc.property(programs(3, 2, 200), (choices) => {
      const expected = all(choices).sort((a, b) => b - a);
      expect(searched(choices).map(({ chance }) => chance)).toEqual(expected.map((one) => expect.closeTo(one, 9)));
    }),
    runs(100),
  );
});

test("a large program gives its best result first, each result once with its own chance, and stops", () => {
  fc.assert(
    fc.property(programs(5, 8, 900), (choices) => {
      const found = searched(choices);
      expect(found[0].chance).toBeCloseTo(
        choices.reduce((chance, options) => chance * Math.max(...chancesOf(options)), 1),
        9,
      );
      for (const { result, chance } of found)
        expect(chance).toBeCloseTo(
          result.reduce((product, option, at) => product * chancesOf(choices[at])[option], 1),
          9,
        );
      expect(new Set(found.map(({ result }) => result.join())).size).toBe(found.length);
      expect(found.length).toBeLessThanOrEqual(14);
    }),
    runs(100),
  );
});
