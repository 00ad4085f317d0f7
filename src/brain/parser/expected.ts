import { isWithin, overlaps } from "../../language/tokens.ts";
import type { Schema } from "../../schema/schema.ts";
import { keyOfName } from "./keys.ts";
import type { ReadClause } from "./parse.ts";
import type { Part } from "./reading.ts";
import { requestKey } from "./steps/frame.ts";
import { FILLER } from "./units.ts";

// The check in the other direction: if this reading were meant, would these words have been used? It tells when a
// known word has been passed over, as "reach" has in a plain list of hearings, or when a part rests on no word at all.

/** What lessons show of one word. A figure of 1 is as often as in any message. */
export interface Expectation {
  /** How often it is used whatever is meant. */
  anyway: number;
  /** How much more often with each idea. */
  with: Record<string, number>;
  /** Its mean `fitOf` in a right reading. */
  usual: number;
}

export type Expectations = Record<string, Expectation>;

/** A name or a figure, and an untaught field, count as their kind. */
function ideaOf({ role, field, value, source }: Part, schema: Schema): string[] {
  if (source === "earlier") return [];
  if (source === "page") return [source];
  const plain = (name: unknown): string => keyOfName(schema, name);
  return [`${role} ${plain(field)} ${source ?? (typeof value === "object" ? "range" : plain(value ?? ""))}`.trim()];
}

/** What a reading says, with its request first. */
export const ideasOf = ({ request, parts, follows, clause }: ReadClause): string[] => [
  ...new Set([
    requestKey(request),
    ...(follows ? ["follows"] : []),
    ...parts.flatMap((part) => [
      ...ideaOf(part, clause.vocabulary.schema),
      ...(part.mode && part.source !== "earlier" ? [part.mode] : []),
    ]),
  ]),
];

/** The words, and kinds of word, that a reading does not hold as a value. */
export function looseWords({ clause, parts }: ReadClause): string[] {
  const loose = clause.units.filter(
    (unit) =>
      !clause.isAside(unit) &&
      !parts.some(
        ({ source, span }) => span && (source === "text" ? overlaps(unit, span) : source && isWithin(unit, span)),
      ),
  );
  return loose.flatMap(({ words, kinds }) => [
    ...words.map((word) => `word ${word}`),
    ...(kinds[0] === FILLER ? [] : [`kind ${kinds.slice(0, 2)}`]),
  ]);
}

const oftenWith = (expectation: Omit<Expectation, "usual">, ideas: string[]): number =>
  ideas.reduce((sum, idea) => sum + (expectation.with[idea] ?? 0), expectation.anyway);

/** Above zero if these ideas make the word likelier. */
export const fitOf = (expectation: Omit<Expectation, "usual">, ideas: string[]): number =>
  Math.log(oftenWith(expectation, ideas));

/** How much less likely a reading makes a word than the word's lessons usually do. Undefined for a word that few have. */
export function shortfallOf(word: string, ideas: string[], expectations: Expectations): number | undefined {
  const its = expectations[`word ${word}`];
  return its && Math.max(0, its.usual - fitOf(its, ideas));
}

/** How well a reading accounts for its words, and its words for it, as signs of a size near 1. */
export function expectedSigns(read: ReadClause, expectations: Expectations): [sign: string, size: number][] {
  const ideas = ideasOf(read);
  const words = looseWords(read).map((word) => {
    const its = Object.hasOwn(expectations, word) ? expectations[word] : undefined;
    return { sort: word.slice(0, 4), its, fit: its ? fitOf(its, ideas) : 0 };
  });
  const bySort = ["word", "kind"].flatMap((sort): [string, number][] => {
    const some = words.filter((word) => word.sort === sort);
    const shortfalls = some.map(({ its, fit }) => Math.max(0, (its?.usual ?? 0) - fit));
    return [
      [`${sort}s fit`, some.reduce((sum, { fit }) => sum + fit / 4, 0)],
      [`${sort}s fall short`, shortfalls.reduce((sum, short) => sum + short / 4, 0)],
      [`worst ${sort}`, Math.max(0, ...shortfalls) / 3],
      [`new ${sort}s`, some.filter(({ its }) => !its).length / 2],
    ];
  });
  const supportOf = (idea: string): number =>
    words.reduce((sum, { its, fit }) => sum + ((its?.with[idea] ?? 0) / Math.exp(fit)) * Math.max(0, fit), 0);
  const unsupported = ideas
    .filter((idea) => !/ (anchor|text)$|^(page|follows)$/.test(idea))
    .map((idea, at): [string, number] => [`unsupported ${at ? "part" : "request"}`, Math.exp(-supportOf(idea))]);
  return [...bySort, ...unsupported];
}
