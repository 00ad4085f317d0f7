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
  actually anyone btw check dear exactly forget forgot forgotten hello hey hi idea kindly madam maam okay ok plz quick quickly sir
  sorry thank thanks urgent urgently wanted wondering
  aap abhi accha achha apna apne arre aur baare bare bata batana batao bataiye bataya bhai bhi bola dekh dekho dena diya ek gaya gayi
  hamara hamare ho hoga hua hui isme ispe iska iske iski ji jara kab kaha kahan kaise kar karo kaun kaunsa kaunsi kin kis kisi kiska
  kisko kisne kitna kitne kitni kiya koi kon kuch kyun likha liye me mujhe na naam nahi pata raha rahi tha thi toh unka uska uske
  uski wala wale wali woh yaad yaar ye yeh zara`.split(/\s+/),
);

/** The words of a question that a passage could hold. `known` names the record, which its notes need not name again. */
export function termsOf(question: string, known = ""): string[] {
  const seen = new Set(nameWords(known).map(stem));
  const isTelling = (word: string): boolean => !isFunctionWord(word) && !ASKING.has(word) && !/^[a-z]$/.test(word);
  return nameWords(question)
    .filter((word) => isTelling(word) && !seen.has(stem(word)) && seen.add(stem(word)))
    .slice(0, MOST_TERMS);
}

/** Where a clause ends. The stop in "Mr. Shah" ends none. */
const BREAK = /(?<=[?!;,\n—]| - |(?<!\b[A-Z][a-z]{0,2})\. )/;
const ASKS = /\?|\b(who|whom|whose|what|which|when|where|why|how|whether|kaun|kya|kab|kahan|kis\w*|kitn[aei])\b/i;

/** A message less the clauses around its question: "The client is on the line. Who is the surety?" */
export const questionIn = (message: string): string =>
  message
    .split(BREAK)
    .filter((clause) => ASKS.test(clause))
    .join(" ");

const ENDINGS = "ation ement ator ment ance ate ant ing ion al ed ee er or e y".split(" ");
const SHORTEST_ROOT = 4;

/** Words that may be made from the same root: guarantor and guarantee, valuer and valuation. Most are no words at all. */
export function kinOf(word: string): string[] {
  const one = word.replace(/(?<![su])s$/, "");
  const ending = ENDINGS.find((end) => one.endsWith(end) && one.length - end.length >= SHORTEST_ROOT);
  const root = ending ? one.slice(0, -ending.length) : one;
  const kin = /^[a-z]+$/.test(root) && root.length >= SHORTEST_ROOT ? ENDINGS.map((end) => root + end) : [];
  return [word, ...kin.flatMap((form) => [form, `${form}s`])];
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
