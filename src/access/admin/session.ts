import sql, { empty, raw, type Sql } from "sql-template-tag";
import { AtlasError } from "../../contracts/errors.ts";
import { type AuditEntry, appendAudit } from "../../store/audit-log.ts";
import type { Database, Transaction, Work } from "../../store/database.ts";

/** An admin, under their own policies, or with no `userId` an operator, from whom nothing of the firm is hidden. */
export interface Actor {
  firmId: number;
  userId?: string;
}

export interface Change {
  tx: Transaction;
  /** Writes the audit entry, which commits with the change. */
  record(summary: string, touched: Omit<AuditEntry, "action" | "outcome">): Promise<void>;
}

const transact = <Result>(db: Database, { firmId, userId }: Actor, work: Work<Result>): Promise<Result> =>
  userId === undefined ? db.asLoader(firmId, work) : db.asUser({ firmId, userId }, work);

async function assertAdmin(tx: Transaction, { userId }: Actor): Promise<void> {
  if (userId === undefined) return;
  const permitted = await tx.rows(sql`select where member_may('firm:admin')`);
  if (!permitted.length) throw new AtlasError("forbidden", "Only an admin manages users, teams and walls.");
}

export const inspect = <Result>(db: Database, actor: Actor, work: Work<Result>): Promise<Result> =>
  transact(db, actor, async (tx) => {
    await assertAdmin(tx, actor);
    return work(tx);
  });

/** One change, which the audit log calls `tool`. A firm's changes take turns, so what `work` checks stays true. */
export async function administer<Result>(
  db: Database,
  actor: Actor,
  tool: string,
  work: (change: Change) => Promise<Result>,
): Promise<Result> {
  const log = (tx: Transaction, outcome: string, entry: Partial<AuditEntry>) =>
    appendAudit(tx, actor, [{ tool, ...entry, action: "admin", outcome }]);
  try {
    return await transact(db, actor, async (tx) => {
      await tx.rows(sql`select from lock_administration(current_firm())`);
      await assertAdmin(tx, actor);
      return work({
        tx,
        record: (summary, touched) => log(tx, "executed", { ...touched, detail: { summary, ...touched.detail } }),
      });
    });
  } catch (error) {
    if (error instanceof AtlasError && error.code === "forbidden") {
      await transact(db, actor, (tx) => log(tx, "denied", { detail: { summary: error.message } }));
    }
    throw error;
  }
}

/** Ends a SET list, so that an import leaves these columns alone. A trigger does as much for a user's change. */
export const keptFromImports = ({ userId }: Pick<Actor, "userId">, columns: string[]): Sql =>
  userId === undefined
    ? sql`, edited_in_atlas = array(select distinct unnest(edited_in_atlas || ${columns}::text[]) order by 1),
        file_said = (jsonb_object(${columns}::text[], ${raw(`array[${columns.map((name) => `${name}::text`)}]::text[]`)})
          - edited_in_atlas) || file_said`
    : empty;

export const aboutUser = (id: string): Partial<AuditEntry> => ({ record_ids: [id], record_types: ["users"] });
