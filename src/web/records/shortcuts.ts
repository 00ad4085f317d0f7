import { describeFilter } from "../../answers/reading.ts";
import type { Me } from "../../contracts/endpoints/auth.ts";
import type { Filter, Query } from "../../contracts/query.ts";
import { plusDays } from "../../language/calendar.ts";
import type { RecordType } from "../../schema/declaration.ts";
import { toSearch } from "../../schema/list-path.ts";
import { withAssumptions } from "../../schema/query.ts";
import type { Schema } from "../../schema/schema.ts";
import { flagsOf } from "../../schema/shown.ts";

export interface Shortcut {
  label: string;
  filter: Filter;
}

const MOST_FLAGS = 2;
const MOST_OPTIONS = 3;

/** The filters of a list that are one click away. */
export function shortcutsFor(schema: Schema, record: RecordType, { user, today, permissions }: Me): Shortcut[] {
  const { personField, dateField, sort } = record;
  const mine = personField ? [{ label: "Mine", filter: { field: personField, values: [user.id] } }] : [];
  const until = (label: string, lte: string): Shortcut => ({
    label,
    filter: { field: sort.field, range: { gte: today, lte } },
  });
  const looksAhead = sort.field === dateField && sort.direction === "asc";
  const days = looksAhead ? [until("Today", today), until("Next 7 days", plusDays(today, 7))] : [];

  const [field = "", first] = Object.entries(record.fields).find(([, one]) => one.type === "option" && !one.from) ?? [];
  // Of bands, the last is the one most looked for.
  const options =
    first?.type === "option" ? Object.keys(first.options).slice(0, first.bands ? undefined : MOST_OPTIONS) : [];
  const states: Filter[] = [
    ...options.map((option) => ({ field, values: [option] })),
    ...flagsOf(record, permissions)
      .filter((flag) => !record.fields[flag]?.from)
      .slice(0, MOST_FLAGS)
      .map((flag) => ({ field: flag })),
    ...(record.struckOut ? [{ field: record.struckOut.flag }] : []),
  ];
  return [...mine, ...days, ...states.map((filter) => ({ label: describeFilter(schema, record, filter, []), filter }))];
}

export function isSameFilter({ name: record }: RecordType, ...pair: [Filter, Filter]): boolean {
  const [one, other] = pair.map((filter) => toSearch({ record, filters: [filter] }).toString());
  return one === other;
}

/** As in a question, a filter on what happened lifts the assumption that only what is to come is meant. */
export function unassumed(record: RecordType, query: Query, added: Filter, today: string): Query {
  const { assumes } = record;
  if (!assumes?.unless.includes(added.field)) return query;
  const assumed = withAssumptions(record, [], today);
  return {
    ...query,
    filters: query.filters.filter((one) => !assumed.some((filter) => isSameFilter(record, one, filter))),
  };
}
