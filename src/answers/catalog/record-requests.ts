import type { Query, Range } from "../../contracts/query.ts";
import { type Params, toolIntent } from "../../contracts/tools.ts";
import type { Plan, Refusal } from "../../contracts/turn.ts";
import { plusDays } from "../../language/calendar.ts";
import type { Field, RecordType } from "../../schema/declaration.ts";
import { findMeasure } from "../../schema/measures.ts";
import { QUERY_TOOL, toParams, toQuery, VIEW_TOOL } from "../../schema/params.ts";
import { withAssumptions } from "../../schema/query.ts";
import { findRecord, lineOf, type Schema } from "../../schema/schema.ts";
import { type Catalog, schemaIn } from "./catalog.ts";
import type { Request, Requests } from "./request.ts";

// The requests that any catalog has: a question about each record type, narrowing its list, pages, and refusals.

export const fetch = (name: string, params: Params): Plan => ({ action: "fetch", intent: toolIntent(name, params) });

export const oneOf = (label: string, ...values: string[]): Field => ({
  type: "option",
  label,
  options: Object.fromEntries(values.map((value) => [value, { label: value, words: "" }])),
});

const isConditions = (value: unknown): value is Params =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Rewrites a record's conditions, and those on each record that they reach. */
function throughout(
  schema: Schema,
  record: RecordType,
  params: Params,
  change: (record: RecordType, params: Params) => Params,
): Params {
  const entries = Object.entries(change(record, params)).map(([name, value]) => {
    const reached = name === "not" ? record : findRecord(schema, name);
    return [name, reached && isConditions(value) ? throughout(schema, reached, value, change) : value];
  });
  return Object.fromEntries(entries);
}

/** "Past" and "upcoming" cut the record's date at today, unless that would leave no day. */
export function withoutWhen(schema: Schema, record: RecordType, where: Params, today: string): Params {
  return throughout(schema, record, where, ({ dateField = "" }, { when, ...params }) => {
    const given = params[dateField];
    if (!when || when === "any" || (given !== undefined && !isConditions(given))) return params;
    if (given === undefined) return { ...params, [dateField]: when === "past" ? { lt: today } : { gte: today } };
    const { gte = "", lte = "9" } = given as Range;
    const cut = when === "past" ? { lte: plusDays(today, -1) } : { gte: today };
    return gte < today && lte >= today ? { ...params, [dateField]: { ...given, ...cut } } : params;
  });
}

/** The reverse, for a date that is bounded by today alone. */
export const withWhen = (schema: Schema, record: RecordType, where: Params, today: string): Params =>
  throughout(schema, record, where, ({ dateField = "" }, params) => {
    const { [dateField]: given, ...others } = params;
    const when = { [`{"lt":"${today}"}`]: "past", [`{"gte":"${today}"}`]: "upcoming" }[JSON.stringify(given)];
    return when ? { ...others, when } : params;
  });

/** A sum that starts at zero is never blank, so "no TDS" means zero. */
function zeroAsNone({ fields }: RecordType, params: Params): Params {
  const isZeroed = (name: string, value: unknown): boolean =>
    typeof value === "boolean" && fields[name]?.default === "0";
  return Object.fromEntries(
    Object.entries(params).map(([name, value]) => [name, isZeroed(name, value) ? (value ? { gt: "0" } : "0") : value]),
  );
}

/** "Has bill 36 been paid?" asks for the fact. As a condition it would give a bare "none". */
function asFacts(record: RecordType, query: Query): Query {
  const itself = query.filters.find(
    ({ field, values, not }) => field === `${record.entity}_id` && values?.length === 1 && !not,
  );
  if (!itself || !record.parent || query.measure === "count" || query.groupBy || query.share || query.compare)
    return query;
  const facts = query.filters.filter(
    (filter) =>
      filter !== itself &&
      record.fields[filter.field]?.filterOnly === undefined &&
      record.fields[filter.field] &&
      !record.fields[filter.field]?.from,
  );
  const show = [...new Set([...(query.show ?? []), ...facts.map(({ field }) => field)])];
  return facts.length ? { ...query, filters: query.filters.filter((filter) => !facts.includes(filter)), show } : query;
}

/** A figure for several names or values is given for each, beside their total. */
function brokenDown(record: RecordType, query: Query): Query {
  const { measure, groupBy, sort, share, compare, show } = query;
  const several = query.filters.filter(
    ({ field, values = [], not }) =>
      values.length > 1 && !not && record.fields[field]?.type === "ref" && !record.fields[field]?.filterOnly,
  );
  const isOneFigure = measure && measure !== "count" && !(groupBy || sort || share || compare || show);
  return isOneFigure && several.length === 1 ? { ...query, groupBy: several[0]?.field } : query;
}

function asAsked(schema: Schema, record: RecordType, where: Params, today: string): Params {
  const query = brokenDown(
    record,
    asFacts(
      record,
      toQuery(schema, record, throughout(schema, record, withoutWhen(schema, record, where, today), zeroAsNone)),
    ),
  );
  const { over } = findMeasure(record, query.measure) ?? {};
  // Only unpaid bills add to what is outstanding, so only they are listed beside it.
  const isNarrowed = query.filters.some(
    ({ field }) =>
      field === `${record.entity}_id` || (!record.fields[field]?.from && record.fields[field]?.type === "flag"),
  );
  const filters = over && !isNarrowed && !query.share ? [...query.filters, { field: over }] : query.filters;
  return toParams({
    ...query,
    filters: where.when === "any" ? filters : withAssumptions(record, filters, today, query),
  });
}

/** "Clients who owe over 5 lakh" are records in their own right, to open or to narrow, and no mere groups of bills. */
function asOwners(schema: Schema, record: RecordType, { group_by, ...where }: Params, today: string): Plan | undefined {
  const owner = lineOf(schema, record).findLast(({ entity }) => `${entity}_id` === group_by);
  const isOnlyBounded = Object.keys(where).every(
    (name) => name === "having" || name === "measure" || (record.fields[name] && !record.fields[name].from),
  );
  if (!owner || owner.parent || !where.having || !where.measure || where.measure === "count" || !isOnlyBounded)
    return undefined;
  return fetch(QUERY_TOOL + owner.name, asAsked(schema, owner, { [record.name]: where }, today));
}

const question = (schema: Schema, record: RecordType): Request => ({
  name: record.name,
  act: "ask",
  record,
  takes: "question",
  plan: ({ where }, { today }) =>
    asOwners(schema, record, where, today) ?? fetch(QUERY_TOOL + record.name, asAsked(schema, record, where, today)),
  recall: ({ name, params }, today) =>
    name === QUERY_TOOL + record.name ? { where: withWhen(schema, record, params, today), values: {} } : undefined,
});

export const VIEW = "view";

const view = (schema: Schema, record: RecordType): Request => ({
  name: `${VIEW}_${record.name}`,
  act: VIEW,
  record,
  takes: "conditions",
  plan: ({ where }, { today }) =>
    fetch(VIEW_TOOL, {
      record: record.name,
      filters: Object.keys(where).length ? asAsked(schema, record, where, today) : {},
    }),
  recall: ({ name, params }, today) =>
    name === VIEW_TOOL && params.record === record.name
      ? { where: withWhen(schema, record, params.filters as Params, today), values: {} }
      : undefined,
});

const ORIENT: Request = {
  name: "orient",
  act: "orient",
  fields: { topic: oneOf("Topic", "atlas", "page", "thanks") },
  plan: ({ values }) => ({ action: "orient", topic: (values.topic ?? "atlas") as "atlas" }),
};

const REASONS: Refusal["reason"][] = [
  "out_of_scope",
  "not_recorded",
  "unsupported_write",
  "no_page_record",
  "no_earlier_question",
];

export const REFUSE: Request = {
  name: "refuse",
  act: "refuse",
  fields: { reason: oneOf("Reason", ...REASONS) },
  plan: ({ values }) => ({
    action: "refuse",
    refusal: { reason: (values.reason ?? "not_understood") as Refusal["reason"] },
  }),
};

export function recordRequests(catalog: Catalog): Request[] {
  const schema = schemaIn(catalog);
  const pages = catalog.routes.filter(({ entity_type }) => !entity_type).map(({ key }) => key);
  const go: Request = {
    name: "go",
    act: "go",
    fields: { page: oneOf("Page", ...pages) },
    plan: ({ values }) => ({ action: "navigate", route_key: String(values.page) }),
  };
  return [...schema.records.flatMap((record) => [question(schema, record), view(schema, record)]), go, ORIENT, REFUSE];
}

/** For a catalog that has only query tools: one question a message, and no list on screen. */
export const questionsOnly = (catalog: Catalog): Requests => ({
  all: recordRequests(catalog).filter(({ act }) => act !== VIEW),
  together: () => undefined,
  apart: (intent) => [intent],
});
