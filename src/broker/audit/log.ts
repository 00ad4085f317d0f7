import sql from "sql-template-tag";
import type { Row } from "../../contracts/read.ts";
import type { ToolResult } from "../../contracts/tools.ts";
import { type Identity, jsonb, type Transaction } from "../../db/database.ts";
import type { FinishedTurn } from "../conversations.ts";

export interface AuditEntry {
  action: string;
  outcome: string;
  tool?: string;
  planner?: string;
  turn_id?: string;
  detail?: Record<string, unknown>;
  record_ids?: string[];
  matter_ids?: string[];
  client_ids?: string[];
}

export async function appendAudit(
  tx: Transaction,
  { firmId, userId }: Pick<Identity, "firmId"> & Partial<Identity>,
  entries: AuditEntry[],
): Promise<void> {
  const filled = entries.map((entry) => ({ detail: {}, record_ids: [], matter_ids: [], client_ids: [], ...entry }));
  await tx.rows(sql`
    insert into audit_log (firm_id, user_id, action, outcome, tool, planner, turn_id, detail, record_ids, matter_ids, client_ids)
    select ${firmId}::integer, ${userId ?? null}::text, action, outcome, tool, planner, turn_id, detail, record_ids, matter_ids, client_ids
    from jsonb_to_recordset(${jsonb(filled)}) as entry (action text, outcome text, tool text, planner text, turn_id uuid,
      detail jsonb, record_ids text[], matter_ids text[], client_ids text[])`);
}

/** `action` says what the call was for: "tool", "page", "export" or "mcp". */
export function callEntry(action: string, { tool, params, outcome, result }: ToolResult): AuditEntry {
  const rows = outcome === "executed" ? ((result.rows ?? []) as Row[]) : [];
  return { action, outcome, tool, detail: { params }, record_ids: rows.map(({ id }) => id) };
}

export function turnEntries({ id, message, kind, planner, results }: FinishedTurn): AuditEntry[] {
  const entries = [
    { action: "turn", outcome: kind, detail: { message } },
    ...results.map((result) => callEntry("tool", result)),
  ];
  return entries.map((entry) => ({ ...entry, turn_id: id, planner }));
}
