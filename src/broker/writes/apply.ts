import sql, { empty, join, raw, type Sql } from "sql-template-tag";
import { recordNamed } from "../../schema/schema.ts";
import { type StoredField, storageOf, storedFields } from "../../schema/storage.ts";
import { jsonb } from "../../store/database.ts";
import type { Session } from "../session.ts";
import type { Change, Values } from "./change.ts";
import { obstacle } from "./problems.ts";
import { isRow } from "./rows.ts";

// Only names from the schema go into the text of these statements.

type Column = [name: string, value: Sql];

const namesOf = (columns: Column[]): Sql => raw(columns.map(([name]) => name).join(", "));
const valuesOf = (columns: Column[]): Sql => join(columns.map(([, value]) => value));

/** `own` is the firm's own values as they stand. Those that are not written stay, hidden ones among them. */
function columnsFor(table: string, fields: StoredField[], values: Values, own: string): Column[] {
  const typed = (name: string): Sql =>
    sql`(jsonb_populate_record(null::${raw(table)}, ${jsonb({ [name]: values[name] })})).${raw(name)}`;
  const owned = fields.filter(({ isOwn }) => isOwn).map(({ name }) => [name, values[name]]);
  const columns = fields.filter(({ isOwn }) => !isOwn).map(({ name }): Column => [name, typed(name)]);
  if (owned.length) columns.push(["own", sql`jsonb_strip_nulls(${raw(own)} || ${jsonb(Object.fromEntries(owned))})`]);
  return columns;
}

/** Each statement names the version that was read, so a rival that came between, such as an import, is not overwritten. */
export async function applyChange({ tx, schema }: Session, change: Change): Promise<void> {
  const record = recordNamed(schema, change.record);
  const { table, twin, type } = storageOf(record);
  const kept = storedFields(record);
  const defaults = kept.flatMap(({ name, field }) => (field.default && !field.fixed ? [[name, field.default]] : []));
  const values: Values =
    change.action === "add" ? { ...Object.fromEntries(defaults), ...change.values } : change.values;
  const written = (guarded: boolean) => kept.filter(({ name, isGuarded }) => name in values && isGuarded === guarded);

  const insert = (into: string, columns: Column[], orElse = empty) => {
    const all: Column[] = [["firm_id", raw("current_firm()")], ["id", sql`${change.id}::text`], ...columns];
    if (type) all.push(["type", sql`${type}::text`]);
    return tx.rows(sql`insert into ${raw(into)} (${namesOf(all)}) values (${valuesOf(all)}) ${orElse}`);
  };
  const atVersion = async (statement: Sql, version: number): Promise<void> => {
    const done = await tx.rows(
      sql`${statement} where ${isRow(record.name, change.id)} and version = ${version} returning id`,
    );
    if (done.length === 0) throw obstacle(`The ${record.singular} has just been changed, so nothing was saved.`);
  };
  const update = async (of: string, fields: StoredField[], version: number): Promise<void> => {
    const columns = columnsFor(of, fields, values, "own");
    if (columns.length)
      await atVersion(sql`update ${raw(of)} set (${namesOf(columns)}) = row(${valuesOf(columns)})`, version);
  };

  if (change.action === "add") await insert(table, columnsFor(table, written(false), values, "'{}'::jsonb"));
  else if (change.action === "update") await update(table, written(false), change.version);
  else await atVersion(sql`delete from ${raw(table)}`, change.version);

  if (written(true).length === 0) return;
  // Made empty and then filled, so that an import knows these values for a person's own.
  await insert(twin, [], sql`on conflict do nothing`);
  await update(twin, written(true), (change.action === "update" && change.twin_version) || 1);
}

/** With all that went with it, which the caller may not be able to read. */
export async function restoreRecord({ tx }: Session, { record, id }: Change): Promise<boolean> {
  const { table, type = "" } = storageOf({ name: record });
  return (await tx.rows(sql`select where restore_record(${table}, ${type}, ${id})`)).length > 0;
}
