import { type Expectation, type Expectations, fitOf } from "../src/brain/parser/expected.ts";

// Each idea of a reading gives rise to words at a rate of its own. Expectation-maximisation finds the rates.

/** A right reading, and the words that it does not hold as values. */
export interface Worded {
  ideas: string[];
  words: string[];
}

const ROUNDS = 8;
const FEWEST_USES = 3;
/** As if each idea had this many more lessons without the word, and each word this many more uses by chance. */
const [IDEA_DOUBT, WORD_DOUBT] = [5, 2];
/** An idea that accounts for fewer uses of a word is not kept. */
const FEWEST_ACCOUNTED = 0.7;
const ANYWAY = "";

const rounded = (value: number): number => Number(value.toPrecision(2));

export function expectations(lessons: Worded[]): Expectations {
  const sizes = new Map([[ANYWAY, lessons.length]]);
  const uses = new Map<string, string[][]>();
  for (const { ideas, words } of lessons) {
    for (const idea of ideas) sizes.set(idea, (sizes.get(idea) ?? 0) + 1);
    for (const word of words) (uses.get(word) ?? uses.set(word, []).get(word))?.push(ideas);
  }
  const rateOf = (idea: string, accounted: number): number => accounted / ((sizes.get(idea) ?? 0) + IDEA_DOUBT);

  function expectationOf(its: string[][]): Expectation {
    const accounted = accountFor(its, rateOf);
    const kept = [...accounted].filter(([idea, count]) => idea !== ANYWAY && count >= FEWEST_ACCOUNTED);
    const left = kept.reduce((sum, [, count]) => sum - count, its.length);
    const scale = lessons.length / (its.length + WORD_DOUBT);
    const found = {
      anyway: rounded((left + WORD_DOUBT) / (its.length + WORD_DOUBT) + 0.01),
      with: Object.fromEntries(kept.map(([idea, count]) => [idea, rounded(rateOf(idea, count) * scale)])),
    };
    return { ...found, usual: rounded(its.reduce((sum, ideas) => sum + fitOf(found, ideas), 0) / its.length) };
  }
  return Object.fromEntries(
    [...uses].flatMap(([word, its]) => (its.length >= FEWEST_USES ? [[word, expectationOf(its)]] : [])),
  );
}

/** How many of a word's uses each idea accounts for. */
function accountFor(uses: string[][], rateOf: (idea: string, accounted: number) => number): Map<string, number> {
  let accounted: Map<string, number> | undefined;
  for (let round = 0; round < ROUNDS; round++) {
    const next = new Map<string, number>();
    for (const use of uses) {
      const ideas = [ANYWAY, ...use];
      const rates = ideas.map((idea) => (accounted ? rateOf(idea, accounted.get(idea) ?? 0) : 1));
      const all = rates.reduce((sum, rate) => sum + rate, 0);
      for (const [at, idea] of ideas.entries()) next.set(idea, (next.get(idea) ?? 0) + (rates[at] ?? 0) / all);
    }
    accounted = next;
  }
  return accounted ?? new Map();
}
