import { PROCEEDINGS } from "../../language/english/naming.ts";
import { ALIASES } from "../../language/english/respellings.ts";
import { isLink, memberOf } from "../../language/vocabulary.ts";
import { nameWords } from "../../language/words.ts";
import { lexeme } from "./lexemes.ts";

// A record as people name it in passing: "the Acme arbitration", "arb p 285/23", "129".

const isProceeding = memberOf(PROCEEDINGS);
const isDigits = (piece = ""): boolean => /^\d+$/.test(piece);
const withoutZeros = (piece: string): string => piece.replace(/^0+(?=\d+$)/, "");

/** For a number given by its last digits alone. */
export function endingQueries(firmId: number, text: string): string[] {
  const [only = "", ...more] = nameWords(text).filter((word) => !isLink(word));
  return isDigits(only) && more.length === 0 ? [lexeme(firmId, "e", withoutZeros(only))] : [];
}

/** Text-search queries for the records that hold every clue, the strictest first. */
export function clueQueries(firmId: number, text: string): string[] {
  const words = nameWords(text).filter((word) => !isLink(word));
  const telling = words.filter((word) => !isProceeding(word));
  const attempts = telling.length < words.length ? [words, telling] : [words];
  return attempts.filter((some) => some.length > 0).map((some) => allClues(firmId, some));
}

function allClues(firmId: number, words: string[]): string {
  const word = (text: string): string => lexeme(firmId, "w", text);
  const clue = (text: string): string => lexeme(firmId, "c", text);
  const pieces = words.flatMap((one) => (/^[a-z]+\d+$/.test(one) ? one.split(/(?<=\D)(?=\d)/) : one));
  const clauses = pieces.map((piece, at) => {
    const before = pieces[at - 1] ?? "";
    const inFull = Object.hasOwn(ALIASES, piece)
      ? ` | ${ALIASES[piece]
          ?.split(" ")
          .map((one) => `(${word(one)} | ${clue(one)})`)
          .join(" & ")}`
      : "";
    // A number and its year must be of one number, and not pieces of two.
    return isDigits(piece) && isDigits(before)
      ? `(${clue(`${withoutZeros(before)}-${withoutZeros(piece)}`)} | ${word(before)} & ${word(piece)})`
      : `(${word(piece)} | ${word(`${piece}s`)} | ${clue(withoutZeros(piece))}${inFull})`;
  });
  return clauses.join(" & ");
}
