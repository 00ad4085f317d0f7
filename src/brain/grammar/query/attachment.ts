import type { Item } from "../reading.ts";
import type { Draft } from "./draft.ts";

const COPULAS = ["is", "are", "was", "were", "been", "hai"];
const RELATIVES = ["that", "which", "who", "where", "whose", "jo"];
const POSSESSIVES = ["ke", "ka", "ki", "wala", "and", "own", "sir", "madam", "ji", "maam"];

const modifies = (item: Item): boolean =>
  !item.noun &&
  Boolean(
    item.as("value") ||
      item.as("name") ||
      item.as("date") ||
      item.as("measure") ||
      item.as("verb") ||
      item.as("quantity") ||
      item.is("or", "me", "next", "last", "upcoming", "oldest", "latest", "largest", "earlier"),
  );

/** The noun that an item stands in front of: "open" in "open tax matters". */
export function nounAhead(item: Item): Item | undefined {
  for (let next = item.next; next; next = next.next) {
    if (!next.before.every((word) => POSSESSIVES.includes(word)) || (next.startsAClause && next.noun)) return undefined;
    if (next.noun) return next;
    if (!modifies(next)) return undefined;
  }
  return undefined;
}

/** The record types that an item may be saying something about, the likeliest first. */
export function hosts({ subject, relations }: Draft, item: Item): string[] {
  const behind: string[] = [];
  let isPredicate = false;
  let isRelative = false;
  for (let at: Item | undefined = item; at; at = at.prev) {
    if (behind.length === 0) {
      isPredicate ||= at.follows(...COPULAS);
      isRelative ||= at.follows(...RELATIVES);
    }
    const record = at.prev?.as("record")?.record;
    if (record) behind.push(record);
  }
  const first = isPredicate && !isRelative ? [subject.name] : [];
  const ahead = nounAhead(item)?.noun;
  return [
    ...new Set([
      ...(ahead ? [ahead] : []),
      ...first,
      ...behind,
      subject.name,
      ...relations.map(({ record }) => record),
    ]),
  ];
}

/** The open item nearest to `item` that passes, looking back before ahead. */
export function nearest({ reading }: Draft, item: Item, passes: (other: Item) => unknown): Item | undefined {
  const distance = ({ index }: Item): number =>
    Math.abs(reading.items.findIndex((one) => one.index === index) - reading.items.indexOf(item)) +
    (index > item.index ? 0.5 : 0);
  return reading.items.filter((other) => other !== item && passes(other)).sort((a, b) => distance(a) - distance(b))[0];
}
