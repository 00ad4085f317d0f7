import { stem } from "../../language/stem.ts";
import { nameWords, numberKey } from "../../language/words.ts";

// Text-search queries over the lexemes of migrations/030_search.sql.

export const lexeme = (firmId: number, tag: string, text: string): string =>
  `'${firmId}${tag}${[...text].slice(0, 200).join("").replace(/['\\]/g, "$&$&")}'`;

/** Each entry holds the spellings that one word may have. No words match nothing. */
export function allWords(firmId: number, spellings: string[][], tag = "w"): string {
  const clauses = spellings.map((words) => `(${words.map((word) => lexeme(firmId, tag, word)).join(" | ")})`);
  return clauses.join(" & ") || lexeme(firmId, tag, "");
}

export const wholeName = (firmId: number, words: string[]): string => lexeme(firmId, "k", words.join(""));
export const exactNumber = (firmId: number, text: string): string => lexeme(firmId, "n", numberKey(text));

/** A name whose last word, or a number, is still being typed. */
export function beginning(firmId: number, text: string): string {
  const words = nameWords(text).map((word) => lexeme(firmId, "w", word));
  return `${words.join(" & ")}:*${/\d/.test(text) ? ` | ${exactNumber(firmId, text)}:*` : ""}`;
}

/** For running text, where "copies" should find "copy". */
export function prose(firmId: number, text: string): string {
  const clauses = nameWords(text).map((word) => {
    const root = stem(word);
    return root.length < 4
      ? `(${[...new Set([word, root, `${root}s`, `${root}y`, `${root}ies`])].map((form) => lexeme(firmId, "w", form)).join(" | ")})`
      : `${lexeme(firmId, "w", root)}:*`;
  });
  return clauses.join(" & ") || lexeme(firmId, "w", "");
}

/** "Acme v Nalanda" names the parties, whether or not the title has a "v". */
export function significantWords(text: string): string[] {
  const words = nameWords(text);
  return words.filter((word, index) => word !== "v" || index === 0);
}
