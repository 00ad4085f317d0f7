import type { Cue } from "../../../language/vocabulary/cues.ts";
import type { Item } from "../reading.ts";
import type { Condition, Draft } from "./draft.ts";
import { canBe } from "./spans.ts";
import { HINDI_OF } from "./words.ts";

const COPULAS = ["is", "are", "was", "were", "been", "hai"];
const RELATIVES = ["that", "which", "who", "where", "whose", "jo"];
/** Filler that does not end a noun phrase: "Sana madam ke open matters". */
const WITHIN_A_PHRASE = [...HINDI_OF, "wala", "and", "own", "sir", "madam", "ji", "maam"];
const MODIFYING_CUES: Cue[] = ["or", "me", "next", "last", "upcoming", "oldest", "latest", "largest", "earlier"];

const modifies = (item: Item): boolean =>
  canBe(item, "value", "name", "date", "measure", "verb", "quantity") || item.is(...MODIFYING_CUES);

/** The noun that an item stands in front of: "open" in "open tax matters". */
export function nounAhead({ next }: Item): Item | undefined {
  if (!next?.before.every((word) => WITHIN_A_PHRASE.includes(word))) return undefined;
  if (next.noun) return next.startsAClause ? undefined : next;
  return modifies(next) ? nounAhead(next) : undefined;
}

/** The record types that an item may be saying something about, the likeliest first. */
export function hosts({ subject, relations }: Draft, item: Item): string[] {
  const behind: string[] = [];
  const sinceLastRecord: Item[] = [];
  for (let at: Item | undefined = item; at; at = at.prev) {
    if (behind.length === 0) sinceLastRecord.push(at);
    const record = at.prev?.as("record")?.record;
    if (record) behind.push(record);
  }
  const isAfter = (words: string[]): boolean => sinceLastRecord.some((one) => one.follows(...words));
  // "Which tasks on tax matters are open?" speaks of the tasks, and "…matters that are open" of the matters.
  const predicated = isAfter(COPULAS) && !isAfter(RELATIVES) ? subject.name : undefined;
  const likeliest = [
    nounAhead(item)?.noun,
    predicated,
    ...behind,
    subject.name,
    ...relations.map(({ record }) => record),
  ];
  return [...new Set(likeliest.filter((record) => record !== undefined))];
}

/** The item nearest to `item` that passes, looking back before ahead. */
export function nearest({ reading: { items } }: Draft, item: Item, passes: (other: Item) => unknown): Item | undefined {
  const distance = (other: Item): number =>
    Math.abs(items.indexOf(other) - items.indexOf(item)) + (other.index > item.index ? 0.5 : 0);
  return items.filter((other) => other !== item && passes(other)).sort((a, b) => distance(a) - distance(b))[0];
}

/** The conditions that an item continues: Sana's, for the "Ravi" of "Sana or Ravi". */
export const conditionsBefore = ({ conditions }: Draft, { prev }: Item): Condition[] =>
  conditions.filter(({ item }) => item === prev || (prev?.is("or") && item === prev.prev));
