import type { Filter, Query, Range } from "../contracts/query.ts";
import type { Named } from "../contracts/read.ts";
import { plusDays } from "../language/calendar.ts";
import type { Field, RecordType } from "../schema/declaration.ts";
import { findMeasure } from "../schema/measures.ts";
import { fieldOf, findField, findRecord, recordNamed, type Schema } from "../schema/schema.ts";
import { capitalise, formatDay, formatFigure, formatValue, joinWith, quote } from "./format.ts";

// How a query was read, in words: "open matters for Acme Corp, opened 1 Apr 2025 to 31 Mar 2026".

export function describeRecords(
  schema: Schema,
  query: Pick<Query, "record" | "filters">,
  names: Named[],
  count?: number,
): string {
  const record = recordNamed(schema, query.record);
  const verbs = query.filters.map(({ field, not, range }) => !not && range && findField(record, field)?.reads);
  // "Matters closed in June" need not be called closed twice.
  const adjectives = query.filters
    .flatMap((filter) => adjectiveFor(record, filter) ?? [])
    .filter((word) => !verbs.includes(word));
  const phrases = query.filters
    .filter((filter) => !adjectiveFor(record, filter))
    .map((filter) => phraseFor(schema, record, filter, names));
  return [...adjectives, count === 1 ? record.singular : record.plural, phrases.join(", ")].join(" ").trim();
}

/** What a query counts or sums: "open matters", "billed on invoices for Acme Corp". */
export function describeFigure(
  schema: Schema,
  query: Pick<Query, "record" | "filters" | "measure">,
  names: Named[],
): string {
  const { label } = findMeasure(recordNamed(schema, query.record), query.measure) ?? {};
  const isName = !label || label.slice(1) !== label.slice(1).toLowerCase();
  return `${label ? `${isName ? label : label.toLowerCase()} on ` : ""}${describeRecords(schema, query, names)}`;
}

/** A flag such as "overdue", said of records after their noun. One of their parent's says whose it is. */
export function flagPhrase(field: Field, isNegated: boolean): string {
  if (field.type !== "flag") return field.label;
  const said = isNegated ? (field.opposite?.label ?? `not ${field.label}`) : field.label;
  return field.from ? `for ${field.from.replaceAll("_", " ")} ${field.follows ? "" : "that are "}${said}` : said;
}

/** One filter on its own, as on a chip. */
export function describeFilter(schema: Schema, record: RecordType, filter: Filter, names: Named[]): string {
  return capitalise(adjectiveFor(record, filter) ?? phraseFor(schema, record, filter, names));
}

function adjectiveFor(record: RecordType, { field: name, values, not }: Filter): string | undefined {
  const field = findField(record, name);
  if (field?.type === "flag" && field.reads === undefined && !field.follows && !field.from)
    return not ? field.opposite?.label : field.label;
  // An option that only filters, such as a colleague's role, is not said of the record itself.
  if (field?.type !== "option" || field.bands || field.from || field.filterOnly || not || !values) return undefined;
  return joinWith(
    "or",
    values.map((value) => formatValue(field, value).replaceAll(" ", "-")),
  );
}

function phraseFor(schema: Schema, record: RecordType, filter: Filter, names: Named[]): string {
  if (filter.of) return junctionPhrase(schema, record, filter, names);
  if (findRecord(schema, filter.field)) return relatedPhrase(schema, filter, names);
  const field = fieldOf(record, filter.field);
  const not = filter.not ? "not " : "";
  if (filter.field === "id") return `${not}among those picked`;
  if (field.type === "flag") {
    if (field.reads !== undefined) return `${filter.not ? "without" : "with"} ${field.label}`;
    return flagPhrase(field, Boolean(filter.not));
  }
  if (!filter.values && !filter.range) return `with ${filter.not ? "no" : "any"} ${field.label.toLowerCase()}`;
  const value = filter.range
    ? describeRange(field, filter.range)
    : joinWith(
        "or",
        (filter.values ?? []).map((one) => describeValue(field, one, names)),
      );
  if (field.type === "option" && !field.bands && !field.filterOnly)
    return field.from ? `whose ${recordNamed(schema, field.from).singular} is ${not}${value}` : `${not}${value}`;
  if (filter.field === `${record.entity}_id`) return `${not}matching ${value}`;
  const { reads = `with ${field.label.toLowerCase()}`, readsAfter } = field;
  const phrase = [not.trim(), reads, value, readsAfter].filter(Boolean).join(" ");
  const saysWhose = field.saysWhose || field.type === "date" || field.type === "text";
  return field.from && !field.stored && saysWhose ? `for ${recordNamed(schema, field.from).plural} ${phrase}` : phrase;
}

/** Conditions with no noun: "open and led by Sana Qureshi". */
export const describeConditions = (schema: Schema, record: RecordType, filters: Filter[], names: Named[]): string =>
  filters.map((filter) => adjectiveFor(record, filter) ?? phraseFor(schema, record, filter, names)).join(" and ");

function junctionPhrase(schema: Schema, record: RecordType, { field, of = [], not }: Filter, names: Named[]): string {
  const sets = of.map((set) => describeConditions(schema, record, set, names));
  const comma = of.some((set) => set.length > 1) ? "," : "";
  const either = `${sets.length > 1 ? "that are either " : ""}${sets.join(`${comma} or `)}`;
  return `${not ? "other than those " : ""}${field === "any" ? either : sets.join(`${comma} and `)}`;
}

function relatedPhrase(schema: Schema, { field, where = [], having, not }: Filter, names: Named[]): string {
  const isOne = having?.measure === "count" && Object.values(having.range).every((bound) => bound === "1");
  const related = describeRecords(schema, { record: field, filters: where }, names, isOne ? 1 : undefined);
  if (!having) return `with ${not ? "no " : ""}${related}`;
  const record = recordNamed(schema, field);
  const figure = describeBounds(having.range, (bound) => formatFigure(record, having.measure, bound));
  const measure = findMeasure(record, having.measure);
  return `${not ? "not " : ""}with ${figure} ${measure ? `${measure.label.toLowerCase()} on ` : ""}${related}`;
}

function describeValue(field: Field, value: string, names: Named[]): string {
  if (field.type === "text") return quote(value);
  if (field.type !== "ref") return formatValue(field, value);
  if (field.entity === "user" && value === "me") return "me";
  return names.find(({ entity_type, id }) => entity_type === field.entity && id === value)?.name ?? quote(value);
}

function describeRange(field: Field, range: Range): string {
  if (field.type === "date") return describeDays(range);
  if (field.type !== "time")
    return (
      describeBounds(range, (bound) => formatValue(field, bound)) +
      (field.type === "number" && field.unit ? ` ${field.unit}` : "")
    );
  return describeBounds(range, String, { exact: "at ", gte: "from", gt: "after", lte: "up to", lt: "before" });
}

export function describeDays({ gte, gt, lte, lt }: Range): string {
  const first = [gte, gt && plusDays(gt, 1)].filter(Boolean).sort().at(-1);
  const last = [lte, lt && plusDays(lt, -1)].filter(Boolean).sort().at(0);
  if (first && last)
    return first === last ? `on ${formatDay(first)}` : `from ${formatDay(first)} to ${formatDay(last)}`;
  if (first) return `on or after ${formatDay(first)}`;
  return lt && !lte ? `before ${formatDay(lt)}` : `on or before ${formatDay(last ?? "")}`;
}

const AMOUNT_WORDS = { exact: "exactly ", gte: "at least", gt: "more than", lte: "at most", lt: "less than" };

export function describeBounds(range: Range, format: (bound: string) => string, words = AMOUNT_WORDS): string {
  const bounds = (["gte", "gt", "lte", "lt"] as const).flatMap((key) => {
    const bound = range[key];
    return bound === undefined ? [] : [`${words[key]} ${format(bound)}`];
  });
  const isExact = range.gte !== undefined && range.gte === range.lte && bounds.length === 2;
  return isExact ? words.exact + format(range.gte ?? "") : bounds.join(" and ");
}
