import sql from "sql-template-tag";
import { inLatinLetters } from "../../language/hindi/script.ts";
import { LEGAL_SUFFIXES } from "../../language/words.ts";
import { KEEP_PLAN, type Transaction } from "../../store/database.ts";

/** The words of visible records in `source` that a typed word is, or is near. */
export type Spellings = (source: string, typed: string) => string[];

export async function findSpellings(
  tx: Transaction,
  words: string[],
  isSure: (word: string) => boolean,
): Promise<Spellings> {
  const typed = words.filter((word) => word.length <= 60 && !isOptional(word));
  // A name that is typed in Devanagari may be kept in Latin letters.
  const distinct = [...new Set([...typed, ...typed.filter((word) => !isSure(word)).map(inLatinLetters)])];
  if (distinct.length === 0) return () => [];
  const found = await tx.rows<{ typed: string; word: string; source: string }>(
    sql`
    select * from known_words(${distinct.filter(isSure)}::text[], ${distinct.filter((word) => !isSure(word))}::text[])`,
    KEEP_PLAN,
  );
  return (source, word) =>
    found
      .filter((row) => row.source === source && [word, inLatinLetters(word)].includes(row.typed))
      .map((row) => row.word);
}

/** A wrong suffix or initial leaves a name near: "Acme Ltd" for Acme Corp. */
export const isOptional = (word: string): boolean => LEGAL_SUFFIXES.has(word) || /^[a-z]$/.test(word);
