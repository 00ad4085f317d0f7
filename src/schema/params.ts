import { AtlasError } from "../contracts/errors.ts";
import type { Filter, Period, Query, Range } from "../contracts/query.ts";
import { type Params, type ToolIntent, toolIntent } from "../contracts/tools.ts";
import type { RecordType } from "./declaration.ts";
import { fieldOf, findRecord, recordNamed, type Schema } from "./schema.ts";

// A query and its tool parameters say the same thing: the first is easy to take apart, the second to write.

export const QUERY_TOOL = "query_";
export const VIEW_TOOL = "set_view";

export const queryIntent = (query: Query): ToolIntent => toolIntent(QUERY_TOOL + query.record, toParams(query));

/** The query behind a call of a `query_*` tool, whose parameters have passed its schema. */
export function queryOf(schema: Schema, { name, params }: ToolIntent): Query | undefined {
  const record = name.startsWith(QUERY_TOOL) ? findRecord(schema, name.slice(QUERY_TOOL.length)) : undefined;
  return record && toQuery(schema, record, params);
}

export const viewQuery = (schema: Schema, { record, filters }: Params): Query =>
  toQuery(schema, recordNamed(schema, String(record)), filters as Params);

/** The list that a call of `set_view` puts on screen. */
export const viewOf = (schema: Schema, { name, params }: ToolIntent): Query | undefined =>
  name === VIEW_TOOL ? viewQuery(schema, params) : undefined;

/** The parameters that hold a list of sets of conditions, and are conditions themselves. */
export const JUNCTIONS = ["any", "all"];

export function toParams({ filters, groupBy, sort, share, compare, record: _record, ...rest }: Query): Params {
  const order = sort && `${sort.direction === "desc" ? "-" : ""}${sort.field}`;
  return withoutAbsent({
    ...toConditions(filters),
    ...rest,
    group_by: groupBy,
    sort: order,
    share: share && withoutAbsent({ ...toConditions(share.filters), measure: share.measure }),
    compare: compare?.map(toConditions),
  });
}

export function toQuery(schema: Schema, record: RecordType, params: Params): Query {
  const { measure, group_by, period, having, sort, limit, show, share, compare, average, ...conditions } = params;
  const { measure: part, ...shared } = (share ?? {}) as Params;
  const order = sort as string | undefined;
  return withoutAbsent({
    record: record.name,
    filters: toFilters(schema, record, conditions),
    measure: measure as string | undefined,
    groupBy: group_by as string | undefined,
    period: period as Period | undefined,
    having: having === undefined ? undefined : toRange(having),
    sort: order ? { field: order.replace(/^-/, ""), direction: order.startsWith("-") ? "desc" : "asc" } : undefined,
    limit: limit as number | undefined,
    show: show as string[] | undefined,
    share: share
      ? withoutAbsent({ filters: toFilters(schema, record, shared), measure: part as string | undefined })
      : undefined,
    compare: (compare as Params[] | undefined)?.map((side) => toFilters(schema, record, side)),
    average: average ? true : undefined,
  } as const);
}

const isBare = ({ values, range, where, having, of }: Filter): boolean =>
  !of && !values && !range && !where?.length && !having;

/** Parameters hold one condition a field, and one more under `not`. This names the place that a filter takes. */
export const slotOf = (filter: Filter): string =>
  filter.not && !isBare(filter) ? `not.${filter.field}` : filter.field;

function toConditions(filters: Filter[]): Params {
  if (new Set(filters.map(slotOf)).size < filters.length)
    throw new AtlasError("invalid", "Two filters are on one field.");
  const entries = (negated: boolean): Params =>
    Object.fromEntries(
      filters.filter((one) => (slotOf(one) !== one.field) === negated).map((one) => [one.field, toValue(one)]),
    );
  const not = entries(true);
  return { ...entries(false), ...(Object.keys(not).length ? { not } : {}) };
}

function toValue(filter: Filter): unknown {
  const { values, range, where = [], having } = filter;
  if (isBare(filter)) return !filter.not;
  if (filter.of) return filter.of.map(toConditions);
  if (values) return values.length === 1 ? values[0] : values;
  if (range)
    return range.gte !== undefined && range.gte === range.lte && !range.gt && !range.lt
      ? range.gte
      : withoutAbsent(range);
  return { ...toConditions(where), ...(having && { measure: having.measure, having: having.range }) };
}

function toFilters(schema: Schema, record: RecordType, { not = {}, ...conditions }: Params): Filter[] {
  const read = (from: Params): Filter[] =>
    Object.entries(withoutAbsent(from)).map(([name, value]) => toFilter(schema, record, name, value));
  const negate = ({ not: already, ...filter }: Filter): Filter => (already ? filter : { ...filter, not: true });
  return [...read(conditions), ...read(not as Params).map(negate)];
}

function toFilter(schema: Schema, record: RecordType, field: string, value: unknown): Filter {
  if (typeof value === "boolean") return value ? { field } : { field, not: true };
  if (JUNCTIONS.includes(field)) return { field, of: (value as Params[]).map((set) => toFilters(schema, record, set)) };
  const related = findRecord(schema, field);
  if (related) {
    const { measure = "count", having, ...where } = value as Params;
    const threshold = having === undefined ? {} : { having: { measure: String(measure), range: toRange(having) } };
    return { field, where: toFilters(schema, related, where), ...threshold };
  }
  const isRanged = ["date", "time", "money", "number"].includes(fieldOf(record, field).type);
  return isRanged ? { field, range: toRange(value) } : { field, values: [value].flat().map(String) };
}

function toRange(value: unknown): Range {
  if (typeof value !== "object" || value === null) return { gte: String(value), lte: String(value) };
  return Object.fromEntries(Object.entries(withoutAbsent(value)).map(([bound, limit]) => [bound, String(limit)]));
}

function withoutAbsent<Value extends object>(value: Value): Value {
  return Object.fromEntries(Object.entries(value).filter(([, held]) => held !== undefined)) as Value;
}
