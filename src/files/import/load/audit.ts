import { appendAudit } from "../../../store/audit-log.ts";
import type { Identity, Transaction } from "../../../store/database.ts";
import type { AccessChange } from "./access.ts";

/** One entry for the whole, which every admin sees and so holds no counts, and one for each change of access. */
export function audit(
  tx: Transaction,
  actor: Pick<Identity, "firmId"> & Partial<Identity>,
  action: "import" | "sync" | "export",
  summary: string,
  changes: AccessChange[] = [],
): Promise<void> {
  const entries = changes.map(({ change, user_id, matter_id, client_id }) => ({
    detail: { summary: change, user_id: user_id ?? undefined },
    matter_ids: matter_id ? [matter_id] : [],
    client_ids: client_id ? [client_id] : [],
  }));
  return appendAudit(
    tx,
    actor,
    [{ detail: { summary } }, ...entries].map((entry) => ({ action, outcome: "executed", ...entry })),
  );
}
