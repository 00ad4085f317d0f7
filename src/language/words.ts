/** A word of a text, as names are compared, with where it stands. */
export interface Word {
  key: string;
  start: number;
  end: number;
}

// These mirror `name_text` in migrations/030_search.sql.
const WORD = /(?:[^\0-/:-@[-`{-\u00bf\u0964\u0965\u2000-\u2bff\u3000-\u303f]|['\u2018\u2019`]|\u200c|\u200d)+/g;
const MESSRS = /(?<![a-z0-9])m\/s(?![a-z0-9])/gi;
const IGNORED = /[\u0300-\u036f]|\u200c|\u200d|['\u2018\u2019`](s(?![a-z0-9]))?/g;
const STROKED: Record<string, string> = { Ø: "o", ø: "o", Ł: "l", ł: "l", Đ: "d", đ: "d" };
const SPELLINGS = new Map([
  ["limited", "ltd"],
  ["private", "pvt"],
  ["company", "co"],
  ["corporation", "corp"],
  ["incorporated", "inc"],
  ["vs", "v"],
  ["versus", "v"],
]);

export const LEGAL_SUFFIXES = new Set(["ltd", "pvt", "co", "corp", "inc", "llp", "llc", "plc", "gmbh"]);

function keyOf(word: string): string {
  const folded = /^[a-z\d]+$/i.test(word) ? word.toLowerCase() : fold(word);
  return SPELLINGS.get(folded) ?? folded;
}

/** Latin accents go. Other marks stay, for they are vowels: राम is not रामा. */
function fold(word: string): string {
  return word
    .normalize("NFKD")
    .replace(/[ØøŁłĐđ]/g, (letter) => STROKED[letter] ?? letter)
    .replace(/[A-Z]/g, (letter) => letter.toLowerCase())
    .replace(IGNORED, "")
    .replace(/[\0-/:-`{-\x7f]/g, "");
}

export function splitWords(text: string): Word[] {
  return [...text.replace(MESSRS, "   ").matchAll(WORD)]
    .map(({ 0: word, index }) => ({ key: keyOf(word), start: index, end: index + word.length }))
    .filter(({ key }) => key !== "");
}

export const nameWords = (name: string): string[] =>
  splitWords(name)
    .map(({ key }) => key)
    .filter((key) => key !== "and");

/** "Neha B" is one of two Nehas. */
export const endsOnAnInitial = ([, initial = "", more]: string[]): boolean => /^[a-z]$/.test(initial) && !more;

/** The twin of `number_key` in SQL. */
export const numberKey = (number: string): string =>
  nameWords(number)
    .join(" ")
    .replace(/(?<=\d) (of )?(?=\d)/g, "-")
    .replaceAll(" ", "");
