import sql from "sql-template-tag";
import { Letterhead } from "../contracts/letterhead.ts";
import { jsonb, type Transaction } from "./database.ts";

/** Every part is empty until the firm gives it. */
export async function readLetterhead(tx: Transaction): Promise<Letterhead> {
  const [row] = await tx.rows<{ details: Letterhead }>(sql`select details from letterheads`);
  return row?.details ?? Letterhead.parse({});
}

export async function writeLetterhead(tx: Transaction, details: Letterhead): Promise<void> {
  await tx.rows(sql`
    insert into letterheads values (current_firm(), ${jsonb(details)})
    on conflict (firm_id) do update set details = excluded.details`);
}

/** From an export. One that the firm has stays, so that an old export brings back no old bank account. */
export async function adoptLetterhead(tx: Transaction, details: Letterhead): Promise<void> {
  await tx.rows(sql`insert into letterheads values (current_firm(), ${jsonb(details)}) on conflict do nothing`);
}
