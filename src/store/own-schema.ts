import sql from "sql-template-tag";
import { NOTHING_OWN, OwnSchema } from "../contracts/own.ts";
import { jsonb, type Transaction } from "./database.ts";
import { LOCKS } from "./locks.ts";

export async function readOwnSchema(tx: Transaction): Promise<OwnSchema> {
  const [row] = await tx.rows<{ declared: OwnSchema }>(sql`select declared from own_schemas`);
  return row?.declared ?? NOTHING_OWN;
}

/** For a write of own values: the firm's declarations, which then stay as they are until the transaction ends. */
export async function holdOwnSchema(tx: Transaction): Promise<OwnSchema> {
  await tx.rows(sql`select pg_advisory_xact_lock_shared(${LOCKS.schema}, current_firm())`);
  return readOwnSchema(tx);
}

/** As the loader, under the firm's lock. It waits for writes that hold the schema, so call it before moving values. */
export async function saveOwnSchema(tx: Transaction, own: OwnSchema): Promise<void> {
  await tx.rows(sql`select pg_advisory_xact_lock(${LOCKS.schema}, current_firm())`);
  await tx.rows(sql`
    insert into own_schemas values (current_firm(), ${jsonb(OwnSchema.parse(own))})
    on conflict (firm_id) do update set declared = excluded.declared`);
}
