import { type AccessChange, auditEntryOf } from "../../../access/tables.ts";
import { appendAudit } from "../../../store/audit-log.ts";
import type { Identity, Transaction } from "../../../store/database.ts";

/** One entry for the whole, which every admin sees and so holds no counts, and one for each change of access. */
export function audit(
  tx: Transaction,
  actor: Pick<Identity, "firmId"> & Partial<Identity>,
  action: "import" | "sync" | "export",
  summary: string,
  changes: AccessChange[] = [],
): Promise<void> {
  return appendAudit(
    tx,
    actor,
    [{ detail: { summary } }, ...changes.map(auditEntryOf)].map((entry) => ({ action, outcome: "executed", ...entry })),
  );
}
