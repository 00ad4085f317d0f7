import { closest, distance } from "fastest-levenshtein";
import { isEnglish } from "../../language/english.ts";
import { PARAPHRASES } from "./paraphrases.ts";
import { SYNONYMS } from "./synonyms.ts";
import { keysOf, phraseOf } from "./words.ts";

/** Gives the words of each other way to say a phrase. */
type LookUp = (keys: string[]) => string[][];

const phrasesIn = (list: string): string[][] => list.split(",").map(keysOf);

/** A line with no `>` leads from each of its phrases to all the others. */
function lookUpIn(lines: string): LookUp {
  let leads: Map<string, string[][]> | undefined;
  function read(): Map<string, string[][]> {
    const all = new Map<string, string[][]>();
    for (const line of lines.split("\n").filter((one) => one && !one.startsWith("#"))) {
      const [from = [], to = from] = line.split(">").map(phrasesIn);
      for (const phrase of new Set(from.map(phraseOf))) all.set(phrase, [...(all.get(phrase) ?? []), ...to]);
    }
    return all;
  }
  return (keys) => {
    leads ??= read();
    return leads.get(phraseOf(keys)) ?? [];
  };
}

export const synonymsOf = lookUpIn(SYNONYMS);
export const paraphrasesOf = lookUpIn(PARAPHRASES);

const SHORTEST_MISSPELT = 6;
let vocabulary: string[] | undefined;

/** The listed word that a word which is not English misses by one letter. */
export function respelt(word: string): string | undefined {
  if (word.length < SHORTEST_MISSPELT || isEnglish(word)) return undefined;
  vocabulary ??= [...new Set(keysOf(SYNONYMS + PARAPHRASES))];
  const near = closest(word, vocabulary);
  return distance(word, near) === 1 && near[0] === word[0] ? near : undefined;
}
