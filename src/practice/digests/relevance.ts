import { stem } from "../../language/stem.ts";
import { isFunctionWord } from "../../language/vocabulary.ts";
import { nameWords } from "../../language/words.ts";

// Which passages answer a question, by the words that they share with it.

const MOST_TERMS = 12;

/** They belong to the asking, and say nothing of what is asked about. */
const ASKING = new Set(
  `about after again also amount anything anywhere case cases date detail details ever file files find give got he her him his
  just know last matter matters mention mentioned mentioning mentions name names need note noted notes number one ones please pls
  proceedings recall record recorded remember remind said say says see she show some someone something still such tell than thats
  their them then these they think those till until up want whats when whether whos why write written wrote yet
  abhi batao bhi hua hui kab kahan kaun kin kis kisi kitna kitne koi me tha thi`.split(/\s+/),
);

/** The words of a question that a passage could hold. `known` names the record, which its notes need not name again. */
export function termsOf(question: string, known = ""): string[] {
  const seen = new Set(nameWords(known).map(stem));
  const isTelling = (word: string): boolean => !isFunctionWord(word) && !ASKING.has(word) && !/^[a-z]$/.test(word);
  return nameWords(question)
    .filter((word) => isTelling(word) && !seen.has(stem(word)) && seen.add(stem(word)))
    .slice(0, MOST_TERMS);
}

/** A word that is in fewer passages than one in this many tells no more for being rarer still. */
const RARE = 50;
/** Of the question's weight: what one word must pass, and what several must reach. */
const ENOUGH = { alone: 0.5, together: 0.4 };

/**
 * Those of the `eligible` passages that hold the most of the question, a rare word counting for more. There are none
 * when even the best holds too little of it. `hits` are all that hold any term, out of `total` passages.
 */
export function bestMatches<Hit extends { terms: number[] }>(
  hits: Hit[],
  termCount: number,
  total: number,
  eligible: (hit: Hit) => boolean,
): Hit[] {
  const weights = Array.from({ length: termCount }, (_, at) => {
    const holding = hits.filter(({ terms }) => terms.includes(at + 1)).length;
    return Math.log(1 + total / Math.max(holding, 1, total / RARE));
  });
  const weightOf = (holds: (place: number) => boolean): number =>
    weights.reduce((sum, weight, at) => sum + (holds(at + 1) ? weight : 0), 0);
  const whole = weightOf(() => true);
  const scored = hits
    .filter(eligible)
    .map((hit) => ({ hit, share: weightOf((place) => hit.terms.includes(place)) / whole }))
    .filter(({ hit, share }) => (hit.terms.length > 1 ? share >= ENOUGH.together : share > ENOUGH.alone));
  const best = scored.reduce((most, { share }) => Math.max(most, share), 0);
  return scored.filter(({ share }) => share === best).map(({ hit }) => hit);
}
