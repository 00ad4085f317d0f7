import { describeFilter } from "../../answers/reading.ts";
import type { Me } from "../../contracts/endpoints/auth.ts";
import type { Filter, Query } from "../../contracts/query.ts";
import { plusDays } from "../../language/calendar.ts";
import { toSearch } from "../../schema/list-path.ts";
import type { RecordType } from "../../schema/record-type.ts";
import { recordNamed } from "../../schema/registry.ts";
import { flagsOf } from "../../schema/shown.ts";

export interface Shortcut {
  label: string;
  filter: Filter;
}

const MOST_FLAGS = 2;

/** The filters of a list that are one click away. */
export function shortcutsFor(record: RecordType, { user, today }: Me): Shortcut[] {
  const { personField, dateField, sort } = record;
  const mine = personField ? [{ label: "Mine", filter: { field: personField, values: [user.id] } }] : [];
  const until = (label: string, lte: string): Shortcut => ({
    label,
    filter: { field: sort.field, range: { gte: today, lte } },
  });
  const looksAhead = sort.field === dateField && sort.direction === "asc";
  const days = looksAhead ? [until("Today", today), until("Next 7 days", plusDays(today, 7))] : [];

  const [field = "", first] = Object.entries(record.fields).find(([, one]) => one.type === "option" && !one.from) ?? [];
  const options = first?.type === "option" ? Object.keys(first.options) : [];
  const states: Filter[] = [
    ...options.map((option) => ({ field, values: [option] })),
    ...flagsOf(record)
      .slice(0, MOST_FLAGS)
      .map((flag) => ({ field: flag })),
  ];
  return [...mine, ...days, ...states.map((filter) => ({ label: describeFilter(record, filter, []), filter }))];
}

export function isSameFilter({ name: record }: RecordType, ...pair: [Filter, Filter]): boolean {
  const [one, other] = pair.map((filter) => toSearch({ record, filters: [filter] }).toString());
  return one === other;
}

/** As in a question, "adjourned" lifts the assumption that only coming hearings are meant. */
export function unassumed(query: Query, added: Filter, today: string): Query {
  const record = recordNamed(query.record);
  const { assumes } = record;
  if (!assumes?.unless.includes(added.field)) return query;
  return { ...query, filters: query.filters.filter((one) => !isSameFilter(record, one, assumes.filter(today))) };
}
