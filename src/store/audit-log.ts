import sql from "sql-template-tag";
import { type Identity, jsonb, type Transaction } from "./database.ts";

export interface AuditEntry {
  action: string;
  outcome: string;
  tool?: string;
  planner?: string;
  turn_id?: string;
  /** What was typed. It may speak of anything, so only the operator reads it back. */
  message?: string;
  /** An admin reads this, so it may speak of no matter or client but those in `matter_ids` and `client_ids`. */
  detail?: Record<string, unknown>;
  /** The records returned or written. */
  record_ids?: string[];
  /** The table of each of those. With it, an admin is shown the ones that they may see. */
  record_types?: string[];
  /** What the entry is about. An admin who may not see one of these is not shown the entry. */
  matter_ids?: string[];
  client_ids?: string[];
  /** Likewise, a record that belongs to neither. */
  personal_id?: string | null;
}

/** One statement, in the transaction of the work that it records. */
export async function appendAudit(
  tx: Transaction,
  { firmId, userId }: Pick<Identity, "firmId"> & Partial<Identity>,
  entries: AuditEntry[],
  options?: { isLast?: boolean },
): Promise<void> {
  const statement = sql`
    insert into audit_log (firm_id, user_id, action, outcome, tool, planner, turn_id, message, detail,
      record_ids, record_types, matter_ids, client_ids, personal_id)
    select ${firmId}::integer, ${userId ?? null}::text, action, outcome, tool, planner, turn_id, message,
      coalesce(detail, '{}'), coalesce(record_ids, '{}'), record_types, coalesce(matter_ids, '{}'), coalesce(client_ids, '{}'),
      personal_id
    from jsonb_to_recordset(${jsonb(entries)}) as entry (action text, outcome text, tool text, planner text, turn_id uuid,
      message text, detail jsonb, record_ids text[], record_types text[], matter_ids text[], client_ids text[],
      personal_id text)`;
  await tx.rows(statement, { ...options, keepsPlan: true });
}
