import sql from "sql-template-tag";
import { jsonb, type Transaction } from "../../db/database.ts";
import type { AccessChange } from "./access.ts";

/** Entries bear the uploader, if there is one. `detail` is seen by every admin, so it must say nothing of any record. */
export async function audit(
  tx: Transaction,
  action: string,
  detail: object,
  changes: AccessChange[] = [],
): Promise<void> {
  await tx.rows(sql`
    insert into audit_log (firm_id, user_id, action, outcome, detail)
    values (current_firm(), current_member(), ${action}, 'executed', ${jsonb(detail)})`);
  if (changes.length === 0) return;
  await tx.rows(sql`
    insert into audit_log (firm_id, user_id, action, outcome, detail, matter_ids, client_ids)
    select current_firm(), current_member(), ${action}, 'executed',
      jsonb_strip_nulls(jsonb_build_object('change', change, 'user_id', user_id)),
      array_remove(array[matter_id], null), array_remove(array[client_id], null)
    from jsonb_to_recordset(${jsonb(changes)}) as c (change text, user_id text, matter_id text, client_id text)`);
}
