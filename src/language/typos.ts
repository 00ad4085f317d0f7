import { distance } from "fastest-levenshtein";

const squeeze = (word: string): string => word.replace(/(.)\1+/g, "$1");
const consonants = (word: string): string => squeeze(word.replace(/[aeiouy]/g, ""));
const sorted = (word: string): string => [...word].sort().join("");

/**
 * Whether `typed` is a slip for `word`: letters swapped, dropped or doubled, or a wrong vowel. Another consonant is
 * more often another word (appeal, appear), so it counts only in long ones.
 */
export function isTypoOf(typed: string, word: string): boolean {
  if (typed.length < 4 || word.length < 5 || typed[0] !== word[0] || Math.abs(typed.length - word.length) > 2)
    return false;
  const edits = distance(typed, word);
  if (edits > 2) return false;
  if (squeeze(typed) === squeeze(word) || sorted(typed) === sorted(word)) return true;
  if (edits === 1 && (typed.length < word.length || word.length >= 8)) return true;
  return consonants(typed) === consonants(word) && word.length >= (edits === 1 ? 6 : 8);
}

export function correct(typed: string, words: Iterable<string>): string | undefined {
  if (!/^[a-z]+$/.test(typed)) return undefined;
  return [...words].filter((word) => isTypoOf(typed, word)).sort((a, b) => distance(typed, a) - distance(typed, b))[0];
}
