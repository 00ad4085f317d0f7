import { createHash } from "node:crypto";
import { quote } from "../../answers/format.ts";
import type { OwnSchema } from "../../contracts/own.ts";
import { type StoredTeaching, waysToSay } from "../../contracts/teaching.ts";
import { phraseKey } from "../../language/phrases.ts";
import { singular } from "../../language/vocabulary.ts";
import type { Declaration } from "../../schema/declaration.ts";
import { withOwn, withoutHidden } from "../../schema/own.ts";

// A host's words for what is built in are kept as taught words. The parser then reads the word that it was fitted on.

/** A random id never begins so. */
const FROM_A_FILE = "00000000-0000-4000-8000-";

export const isFromFile = ({ id }: StoredTeaching): boolean => id.startsWith(FROM_A_FILE);

const isPlural = (word: string): boolean => singular(word) !== word;
const pluralOf = (word: string): string =>
  isPlural(word) ? word : `${word.replace(/(?<=[^aeiou])y$/, "ie").replace(/(?<=s|x|z|ch|sh)$/, "e")}s`;

/** What Atlas calls the thing at a path, each with the host's ways to say that. Or else what is wrong with the path. */
function meaningsOf(builtIn: Declaration[], path: string, words: string[]): [string, string[]][] | string {
  const lacking = (noun: string, names: string[]): string =>
    `There is no such built-in ${noun}. There are: ${names.join(", ") || "none"}.`;
  const [recordName, fieldName, ...rest] = path.split(".");
  const record = builtIn.find(({ name }) => name === recordName);
  if (!record)
    return lacking(
      "record type",
      builtIn.map(({ name }) => name),
    );
  if (fieldName === undefined)
    return [
      [record.singular, words.filter((word) => !isPlural(word))],
      [record.plural, words.map(pluralOf)],
    ];
  const field = new Map(Object.entries(record.fields)).get(fieldName);
  if (!field) return lacking("field", Object.keys(record.fields));
  if (rest.length === 0) return [[field.label.toLowerCase(), words]];
  const options = new Map(field.type === "option" ? Object.entries(field.options) : []);
  const option = options.get(rest.join("."));
  return option ? [[option.label, words]] : lacking("option", [...options.keys()]);
}

/** The record types that a word names already. */
const typesCalled = (all: Declaration[], word: string): Declaration[] =>
  all.filter(({ singular, plural, words }) =>
    [singular, plural, ...words.split(",")].some(
      (known) => phraseKey(pluralOf(known.trim())) === phraseKey(pluralOf(word.toLowerCase())),
    ),
  );

/** `taught` is what the firm's admins have taught. A word with two meanings would have none, so that is a problem. */
export function teachingsFrom(
  given: Record<string, string[]>,
  builtIn: Declaration[],
  own: OwnSchema,
  taught: StoredTeaching[],
  problems: string[],
): StoredTeaching[] {
  const all = withOwn(builtIn, withoutHidden(own));
  const taken = new Map(taught.flatMap((one) => waysToSay(one).map((said) => [phraseKey(said), one.meaning])));
  return Object.entries(given).flatMap(([path, words]) => {
    const meanings = meaningsOf(builtIn, path, words);
    if (typeof meanings === "string") {
      problems.push(`words.${path}: ${meanings}`);
      return [];
    }
    // A taught word is read first, so it would take the other type's questions for its own.
    const meant = [
      path.split(".")[0],
      ...meanings.flatMap(([meaning]) => typesCalled(all, meaning).map(({ name }) => name)),
    ];
    for (const word of words) {
      const named = typesCalled(all, word);
      if (named[0] && !named.some(({ name }) => meant.includes(name)))
        problems.push(`words.${path}: ${quote(word)} is already a word for ${named[0].name}. Choose another.`);
    }
    return meanings.flatMap(([meaning, ways]) => {
      for (const said of ways) {
        const key = phraseKey(said);
        if (!key) problems.push(`words.${path}: ${quote(said)} holds no word.`);
        else if ((taken.get(key) ?? meaning) !== meaning)
          problems.push(`words.${path}: ${quote(said)} has another meaning, in this file or on the Teaching page.`);
        taken.set(key, meaning);
      }
      const [title, ...wordings] = new Set(ways);
      const id = FROM_A_FILE + createHash("sha256").update(`${path} ${meaning}`).digest("hex").slice(0, 12);
      return title ? { id, kind: "word" as const, title, wordings, meaning, needs: [] } : [];
    });
  });
}
