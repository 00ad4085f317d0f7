import { capitalise, formatFigure } from "../../answers/format.ts";
import { describeBounds, describeFilter } from "../../answers/reading.ts";
import type { Filter, Query } from "../../contracts/query.ts";
import type { Named } from "../../contracts/read.ts";
import { plusDays, plusMonths } from "../../language/calendar.ts";
import type { RecordType } from "../../schema/declaration.ts";
import { slotOf } from "../../schema/params.ts";
import { fieldOf, isOwn, recordNamed, type Schema } from "../../schema/schema.ts";

/** One part of how a question was read, and the query that is left without it. */
export interface Part {
  label: string;
  without: Query;
  filter?: Filter;
}

export function partsOf(schema: Schema, query: Query, names: Named[]): Part[] {
  const { filters, groupBy, period, having, limit, measure } = query;
  const record = recordNamed(schema, query.record);
  const parts: Part[] = filters.map((filter) => ({
    label: describeFilter(schema, record, filter, names),
    without: { ...query, filters: filters.filter((other) => other !== filter) },
    filter,
  }));
  if (groupBy) {
    const by = period?.replace("_", " ") ?? fieldOf(record, groupBy).label.toLowerCase();
    parts.push({ label: `By ${by}`, without: { record: record.name, filters, measure } });
  }
  if (having) {
    const bounds = describeBounds(having, (bound) => formatFigure(record, measure, bound));
    parts.push({ label: capitalise(bounds), without: { ...query, having: undefined } });
  }
  if (limit) parts.push({ label: `First ${limit}`, without: { ...query, limit: undefined } });
  return parts;
}

/** A filter takes the place of any other of its kind on the same field. */
export const withFilter = (query: Query, filter: Filter): Query => ({
  ...query,
  filters: [...query.filters.filter((other) => slotOf(other) !== slotOf(filter)), filter],
});

const MONTHS_IN = { month: 1, quarter: 3, year: 12, financial_year: 12 };

/** The records behind one bar of a chart. */
export function recordsInGroup(
  grouped: RecordType,
  { record, filters, groupBy: field = "", period }: Query,
  key: string | null,
): Query | undefined {
  const grouping = fieldOf(grouped, field);
  const { type } = grouping;
  const all = { record, filters };
  // Such a flag may also be blank, and no filter tells that from no.
  if (grouping.type === "flag" && (isOwn(field) || grouping.mayBeUnknown || grouping.from) && key !== "true")
    return undefined;
  if (key === null) return withFilter(all, { field, not: true });
  if (type === "flag") return withFilter(all, key === "true" ? { field } : { field, not: true });
  // A filter on text finds words, so it would list more than the group holds.
  if (type === "text") return undefined;
  if (type === "ref" || type === "option" || type === "category") return withFilter(all, { field, values: [key] });
  if (!period || period === "day") return withFilter(all, { field, range: { gte: key, lte: key } });
  const next = period === "week" ? plusDays(key, 7) : plusMonths(key, MONTHS_IN[period]);
  const { gte = key, lt = next, ...bounds } = filters.find((one) => one.field === field && !one.not)?.range ?? {};
  return withFilter(all, { field, range: { ...bounds, gte: [gte, key].sort()[1], lt: [lt, next].sort()[0] } });
}
