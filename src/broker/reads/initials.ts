import { isEnglish } from "../../language/english.ts";
import { splitWords } from "../../language/words.ts";

// Words and their initials, as PostgreSQL's regular expressions. Only the letters a to z go into one.

/** Initials may pass over these, as "NHAI" does, or take them in, as "LOD" does. */
const SMALL_WORDS = ["of", "and", "the", "for", "to", "in"];

export const BETWEEN_WORDS = `\\W+(?:(?:${SMALL_WORDS.join("|")})\\W+)*`;

/** A text's words. A short one may be initials if it is no English word, or stands out in capitals. */
export function abbreviable(typed: string): { key: string; isInitials: boolean }[] {
  const text = typed.replace(/\b(?:[a-z]\.)+[a-z]\b/gi, (dotted) => dotted.replaceAll(".", "").toUpperCase());
  const words = splitWords(text).filter(({ key }) => key !== "and");
  const isShouted = words.length > 1 && text === text.toUpperCase();
  return words.map(({ key, start, end }) => {
    const standsOut = !isShouted && /^[A-Z]{2,6}$/.test(text.slice(start, end));
    return { key, isInitials: /^[a-z]+$/.test(key) && (standsOut || (/^..{1,3}$/.test(key) && !isEnglish(key))) };
  });
}

/** Matches words that start with these letters in turn. */
export const spelledOut = (initials: string): string =>
  [...initials].map((letter) => `${letter}\\w*`).join(BETWEEN_WORDS);

/** Undefined where they would be too few to tell anything, or would spell a word. */
export function initialsOf(words: string[], least = 2): string | undefined {
  const initials = words.flatMap((word) => (SMALL_WORDS.includes(word) ? [] : word.charAt(0))).join("");
  return initials.length >= least && /^[a-z]+$/.test(initials) && !isEnglish(initials) ? initials : undefined;
}
