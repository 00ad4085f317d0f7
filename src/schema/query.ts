import type { Filter, Query } from "../contracts/query.ts";
import type { RecordType } from "./declaration.ts";
import { findMeasure } from "./measures.ts";
import { fieldOf, findField, findRecord, recordNamed, type Schema } from "./schema.ts";
import { flagsOf, shownFields } from "./shown.ts";

// What a query takes for granted, touches and shows.

const opened = (filters: Filter[]): Filter[] =>
  filters.flatMap((filter) => (filter.of ? opened(filter.of.flat()) : filter));

/** Every condition on the query's own record, wherever it stands: within `any`, `all`, `share` or `compare` too. */
export const conditionsIn = ({
  filters,
  share,
  compare = [],
}: Pick<Query, "filters" | "share" | "compare">): Filter[] =>
  opened([...filters, ...(share?.filters ?? []), ...compare.flat()]);

/** `parts` are the query's share and comparison, which may speak of the field as well. */
export function withAssumptions(
  { assumes }: RecordType,
  filters: Filter[],
  today: string,
  parts: Pick<Query, "share" | "compare"> = {},
): Filter[] {
  if (!assumes || conditionsIn({ ...parts, filters }).some(({ field }) => assumes.unless.includes(field)))
    return filters;
  const { filter } = assumes;
  const bounds = Object.entries(filter.range ?? {}).map(([bound, day]) => [bound, day === "today" ? today : day]);
  return [...filters, filter.range ? { ...filter, range: Object.fromEntries(bounds) } : filter];
}

/** The conditions, and one that leaves out what is struck out unless they ask for it. */
export function standing({ struckOut, entity, key }: RecordType, filters: Filter[]): Filter[] {
  if (!struckOut) return filters;
  const asks = ({ field, values, not }: Filter): boolean =>
    [struckOut.on, struckOut.flag].includes(field) ||
    (["id", `${entity}_id`, ...key].includes(field) && values !== undefined && !not);
  return opened(filters).some(asks) ? filters : [...filters, { field: struckOut.flag, not: true }];
}

/** A record type that a query reaches, with the fields of it that decide the answer. */
export interface Reach {
  record: RecordType;
  fields: string[];
}

export function reachOf(schema: Schema, query: Query): Reach[] {
  const record = recordNamed(schema, query.record);
  const filters = conditionsIn(query);
  const measured = [query.measure, query.share?.measure].map((name) => findMeasure(record, name)?.field);
  const named = [...filters.map(({ field }) => field), ...measured, query.groupBy, query.sort?.field];
  const related = filters
    .filter(({ field }) => findRecord(schema, field))
    .flatMap(({ field, where = [], having }) =>
      reachOf(schema, { record: field, filters: where, measure: having?.measure }),
    );
  return [{ record, fields: named.flatMap((field) => (field && findField(record, field) ? field : [])) }, ...related];
}

/** A condition on invoices needs the permission to read them, whichever record is being listed. So it is with a field. */
export function permissionsFor(schema: Schema, query: Query): string[] {
  const shown = { record: recordNamed(schema, query.record), fields: query.show ?? [] };
  const needed = [...reachOf(schema, query), shown].flatMap(({ record, fields }) => [
    record.permission,
    ...fields.flatMap((name) => fieldOf(record, name).permission ?? []),
  ]);
  return [...new Set(needed)];
}

/** The fields that a table of this query's rows shows, in order. */
export function columnsFor(record: RecordType, { sort, groupBy, show = [] }: Query): string[] {
  return [...new Set([...record.columns, ...(sort && !groupBy ? [sort.field] : []), ...show])];
}

/** An answer's table also shows what tells its rows apart: a field that is summed, or that a condition leaves open. */
export function answerColumns(record: RecordType, query: Query): string[] {
  const leftOpen = conditionsIn(query).flatMap(({ field: name, range, values = [] }) => {
    const field = findField(record, name);
    const varies = range || values.length > 1 || (values.length > 0 && field?.type === "text" && field.long);
    return field && varies && !field.filterOnly && name !== `${record.entity}_id` ? name : [];
  });
  const summed = findMeasure(record, query.measure)?.field ?? [];
  return [
    ...new Set([...record.columns, record.moreColumns ?? [], columnsFor(record, query), leftOpen, summed].flat()),
  ];
}

/** All that is told of a record when an answer is about only a few. An age or a band would repeat a date. */
export function detailsOf(record: RecordType, query: Query, granted: string[]): string[] {
  const facts = shownFields(record, granted).filter((name) => !fieldOf(record, name).restsOn);
  return [
    ...new Set([...answerColumns(record, query), ...facts, ...(record.moreDetails ?? []), ...flagsOf(record, granted)]),
  ];
}
