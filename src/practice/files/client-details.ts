import { type Entry, nameKey } from "../../files/import/resolve/directory.ts";
import type { Facet, Group } from "../../files/import/resolve/group.ts";
import type { Values } from "../../files/tables.ts";
import { LEGAL_SUFFIXES, nameWords } from "../../language/words.ts";

/** How each detail is compared. Where two clients of one name differ in any, they are two. */
const DETAILS = {
  city: nameKey,
  email: (text: string) => text.toLowerCase(),
  phone: (text: string) => text.replace(/\D/g, "").slice(-10),
};
type Detail = keyof typeof DETAILS;
const ALL = Object.keys(DETAILS) as Detail[];

export const detailKey = (field: Detail, client: Values): string =>
  client[field] ? DETAILS[field](client[field]) : "";

/** A company has many people to write to and to call. */
const telling = ({ name }: Values): Detail[] =>
  nameWords(name ?? "").some((word) => LEGAL_SUFFIXES.has(word)) ? ["city"] : ALL;

export function compare(one: Values, other: Values): { agreeing: number; conflicting: number } {
  const given = ALL.filter((field) => one[field] && other[field]);
  const differing = given.filter((field) => detailKey(field, one) !== detailKey(field, other));
  const conflicting = differing.length && telling(one).filter((field) => differing.includes(field)).length;
  return { agreeing: given.length - differing.length, conflicting };
}

const FACETS = new Map<Detail, Facet<Entry>>(ALL.map((field) => [field, ({ values }) => detailKey(field, values)]));

/** The fewest namesakes among which are all that do not conflict with `client`. */
export function notRuledOut(namesakes: Group<Entry>, client: Values): Iterable<Entry> {
  const ways = [...FACETS]
    .filter(([field]) => detailKey(field, client) && telling(client).includes(field))
    .map(([field, facet]) => [namesakes.where(facet, detailKey(field, client)), namesakes.where(facet, "")] as const)
    .sort((a, b) => a[0].size + a[1].size - b[0].size - b[1].size);
  return ways[0]?.flatMap((entries) => [...entries]) ?? namesakes.members;
}
