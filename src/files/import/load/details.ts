import sql, { join, raw, type Sql } from "sql-template-tag";
import { capitalise } from "../../../answers/format.ts";
import type { ImportConflict, RecordChange } from "../../../contracts/imports.ts";
import { isSameValue } from "../../../schema/values.ts";
import type { Column, Table, Values } from "../../tables.ts";
import type { Conflicts } from "./conflicts.ts";
import { asText } from "./parts.ts";
import type { Run } from "./run.ts";
import { isGiven, isSameRecord, type StagedPlace, staged, type Withdrawal } from "./staging.ts";
import { namingColumns, type Wording } from "./wording.ts";

/** Of each table, the most new records and the most changed ones that a report lists. */
const MOST_LISTED = 500;

/** A change, with the place in its staging table of the row that makes it. */
export interface Detail {
  change: RecordChange;
  position?: number;
}

type Staged = StagedPlace & { _position: number; given: Values };

const valueColumns = (table: Table): Column[] => table.columns.filter((column) => !table.identity.includes(column));

/** Whether staged row `s` changes stored row `t`. */
export const changesRecord = (table: Table): Sql => {
  const tests = valueColumns(table).map(
    ({ name }) => sql`(${isGiven(table, name)} and ${raw(`s.${name} is distinct from t.${name}`)})`,
  );
  return sql`(${join([sql`false`, ...tests], " or ")})`;
};

/** What the staged rows would do. One that is a hidden record reads as a new one, in the file's own words. */
export async function detailsOf(run: Run, wording: Wording, table: Table, removed: Withdrawal[]): Promise<Detail[]> {
  const { tx, staging, sight } = run;
  const of = (alias: string): Sql => asText(table.columns, ({ name }) => `${alias}.${name}`);
  const select = sql`select s._position, s._sheet, s._line, ${of("s")} as given`;
  const added = await tx.rows<Staged>(sql`
    ${select} from (
      select * from ${staged(table)} s where not exists (select from ${sight.visible(table)} where ${isSameRecord(table)})
      order by _position limit ${MOST_LISTED}) s order by _position`);
  const changed = await tx.rows<Staged & { _given: string; stored: Values }>(sql`
    ${select}, s._given::text, ${of("t")} as stored from ${staged(table)} s join ${sight.visible(table)}
      on ${isSameRecord(table)} where ${changesRecord(table)} order by s._position limit ${MOST_LISTED}`);
  await wording.learnReferred(
    namingColumns(table),
    added.map(({ given }) => given),
  );
  await wording.learnReferred(
    table.columns,
    changed.flatMap(({ given, stored }) => [given, stored]),
  );
  await wording.learn(
    table,
    removed.map(({ id }) => id),
  );

  const about = (row: StagedPlace) => ({ table: table.name, ...staging.placeOf(row), values: [] });
  const valuesOf = ({ _given, given, stored }: (typeof changed)[number]): RecordChange["values"] =>
    table.columns
      .filter(({ name, field }, bit) => _given[bit] === "1" && !isSameValue(field, stored[name], given[name]))
      .map((column) => ({
        ...fieldOf(column),
        was: wording.value(column, stored[column.name]),
        now: wording.value(column, given[column.name]),
      }));
  return [
    ...added.map(
      (row): Detail => ({
        position: row._position,
        change: { ...about(row), action: "added", ...wording.row(table, row.given) },
      }),
    ),
    ...changed.map(
      (row): Detail => ({
        position: row._position,
        change: { ...about(row), action: "updated", ...wording.row(table, row.stored), values: valuesOf(row) },
      }),
    ),
    ...removed.map(
      (row): Detail => ({ change: { ...about(row), action: "removed", ...wording.record(table, row.id) } }),
    ),
  ];
}

const fieldOf = ({ name, field }: Column) => ({ field: name, label: capitalise(field.label) });

/** Those of `details` whose rows have not been left out. */
export async function stillStaged({ tx }: Run, table: Table, details: Detail[]): Promise<Detail[]> {
  if (details.length === 0) return [];
  const positions = details.flatMap(({ position }) => position ?? []);
  const rows = await tx.rows<{ _position: number }>(
    sql`select _position from ${staged(table)} where _position = any (${positions}::integer[])`,
  );
  const left = new Set(rows.map(({ _position }) => _position));
  return details.filter(({ position }) => position === undefined || left.has(position));
}

export async function describeConflicts(
  { staging }: Run,
  wording: Wording,
  { all }: Conflicts,
): Promise<ImportConflict[]> {
  for (const table of new Set(all.map(({ table }) => table))) {
    const own = all.filter((conflict) => conflict.table === table);
    await wording.learn(
      table,
      own.map(({ record }) => record),
    );
    await wording.learnReferred(
      table.columns,
      own.flatMap(({ column: { name }, stored, given }) => [{ [name]: stored }, { [name]: given }]),
    );
  }
  return all.map(({ id, table, record, column, stored, given, kept, ...place }) => ({
    id,
    table: table.name,
    ...wording.record(table, record),
    ...staging.placeOf(place),
    ...fieldOf(column),
    in_atlas: wording.value(column, stored),
    in_file: wording.value(column, given),
    ...(kept && { kept }),
  }));
}
