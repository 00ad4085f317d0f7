import sql from "sql-template-tag";
import { AtlasError } from "../../contracts/errors.ts";
import type { OwnSchema } from "../../contracts/own.ts";
import { appendAudit } from "../../store/audit-log.ts";
import { type Database, type Identity, narrowedTo, type Transaction, type Work } from "../../store/database.ts";
import { readOwnSchema, saveOwnSchema } from "../../store/own-schema.ts";
import { assertWritable } from "../../store/read-only.ts";
import { lockFirm } from "../import/load/firm.ts";

export interface Redeclaring {
  /** The loader's, which reaches every record of the firm. */
  tx: Transaction;
  own: OwnSchema;
  /** Runs `work` on what the admin may see. All that they are told of values comes from here. */
  asAdmin<Result>(work: Work<Result>): Promise<Result>;
  /** Saves and audits the declarations. No value is written by anyone else from here until the commit. */
  save(own: OwnSchema, summary: string): Promise<void>;
}

export async function assertAdmin(tx: Transaction): Promise<void> {
  const permitted = await tx.rows(sql`select where member_may('firm:admin')`);
  if (!permitted.length) throw new AtlasError("forbidden", "Only an admin manages fields and record types.");
}

/** One change, which the audit log calls `tool`. It takes its turn with the firm's other changes and its imports. */
export async function redeclare<Result>(
  db: Database,
  admin: Identity,
  tool: string,
  work: (change: Redeclaring) => Promise<Result>,
): Promise<Result> {
  const log = (tx: Transaction, outcome: string, summary: string): Promise<void> =>
    appendAudit(tx, admin, [{ action: "fields", tool, outcome, detail: { summary } }]);
  try {
    // Before the lock, so that nobody else can hold it up, and after, since the wait may be long.
    await db.asUser(admin, assertAdmin);
    return await db.asLoader(admin.firmId, async (tx) => {
      const asAdmin: Redeclaring["asAdmin"] = (read) => narrowedTo(tx, admin, read);
      await lockFirm(tx);
      await asAdmin(assertAdmin);
      await assertWritable(tx);
      async function save(own: OwnSchema, summary: string): Promise<void> {
        await saveOwnSchema(tx, own);
        await log(tx, "executed", summary);
      }
      return work({ tx, own: await readOwnSchema(tx), asAdmin, save });
    });
  } catch (error) {
    if (error instanceof AtlasError && error.code === "forbidden")
      await db.asUser(admin, (tx) => log(tx, "denied", error.message));
    throw error;
  }
}

/** All that is said when only hidden records are in the way. It is logged, since it tells that there is one. */
export const heldElsewhere = (attempt: string): AtlasError =>
  new AtlasError(
    "forbidden",
    `${attempt} could lose something in a record that you cannot see, so nothing was changed. It can be hidden instead.`,
  );
