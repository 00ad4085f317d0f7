import { stem as porter } from "porter2";
import { splitWords } from "../../language/words.ts";
import { SYNONYMS } from "./synonyms.ts";

export const stemOf = (word: string): string =>
  /^[a-z]+$/.test(word) ? porter(word.replace(/iz(?=e|ing|ation)/, "is")) : word;

export const keysOf = (text: string): string[] => splitWords(text).map(({ key }) => key);

/** A phrase as it is compared. */
export const phraseOf = (keys: string[]): string => keys.map(stemOf).join(" ");

let related: Map<string, Map<string, string[]>> | undefined;

function readSynonyms(): NonNullable<typeof related> {
  const all: NonNullable<typeof related> = new Map();
  for (const line of SYNONYMS.split("\n").filter((one) => one && !one.startsWith("#"))) {
    const group = line.split(",").map((phrase) => [phraseOf(keysOf(phrase)), keysOf(phrase)] as const);
    for (const [phrase] of group) all.set(phrase, new Map([...(all.get(phrase) ?? []), ...group]));
  }
  return all;
}

/** The words of each other way to say a phrase. */
export function synonymsOf(keys: string[]): string[][] {
  related ??= readSynonyms();
  const phrase = phraseOf(keys);
  return [...(related.get(phrase) ?? [])].flatMap(([other, words]) => (other === phrase ? [] : [words]));
}

const ENDINGS = "ation ement ator ment ance ate ant ing ion al ed ee er or e y".split(" ");
const SHORTEST_ROOT = 4;

/** Words that may share a root which stemming does not find: valuer and valuation. Most are no words at all. */
export function kinOf(word: string): string[] {
  const one = word.replace(/(?<![su])s$/, "");
  const ending = ENDINGS.find((end) => one.endsWith(end) && one.length - end.length >= SHORTEST_ROOT);
  const root = ending ? one.slice(0, -ending.length) : one;
  return /^[a-z]+$/.test(root) && root.length >= SHORTEST_ROOT ? ["", ...ENDINGS].map((end) => root + end) : [];
}

const INFLECTIONS = [
  "",
  ...`s e es ed ing ings y ies ied ly ely al als ment ments ement er ers ion ions able ful`.split(" "),
];
const SHORTEST_PREFIX = 5;

/** How the index, which holds words as they are written, finds all those with this word's stem. */
export function spellingsOf(word: string): { prefix: string } | { forms: string[] } {
  const stem = stemOf(word);
  if (!/^[a-z]+$/.test(stem)) return { forms: [word] };
  const root = stem.replace(/(?:[ei]|(?<=b)l)$/, "");
  if (root.length >= SHORTEST_PREFIX) return { prefix: root.replace(/(?<=.{4}i)s$/, "") };
  const forms = [root, stem, root + root.slice(-1)].flatMap((start) => INFLECTIONS.map((end) => start + end));
  return { forms: [...new Set([word, ...forms.filter((form) => stemOf(form) === stem)])] };
}
