import { remembering } from "../remembering.ts";

// Hindi has no one spelling in Latin letters, and is typed in Devanagari too.

const pairs = (letters: string, sounds: string): [string, string][] =>
  [...letters].map((letter, at) => [letter, sounds.split(" ")[at] ?? ""]);

const CONSONANTS = new Map(
  pairs(
    "कखगघङचछजझञटठडढणतथदधनपफबभमयरलवशषसह",
    "k kh g gh n ch chh j jh n t th d dh n t th d dh n p f b bh m y r l v sh sh s h",
  ),
);
const VOWELS = new Map(pairs("अआइईउऊऋएऐओऔऑ०१२३४५६७८९", "a aa i i u u ri e ai o au o 0 1 2 3 4 5 6 7 8 9"));
const SIGNS = new Map([...pairs("ािीुूृेैोौॉ", "a i i u u ri e ai o au o"), ["्", ""]]);
const NASALS = "ंँ";

/** A word of Devanagari as it would be typed in Latin letters. Any other word is left as it is. */
export function inLatinLetters(word: string): string {
  const letters = [...word.replaceAll("़", "")];
  const sounds = letters.map((letter, at) => {
    const consonant = CONSONANTS.get(letter);
    if (consonant === undefined)
      return VOWELS.get(letter) ?? SIGNS.get(letter) ?? (NASALS.includes(letter) ? "n" : letter);
    const next = letters[at + 1];
    return next === undefined || SIGNS.has(next) ? consonant : `${consonant}a`;
  });
  return sounds.join("");
}

/** What the spellings of one word share: bataiye and batayiye, Hazari and हजारी. */
export const soundOf = remembering((word): string =>
  word
    .replace(/ph/g, "f")
    .replace(/c(?=[ei])/g, "s")
    .replace(/c(?!h)|q/g, "k")
    .replace(/w/g, "v")
    .replace(/z/g, "j")
    .replace(/^[aeiou]+/, "A")
    .replace(/(?<=.)[aeiouyh]/g, "")
    .replace(/(.)\1+/g, "$1"),
);

/** The same text with its digits in Latin ones, each in its place. */
export const withLatinDigits = (text: string): string => text.replace(/[०-९]/g, (digit) => VOWELS.get(digit) ?? digit);
