import sql, { empty, join, raw, type Sql } from "sql-template-tag";
import type { Query } from "../../contracts/query.ts";
import type { Row } from "../../contracts/read.ts";
import { fieldOf, isOwn, linksOf, nameKey } from "../../schema/schema.ts";
import { entityNamed, nameIn } from "../names/entities.ts";
import { relatedFigure, selectFrom } from "./conditions.ts";
import { run, whole } from "./run.ts";
import type { Source } from "./source.ts";

export interface Page {
  offset: number;
  size: number;
}

/** A field as people see it: for a reference, the name and not the id. */
function shown(source: Source, name: string): Sql {
  const field = fieldOf(source.record, name);
  if (field.type !== "ref") return source.column(name);
  const entity = entityNamed(source.session.schema, field.entity);
  if (source.line.some((record) => record.name === entity.table)) return nameIn(entity, entity.table);
  return sql`(select ${nameIn(entity)} from ${raw(entity.table)} e where e.id = ${source.column(name)})`;
}

/** A number within text sorts as a number. */
function sortKey(source: Source, name: string): Sql {
  const isText = ["text", "category", "ref"].includes(fieldOf(source.record, name).type);
  return isText ? sql`natural_order(${shown(source, name)})` : shown(source, name);
}

function selectList(source: Source, query: Query, columns: string[]): Sql {
  const isRef = (name: string): boolean => fieldOf(source.record, name).type === "ref";
  // A row holds a number as text, whatever the type of its column.
  const cell = (name: string): Sql =>
    fieldOf(source.record, name).type === "number"
      ? sql`trim_scale(${source.column(name)})::text`
      : source.column(name);
  // Every row says what it hangs on, for links and for the audit log.
  const parents = linksOf(source.session.schema, source.record);
  const threshold = query.filters.find(({ having }) => having);
  return join([
    sql`${source.id} as id`,
    ...[...new Set([...columns, ...parents])].map((name) => sql`${cell(name)} as ${raw(`"${name}"`)}`),
    ...columns.filter(isRef).map((name) => sql`${shown(source, name)} as ${raw(`"${nameKey(name)}"`)}`),
    ...(threshold ? [sql`${relatedFigure(source, threshold)} as figure`] : []),
  ]);
}

export const readRows = (source: Source, query: Query, columns: string[], page: Page): Promise<Row[]> =>
  run<Row>(source, query, selectPage(source, query, selectList(source, query, columns), page));

/** The first page, and how many there are in all. They are counted apart, and only if the page is full. */
export async function readCounted(
  source: Source,
  query: Query,
  columns: string[],
  size: number,
): Promise<{ rows: Row[]; count: number }> {
  const all = selectFrom(source, raw("count(*)"), query.filters);
  // An own field has no index, so the one scan that finds the page counts too.
  const isScanned = query.filters.some(({ field }) => isOwn(field));
  const count = isScanned
    ? raw('"in all"')
    : sql`case when count(*) over () < ${size} then count(*) over () else (${all}) end`;
  const selected = sql`${selectList(source, query, columns)}, ${count} as "in all"`;
  const counted = isScanned ? raw(', count(*) over () as "in all"') : empty;
  const rows = await run<Row>(source, query, selectPage(source, query, selected, { offset: 0, size }, counted));
  return { rows: rows.map(({ "in all": _, ...row }) => row as Row), count: Number(rows[0]?.["in all"] ?? 0) };
}

function selectPage(source: Source, query: Query, selected: Sql, { offset, size }: Page, alsoPicked = empty): Sql {
  const { field, direction } = query.sort ?? source.record.sort;
  const then = fieldOf(source.record, field).thenBy;
  const keys = [sortKey(source, field), ...(then ? [source.column(then)] : [])].map(
    (key) => sql`${key} ${raw(direction)} nulls last`,
  );
  const order = sql`order by ${join([...keys, source.record.tieBreak ? raw(source.record.tieBreak) : source.id])}`;
  const cut = sql`${order} offset ${offset || whole(0)} limit ${whole(Math.max(size, query.limit ?? 0))}`;
  const leading = sql`order by ${join(keys)} fetch first ${whole(query.limit ?? 0)} rows with ties`;
  // The page is picked first, so that only its own rows are joined to their names.
  const alias = raw(source.record.name);
  const picked = selectFrom(source, sql`${alias}.* ${alsoPicked}`, query.filters, query.limit ? leading : cut);
  return sql`select ${selected} from (${picked}) ${alias} ${source.joins(selected, order)} ${query.limit ? cut : order}`;
}
