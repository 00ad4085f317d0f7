import sql, { join, raw, type Sql } from "sql-template-tag";
import type { TableChanges } from "../../../contracts/imports.ts";
import { isOfType, stored, valueIn } from "../../stored.ts";
import { type Column, namesOf, type Table } from "../../tables.ts";
import { describePlace } from "../findings.ts";
import type { Run } from "./run.ts";
import { isGiven, isSameRecord, type StagedPlace, staged } from "./staging.ts";

/** Bounds the queue of foreign-key checks that a statement holds in memory, and lets progress be shown. */
const ROWS_A_STATEMENT = 20_000;
const ROWS_WORTH_ANALYZING = 100;

/** Whether staged row `s` sets this field of stored row `t`: it is given, and nobody has written it through Atlas. */
export const replaces = (table: Table, field: string): Sql =>
  table.isLink
    ? isGiven(table, field)
    : sql`(${isGiven(table, field)} and ${raw(`'${field}'`)} <> all (t.edited_in_atlas))`;

/** A table of the database that holds some of a record's values: its own, or its twin. */
interface Part {
  name: Sql;
  columns: Column[];
}

export async function merge(run: Run, table: Table, onProgress: (fraction: number) => void): Promise<TableChanges> {
  const { tx, staging } = run;
  const counting = async (statement: Sql): Promise<number> => {
    const [row] = await tx.rows<{ count: number }>(sql`with done as (${statement}) select count(*)::integer from done`);
    return row?.count ?? 0;
  };
  const [open, guarded] = [false, true].map((wanted) => table.columns.filter(({ isGuarded }) => isGuarded === wanted));
  const main = { name: raw(table.storage.table), columns: open ?? [] };
  const twin = guarded?.length ? { name: raw(table.storage.twin), columns: guarded } : undefined;
  const ids = table.identity;
  const hasGuarded = raw(twin?.columns.map(({ name }) => `s.${name} is not null`).join(" or ") ?? "false");

  if (twin) {
    // A record has a row in the twin only once it has a value there.
    const lacking = sql`(${hasGuarded}) and s.id in (select id from ${stored(table)} t)`;
    await tx.rows(sql`${insertion(table, { ...twin, columns: ids }, lacking)} on conflict do nothing`);
  }
  const parts = [main, ...(twin ? [twin] : [])];
  if (!table.isLink) for (const part of parts) await reconcileEdits(run, table, part);
  const updated = await update(run, table, parts);
  const known = await counting(
    sql`delete from ${staged(table)} s using ${stored(table)} t where ${isSameRecord(table)} returning 1`,
  );

  let added = 0;
  for (let start = 0; start < staging.count(table); start += ROWS_A_STATEMENT) {
    onProgress(start / staging.count(table));
    const inBatch = sql`_position >= ${start} and _position < ${start + ROWS_A_STATEMENT}`;
    added += await counting(sql`${insertion(table, main, inBatch)} returning 1`);
  }
  // At once, since the foreign keys of the twin and of the next table are checked by plans that rest on these figures.
  const analyze = async (name: string): Promise<void> => {
    if (added + updated >= ROWS_WORTH_ANALYZING) await tx.rows(sql`select refresh_statistics(${name}::text::regclass)`);
  };
  await analyze(table.storage.table);
  if (twin) {
    await tx.rows(insertion(table, { ...twin, columns: [...ids, ...twin.columns] }, hasGuarded));
    await analyze(table.storage.twin);
  }
  return { table: table.name, added, updated, unchanged: known - updated };
}

/** What to write in each of a part's columns, given the value of each field. The firm's own all go in one. */
function assignments(columns: Column[], sqlFor: (column: Column) => Sql, ownSoFar: string): Map<string, Sql> {
  const own = columns.filter(({ isOwn }) => isOwn);
  const written = new Map(columns.filter(({ isOwn }) => !isOwn).map((column) => [`"${column.name}"`, sqlFor(column)]));
  if (own.length === 0) return written;
  const object = sql`jsonb_object(${namesOf(own)}::text[], array[${join(own.map(sqlFor))}])`;
  return written.set("own", sql`jsonb_strip_nulls(${raw(ownSoFar)} || ${object})`);
}

function insertion(table: Table, { name, columns }: Part, where: Sql): Sql {
  const written = assignments(columns, (column) => raw(`s.${column.name}`), "'{}'::jsonb");
  if (table.storage.type) written.set("type", sql`${table.storage.type}::text`);
  return sql`insert into ${name} (firm_id, ${raw([...written.keys()].join())})
    select current_firm(), ${join([...written.values()])} from ${staged(table)} s where ${where}`;
}

/** Gives the number of records that changed, in either part. */
async function update({ tx }: Run, table: Table, parts: Part[]): Promise<number> {
  const next = (column: Column): Sql =>
    sql`case when ${replaces(table, column.name)} then ${raw(`s.${column.name} else ${valueIn("t", column)}`)} end`;
  const updates = parts.flatMap(({ name, columns }) => {
    const written = assignments(
      columns.filter((column) => !table.identity.includes(column)),
      next,
      "t.own",
    );
    if (written.size === 0) return [];
    const [names, row] = [[...written.keys()], sql`row(${join([...written.values()])})`];
    return sql`update ${name} t set (${raw(names.join())}) = ${row} from ${staged(table)} s
      where ${isOfType(table, "t")} and ${isSameRecord(table)}
        and row(${raw(names.map((column) => `t.${column}`).join())}) is distinct from ${row} returning s._position`;
  });
  if (updates.length === 0) return 0;
  const steps = join(updates.map((statement, index) => sql`${raw(`part_${index}`)} as (${statement})`));
  const changed = raw(updates.map((_, index) => `table part_${index}`).join(" union "));
  const [row] = await tx.rows<{ count: number }>(sql`with ${steps} select count(*)::integer from (${changed}) changed`);
  return row?.count ?? 0;
}

/** A field written through Atlas outranks the file until the file has caught up with it. From then on the file leads. */
async function reconcileEdits({ tx, staging, findings }: Run, table: Table, { name }: Part): Promise<void> {
  const kept = await tx.rows<StagedPlace & { field: string }>(sql`
    with edits as (
      select s._sheet, s._line, t.id, field,
        to_jsonb(s) -> field = coalesce(flat_values(to_jsonb(t)) -> field, 'null') as agreed
      from ${name} t join ${staged(table)} s using (id), unnest(t.edited_in_atlas) field
      where ${isOfType(table, "t")} and t.edited_in_atlas <> '{}'
        and get_bit(s._given, array_position(${namesOf(table.columns)}::text[], field) - 1) = 1),
    caught_up as (
      update ${name} t set edited_in_atlas = array(select unnest(t.edited_in_atlas) except select unnest(e.fields))
      from (select id, array_agg(field) as fields from edits where agreed group by id) e
      where ${isOfType(table, "t")} and t.id = e.id)
    select _sheet, _line, field from edits where not agreed order by 1, 2, 3`);
  for (const row of kept) {
    const column = table.columns.find((one) => one.name === row.field);
    const field = column?.isOwn ? column.field.label : row.field;
    findings.notice("Kept as it was changed in Atlas", `${field} of ${describePlace(staging.placeOf(row))}`);
  }
}
