import sql, { empty, raw, type Sql } from "sql-template-tag";
import type { OwnField } from "../../contracts/own.ts";
import { storageOf } from "../../schema/storage.ts";
import { jsonb, type Transaction } from "../../store/database.ts";

// The stored values of one field. Each statement covers all that the transaction's role may see.

type Kept = Pick<OwnField, "record" | "guarded">;

function tableOf({ record, guarded }: Kept): { table: Sql; key: Sql; ofType: Sql } {
  const { table, twin, type } = storageOf({ name: record });
  return {
    table: raw(guarded ? twin : table),
    key: raw(type ? "firm_id, type, id" : "firm_id, id"),
    ofType: type ? sql`and type = ${type}::text` : empty,
  };
}

export interface Held {
  value: string;
  count: number;
  /** One of the records that hold it. */
  id: string;
}

/** The commonest first. */
export function heldValues(tx: Transaction, field: OwnField): Promise<Held[]> {
  const { table, ofType } = tableOf(field);
  return tx.rows<Held>(sql`
    select own ->> ${field.name}::text as value, count(*)::integer as count, min(id) as id
    from ${table} where own ->> ${field.name}::text is not null ${ofType} group by 1 order by 2 desc, 1`);
}

export const recordsIn = (held: Pick<Held, "count">[]): number => held.reduce((sum, { count }) => sum + count, 0);

/** How many records hold a value, for each field that is kept in one table. */
export function countValues(tx: Transaction, kept: Kept): Promise<{ name: string; count: number }[]> {
  const { table, ofType } = tableOf(kept);
  return tx.rows(sql`
    select held.key as name, count(*)::integer as count from ${table}, jsonb_each_text(own) held
    where own <> '{}' and held.value is not null ${ofType} group by 1`);
}

export async function countRecords(tx: Transaction, record: string): Promise<number> {
  const { table, ofType } = tableOf({ record, guarded: false });
  return recordsIn(await tx.rows(sql`select count(*)::integer as count from ${table} where true ${ofType}`));
}

export async function replaceValues(tx: Transaction, field: OwnField, pairs: { was: string; now: string }[]) {
  const { table, ofType } = tableOf(field);
  await tx.rows(sql`
    update ${table} set own = own || jsonb_build_object(${field.name}::text, pair.now)
    from jsonb_to_recordset(${jsonb(pairs)}) as pair (was text, now text)
    where own ->> ${field.name}::text = pair.was and pair.was <> pair.now ${ofType}`);
  // What a file said under the old type cannot be compared with what it says under the new.
  await tx.rows(sql`
    update ${table} set file_said = file_said - ${field.name}::text where file_said ? ${field.name}::text ${ofType}`);
}

const knowsOf = (name: Sql): Sql =>
  sql`(own -> ${name} is not null or ${name} = any (edited_in_atlas) or file_said ? ${name})`;

/** From the table to its twin, or back. Who edited a value, and what a file said of it, go with it for imports to heed. */
export async function moveValues(tx: Transaction, field: OwnField): Promise<void> {
  const { table: from, key, ofType } = tableOf(field);
  const { table: to } = tableOf({ ...field, guarded: !field.guarded });
  const name = sql`${field.name}::text`;
  const moving = sql`(
    select ${key}, jsonb_strip_nulls(jsonb_build_object(${name}, own -> ${name})) as value,
      case when ${name} = any (edited_in_atlas) then array[${name}] end as mark,
      case when file_said ? ${name} then jsonb_build_object(${name}, file_said -> ${name}) else '{}' end as said
    from ${from} where ${knowsOf(name)} ${ofType}) moving`;
  if (!field.guarded)
    await tx.rows(sql`insert into ${to} (${key}) select ${key} from ${moving} on conflict do nothing`);
  await tx.rows(sql`
    update ${to} kept set own = own || moving.value, edited_in_atlas = edited_in_atlas || moving.mark,
      file_said = file_said || moving.said
    from ${moving} where (kept.firm_id, kept.id) = (moving.firm_id, moving.id)
      ${ofType === empty ? empty : sql`and kept.type = moving.type`}`);
  await eraseValues(tx, field);
}

export async function eraseValues(tx: Transaction, field: OwnField): Promise<void> {
  const { table, ofType } = tableOf(field);
  const name = sql`${field.name}::text`;
  await tx.rows(sql`
    update ${table} set own = own - ${name}, edited_in_atlas = array_remove(edited_in_atlas, ${name}),
      file_said = file_said - ${name}
    where ${knowsOf(name)} ${ofType}`);
}
