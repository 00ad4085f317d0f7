import sql, { join, raw, type Sql } from "sql-template-tag";
import type { TableChanges } from "../../../contracts/imports.ts";
import { isOfType, stored, valueIn } from "../../stored.ts";
import { type Column, namesOf, type Table } from "../../tables.ts";
import type { Journal } from "../undo/journal.ts";
import { changesRecord } from "./details.ts";
import { eachPart, type Part, partsOf } from "./parts.ts";
import { type Memo, remember } from "./reconcile.ts";
import type { Run } from "./run.ts";
import { isGiven, isSameRecord, staged } from "./staging.ts";
import { type Withdrawn, withdraw } from "./withdraw.ts";

/** Bounds the queue of foreign-key checks that a statement holds in memory, and lets progress be shown. */
const ROWS_A_STATEMENT = 20_000;
const ROWS_WORTH_ANALYZING = 100;

/** Whether staged row `s` sets this field of stored row `t`. An edit made while the import runs is not overwritten. */
const replaces = (table: Table, field: string): Sql =>
  table.isLink
    ? isGiven(table, field)
    : sql`(${isGiven(table, field)} and ${raw(`'${field}'`)} <> all (t.edited_in_atlas))`;

/** What is to be done to one table, besides what its staged rows say. */
export interface Merging {
  table: Table;
  memos: Memo[];
  withdrawn: Withdrawn;
}

export async function merge(
  run: Run,
  { table, memos, withdrawn }: Merging,
  journal: Journal | undefined,
  onProgress: (fraction: number) => void,
): Promise<TableChanges> {
  const { tx, staging } = run;
  const counting = async (statement: Sql): Promise<number> => {
    const [row] = await tx.rows<{ count: number }>(sql`with done as (${statement}) select count(*)::integer from done`);
    return row?.count ?? 0;
  };
  const [main, twin] = partsOf(table);
  const ids = table.identity;
  const hasGuarded = raw(twin?.columns.map(({ name }) => `s.${name} is not null`).join(" or ") ?? "false");

  if (twin) {
    // A record has a row in the twin only once it has a value there.
    const lacking = sql`(${hasGuarded}) and s.id in (select id from ${stored(table)} t)`;
    await tx.rows(sql`${insertion(table, { ...twin, columns: ids }, lacking)} on conflict do nothing`);
  }
  const change = async (): Promise<number> => {
    await remember(run, table, memos);
    await journal?.removing(
      table,
      withdrawn.removed.map(({ id }) => id),
    );
    await withdraw(run, table, withdrawn);
    return update(run, table);
  };
  const noted = [...memos, ...withdrawn.removed, ...withdrawn.kept].map(({ id }) => id);
  const touched = sql`select unnest(${noted}::text[]) collate "C" union all
    select s.id from ${staged(table)} s join ${stored(table)} t on t.id = s.id where ${changesRecord(table)}`;
  const updated = await (journal ? journal.changing(table, touched, change) : change());
  const known = await counting(
    sql`delete from ${staged(table)} s using ${stored(table)} t where ${isSameRecord(table)} returning 1`,
  );

  let added = 0;
  for (let start = 0; start < staging.count(table); start += ROWS_A_STATEMENT) {
    onProgress(start / staging.count(table));
    const inBatch = sql`_position >= ${start} and _position < ${start + ROWS_A_STATEMENT}`;
    await journal?.adding(table, sql`${staged(table)} s where ${inBatch}`);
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
  const removed = withdrawn.removed.length;
  return { table: table.name, added, updated, unchanged: known - updated, ...(removed > 0 && { removed }) };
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
async function update({ tx }: Run, table: Table): Promise<number> {
  const next = (column: Column): Sql =>
    sql`case when ${replaces(table, column.name)} then ${raw(`s.${column.name} else ${valueIn("t", column)}`)} end`;
  const updates = eachPart(table).flatMap(({ name, columns }) => {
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
