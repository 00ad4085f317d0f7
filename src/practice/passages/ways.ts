import { isEveryday } from "../../language/english.ts";
import { isFunctionWord } from "../../language/vocabulary.ts";
import { isWeighty } from "./telling.ts";
import { paraphrasesOf, respelt, synonymsOf } from "./thesaurus.ts";
import { kinOf, phraseOf } from "./words.ts";

/** Words that follow one another, and how sure a sign of a term they are. */
export interface Way {
  words: string[];
  stems: string[];
  phrase: string;
  weight: number;
}

const SURE = { kin: 0.75, synonym: 0.9, paraphrase: 0.84, part: 0.4, everyday: 0.85, sense: 0.95, respelt: 0.9 };

const wayOf = (words: string[], weight: number): Way => {
  const phrase = phraseOf(words);
  return { words, stems: phrase.split(" "), phrase, weight };
};

/** An everyday word, or one that is listed under many senses, is as likely to be there for another reason. */
function otherWay(words: string[], weight: number): Way {
  const senses = synonymsOf(words).filter((one) => one.join() === words.join()).length;
  const isCommon = words.length === 1 && words.every(isEveryday);
  return wayOf(words, weight * (isCommon ? SURE.everyday : 1) * SURE.sense ** Math.log2(1 + senses));
}

export const isListed = (words: string[]): boolean => synonymsOf(words).length + paraphrasesOf(words).length > 0;

/** As it was typed, and then the other ways to say it. */
export function waysOf(words: string[], further: string[][] = []): Way[] {
  const parts = words.length > 1 ? words.filter(isWeighty).map((part) => [part]) : [];
  const kinds: [string[][], number][] = [
    [words.length === 1 ? words.flatMap(kinOf).map((kin) => [kin]) : [], SURE.kin],
    [[...synonymsOf(words), ...further], SURE.synonym],
    [paraphrasesOf(words), SURE.paraphrase],
    [parts, SURE.part],
    [parts.flatMap(synonymsOf), SURE.part * SURE.synonym],
  ];
  const others = kinds
    // "Will" and "may" are on every page.
    .flatMap(([some, weight]) =>
      some.filter((one) => one.length > 1 || !one.every(isFunctionWord)).map((one) => otherWay(one, weight)),
    )
    .sort((one, other) => other.weight - one.weight);
  const meant = words.length === 1 && !isListed(words) ? respelt(words.join()) : undefined;
  const ifMisspelt = meant ? waysOf([meant]).map((way) => ({ ...way, weight: way.weight * SURE.respelt })) : [];
  const all = [wayOf(words, 1), ...others, ...ifMisspelt];
  return all.filter((way) => way === all.find(({ phrase }) => phrase === way.phrase));
}
