import sql, { join, raw, type Sql } from "sql-template-tag";
import type { TableName } from "../../../contracts/firm-records.ts";
import type { TableChanges } from "../../../contracts/imports.ts";
import { COLUMNS, columnNames, isLink, keyOf } from "../columns.ts";
import { describePlace } from "../findings.ts";
import type { Run } from "./run.ts";
import { columnsOf, isGiven, isSameRecord, type StagedPlace, staged } from "./staging.ts";

/** Bounds the queue of foreign-key checks that a statement holds in memory, and lets progress be shown. */
const ROWS_A_STATEMENT = 20_000;
const ROWS_WORTH_ANALYZING = 100;

/** Whether staged row `s` sets this field of stored row `t`: it is given, and nobody has written it through Atlas. */
export function replaces(table: TableName, field: string): Sql {
  const column = COLUMNS[table].find(({ name }) => name === field);
  if (!column) throw new Error(`${table} has no column ${field}`);
  return isLink(table) ? isGiven(column) : sql`(${isGiven(column)} and ${field} <> all (t.edited_in_atlas))`;
}

export async function merge(run: Run, table: TableName, onProgress: (fraction: number) => void): Promise<TableChanges> {
  const { tx, staging } = run;
  const counting = async (statement: Sql): Promise<number> => {
    const [row] = await tx.rows<{ count: number }>(sql`with done as (${statement}) select count(*)::integer from done`);
    return row?.count ?? 0;
  };

  if (!isLink(table)) await reconcileEdits(run, table);
  const fields = columnNames(table).filter((name) => !keyOf(table).includes(name));
  const next = fields.map(
    (name) => sql`case when ${replaces(table, name)} then ${raw(`s.${name} else t.${name}`)} end`,
  );
  const updated = !fields.length
    ? 0
    : await counting(sql`
        update ${raw(table)} t set (${raw(fields.join())}) = row(${join(next)}) from ${staged(table)} s
        where ${isSameRecord(table)} and row(${columnsOf("t", fields)}) is distinct from row(${join(next)}) returning 1`);
  const stored = await counting(
    sql`delete from ${staged(table)} s using ${raw(table)} t where ${isSameRecord(table)} returning 1`,
  );

  let added = 0;
  for (let start = 0; start < staging.count(table); start += ROWS_A_STATEMENT) {
    onProgress(start / staging.count(table));
    added += await counting(sql`
      insert into ${raw(table)} (firm_id, ${raw(columnNames(table).join())})
      select current_firm(), ${columnsOf("s", columnNames(table))} from ${staged(table)} s
      where position >= ${start} and position < ${start + ROWS_A_STATEMENT} returning 1`);
  }
  // At once, since the next table's foreign keys are checked by plans that rest on these figures.
  if (added + updated >= ROWS_WORTH_ANALYZING) await tx.rows(sql`select refresh_statistics(${table}::text::regclass)`);
  return { table, added, updated, unchanged: stored - updated };
}

/** A field written through Atlas outranks the file until the file has caught up with it. From then on the file leads. */
async function reconcileEdits({ tx, staging, findings }: Run, table: TableName): Promise<void> {
  const kept = await tx.rows<StagedPlace & { field: string }>(sql`
    with edits as (
      select s.sheet, s.line, t.id, field, to_jsonb(s) -> field = to_jsonb(t) -> field as agreed
      from ${raw(table)} t join ${staged(table)} s using (id), unnest(t.edited_in_atlas) field
      where t.edited_in_atlas <> '{}' and s.given & (1 << (array_position(${columnNames(table)}::text[], field) - 1)) <> 0),
    caught_up as (
      update ${raw(table)} t set edited_in_atlas = array(select unnest(t.edited_in_atlas) except select unnest(e.fields))
      from (select id, array_agg(field) as fields from edits where agreed group by id) e where t.id = e.id)
    select sheet, line, field from edits where not agreed order by 1, 2, 3`);
  for (const row of kept)
    findings.notice("Kept as it was changed in Atlas", `${row.field} of ${describePlace(staging.placeOf(row))}`);
}
