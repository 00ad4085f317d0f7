import { stem as porter } from "porter2";
import { IRREGULAR } from "../../language/english/irregular.ts";
import { splitWords } from "../../language/words.ts";

const FAMILIES = IRREGULAR.split(",").map((family) => family.trim().split(" "));
const BASES = new Map(FAMILIES.flatMap(([base = "", ...forms]) => forms.map((form) => [form, base])));

function stemOf(word: string): string {
  return /^[a-z]+$/.test(word) ? porter(BASES.get(word) ?? word.replace(/iz(?=e|ing|ation)/, "is")) : word;
}

const IRREGULAR_FORMS = new Map(FAMILIES.map(([base = "", ...forms]) => [stemOf(base), forms]));

export const keysOf = (text: string): string[] => splitWords(text).map(({ key }) => key);

export const stemsOf = (text: string): string[] => keysOf(text).map(stemOf);

/** A phrase as it is compared. */
export const phraseOf = (keys: string[]): string => keys.map(stemOf).join(" ");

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
export function spellingsOf(word: string): { prefix?: string; forms: string[] } {
  const stem = stemOf(word);
  if (!/^[a-z]+$/.test(stem)) return { forms: [word] };
  const irregular = IRREGULAR_FORMS.get(stem) ?? [];
  const root = stem.replace(/(?:[ei]|(?<=b)l)$/, "");
  if (root.length >= SHORTEST_PREFIX) return { prefix: root.replace(/(?<=.{4}i)s$/, ""), forms: irregular };
  const forms = [root, stem, root + root.slice(-1)].flatMap((start) => INFLECTIONS.map((end) => start + end));
  return { forms: [...new Set([word, ...irregular, ...forms.filter((form) => stemOf(form) === stem)])] };
}
