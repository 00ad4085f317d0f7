import type { Filter, Range } from "../../../contracts/query.ts";
import type { RecordType } from "../../../schema/declaration.ts";
import { slotOf } from "../../../schema/params.ts";
import { findField } from "../../../schema/schema.ts";

/** A field, and the record type that declares it. */
export interface FieldRef {
  record: string;
  field: string;
}

type State = Pick<Filter, "field" | "values" | "not">;

export const isPaid = ({ field, not }: State): boolean => field === "unpaid" && Boolean(not);
export const isDone = ({ values }: State): boolean => Boolean(values?.includes("done"));
export const isOnHold = ({ values }: State): boolean => Boolean(values?.includes("on_hold"));

export const isDateField = (record: RecordType, field: string): boolean => findField(record, field)?.type === "date";

export function isPersonField(record: RecordType, field: string): boolean {
  const declared = findField(record, field);
  return declared?.type === "ref" && declared.entity === "user";
}

/** "Lawyer" is anyone on a matter. Where it must be one person, it is the one responsible. */
export const onePerson = (field: string): string => (field === "lawyer_id" ? "responsible_id" : field);

export const union = (one: string[], other: string[]): string[] => [...new Set([...one, ...other])];

/** Orders amounts as numbers, and dates and times as text. */
function compare(a: string, b: string): number {
  const difference = Number(a) - Number(b);
  return Number.isNaN(difference) ? a.localeCompare(b) : difference;
}

/** The days or amounts that both ranges hold. */
export function intersect(one: Range, other: Range): Range {
  const both = (key: keyof Range): string[] =>
    [one[key], other[key]].filter((bound) => bound !== undefined).sort(compare);
  const bounds = { gte: both("gte").at(-1), gt: both("gt").at(-1), lte: both("lte")[0], lt: both("lt")[0] };
  return Object.fromEntries(Object.entries(bounds).filter(([, bound]) => bound !== undefined));
}

function isInOrder({ gte, gt, lte, lt }: Range): boolean {
  const from = gte ?? gt ?? "0";
  return compare(from, lte ?? lt ?? from) <= 0;
}

const meaning = ({ values, range, where, not }: Filter): string => JSON.stringify([values, range, where, !not]);

/** A slot is never overwritten: a second filter for it must agree with the first, or narrow its range. */
export function fill(filters: Filter[], filter: Filter): boolean {
  const taken = filters.findIndex((one) => slotOf(one) === slotOf(filter));
  const other = filters[taken];
  if (!other) {
    filters.push(filter);
    return true;
  }
  if (other.range && filter.range && !filter.not) {
    const range = intersect(other.range, filter.range);
    filters[taken] = { ...other, range };
    // "Monday and Friday" is two days, and not the days that are both.
    return isInOrder(range);
  }
  if (other.values && filter.values && filter.not) {
    filters[taken] = { ...other, values: union(other.values, filter.values) };
    return true;
  }
  return meaning(other) === meaning(filter);
}
