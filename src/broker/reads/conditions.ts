import sql, { empty, join, raw, type Sql } from "sql-template-tag";
import type { Filter, Range } from "../../contracts/query.ts";
import type { Field } from "../../schema/declaration.ts";
import { standing } from "../../schema/query.ts";
import { fieldOf, findField, findRecord, originOf, SEARCH, sharedLink } from "../../schema/schema.ts";
import { matchesSearch } from "./search.ts";
import { type Source, sourceOf } from "./source.ts";
import { holdsWords } from "./words.ts";

export function selectFrom(source: Source, selected: Sql, filters: Filter[], order = empty): Sql {
  const where = whereAll(source, filters);
  return sql`select ${selected} from ${source.from(selected, where, order)} ${where} ${order}`;
}

function whereAll(source: Source, filters: Filter[]): Sql {
  const conditions = [...source.scope, ...standing(source.record, filters).map((one) => condition(source, one))];
  return conditions.length ? sql`where ${join(conditions, " and ")}` : empty;
}

function condition(source: Source, filter: Filter): Sql {
  if (findRecord(source.session.schema, filter.field)) return relatedCondition(source, filter);
  const holds = filter.of ? junction(source, filter.field, filter.of) : fieldCondition(source, filter);
  const field = findField(source.record, filter.field);
  if (filter.not && field?.type === "flag" && field.mayBeUnknown) return sql`(${holds}) is false`;
  // A matter with no court is "not in the High Court".
  return filter.not ? sql`(${holds}) is not true` : sql`(${holds})`;
}

const allOf = (source: Source, filters: Filter[]): Sql =>
  sql`(${join([raw("true"), ...filters.map((filter) => condition(source, filter))], " and ")})`;

const junction = (source: Source, kind: string, sets: Filter[][]): Sql =>
  join(
    sets.map((set) => allOf(source, set)),
    kind === "any" ? " or " : " and ",
  );

function fieldCondition(source: Source, { field: name, values, range }: Filter): Sql {
  const field = fieldOf(source.record, name);
  if (values && field.matches) {
    const { record } = originOf(source.session.schema, source.record, name);
    return source.expand(record, field.matches, { values: sql`${values}::text[]` });
  }
  if (values && name === SEARCH)
    return join(
      values.map((value) => matchesSearch(source, value)),
      " or ",
    );
  if (values && field.type === "text") return holdsWords(source, name, values);
  const column = source.column(name);
  if (values)
    return values.length === 1 ? sql`${column} = ${values[0]}::text` : sql`${column} = any(${values}::text[])`;
  if (range) return within(column, range, field.type);
  return field.type === "flag" ? column : sql`${column} is not null`;
}

const OPERATORS = { gte: ">=", gt: ">", lte: "<=", lt: "<" };
const CASTS: Partial<Record<Field["type"], string>> = { date: "date", time: "text" };

export function within(expression: Sql, range: Range, type: Field["type"] = "number"): Sql {
  const bounds = Object.entries(OPERATORS).flatMap(([key, operator]) => {
    const bound = range[key as keyof Range];
    return bound === undefined
      ? []
      : sql`${expression} ${raw(operator)} ${bound}::text::${raw(CASTS[type] ?? "numeric")}`;
  });
  return join(bounds, " and ");
}

/** The related records, in a derived table of their own, so that their aliases never hide the outer ones. */
function relatedRows(source: Source, { field, where = [] }: Filter, figure?: string): { rows: Sql; outerKey: Sql } {
  const related = sourceOf(source.session, field);
  const key = sharedLink(source.session.schema, source.record, related.record);
  const selected = sql`${related.column(key)} as key ${figure ? sql`, ${related.measure(figure)} as figure` : empty}`;
  const rows = sql`${selectFrom(related, selected, where)} ${raw(figure ? "group by 1" : "")}`;
  return { rows, outerKey: source.column(key) };
}

/** Through EXISTS, since a join to many would inflate sums. */
function relatedCondition(source: Source, filter: Filter): Sql {
  const { rows, outerKey } = relatedRows(source, filter, filter.having?.measure);
  const exists = (negated: boolean, test = empty): Sql =>
    sql`${raw(negated ? "not" : "")} exists (select from (${rows}) related where related.key = ${outerKey} ${test})`;
  if (!filter.having) return exists(Boolean(filter.not));
  const passes = within(sql`related.figure`, filter.having.range);
  // A record with nothing related has no row here, and its figure is zero.
  return admitsZero(filter.having.range)
    ? exists(!filter.not, sql`and not (${passes})`)
    : exists(Boolean(filter.not), sql`and ${passes}`);
}

const admitsZero = ({ gte = "0", gt = "-1", lte = "0", lt = "1" }: Range): boolean =>
  Number(gte) <= 0 && Number(gt) < 0 && Number(lte) >= 0 && Number(lt) > 0;

/** The figure that a threshold on related records tests, for one row. */
export function relatedFigure(source: Source, filter: Filter): Sql {
  const { rows, outerKey } = relatedRows(source, filter, filter.having?.measure);
  return sql`coalesce((select figure from (${rows}) related where related.key = ${outerKey}), 0)::text`;
}
