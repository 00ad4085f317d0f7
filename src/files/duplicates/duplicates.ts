import sql from "sql-template-tag";
import { decideWithin, mergeWithin, usersWhoSee } from "../../access/admin/merging.ts";
import { lockRecord, openResemblances } from "../../access/admin/resemblances.ts";
import type { Actor } from "../../access/admin/session.ts";
import { AtlasError } from "../../contracts/errors.ts";
import type { Decision, Merge, Merged, Resemblance } from "../../contracts/identity.ts";
import { appendAudit } from "../../store/audit-log.ts";
import { type Database, narrowedTo, type Transaction, type Work } from "../../store/database.ts";
import { lockWrites } from "../../store/locks.ts";
import { readOwnSchema } from "../../store/own-schema.ts";
import { lockFirm } from "../import/load/firm.ts";
import type { FileRules } from "../rules.ts";
import { tablesOf } from "../tables.ts";
import { foresee } from "./foresee.ts";

async function assertAdmin(tx: Transaction): Promise<void> {
  const permitted = await tx.rows(sql`select where member_may('firm:admin')`);
  if (!permitted.length) throw new AtlasError("forbidden", "Only an admin decides about duplicates.");
}

/** As the loader, since a merge moves hidden records too. What the admin may choose or be told is checked inside. */
function asLoaderFor<Result>(db: Database, { firmId, userId }: Actor, work: Work<Result>): Promise<Result> {
  return db.asLoader(firmId, async (tx) => {
    await tx.rows(sql`select set_config('atlas.user', ${userId ?? ""}, true)`);
    if (userId !== undefined) await assertAdmin(tx);
    return work(tx);
  });
}

/** One change, which takes its turn with the firm's imports. A refusal is logged under `tool`. */
async function change<Result>(db: Database, actor: Actor, tool: string, work: Work<Result>): Promise<Result> {
  try {
    return await asLoaderFor(db, actor, async (tx) => {
      await lockFirm(tx);
      await lockWrites(tx);
      await tx.rows(sql`select from lock_administration(current_firm())`);
      // Again, since the wait may be long.
      if (actor.userId !== undefined) await assertAdmin(tx);
      return work(tx);
    });
  } catch (error) {
    if (error instanceof AtlasError && error.code === "forbidden") {
      const entry = { action: "admin", tool, outcome: "denied", detail: { summary: error.message } };
      await db.asLoader(actor.firmId, (tx) => appendAudit(tx, actor, [entry]));
    }
    throw error;
  }
}

export const listResemblances = (db: Database, actor: Actor): Promise<{ resemblances: Resemblance[] }> =>
  asLoaderFor(db, actor, async (tx) => ({ resemblances: await openResemblances(tx, actor.userId) }));

/** All or nothing. */
export const decide = (db: Database, actor: Actor, decisions: Decision[]): Promise<void> =>
  change(db, actor, "decide_resemblance", async (tx) => {
    for (const decision of decisions) await decideWithin(tx, actor.userId, decision);
  });

/** Ends a transaction without committing it. */
class Foreseen {
  constructor(readonly merged: Merged) {}
}

export function mergeRecords(
  db: Database,
  schemaFor: FileRules["schemaFor"],
  actor: Actor,
  merge: Merge,
  { dryRun = false } = {},
): Promise<Merged> {
  const { table, keep_id, merge_id } = merge;
  const { firmId, userId } = actor;
  return change(db, actor, "merge_records", async (tx) => {
    for (const id of [keep_id, merge_id]) await lockRecord(tx, userId, table, id);
    const tables = tablesOf(schemaFor(await readOwnSchema(tx)));
    const read: Work<Pick<Merged, "moved" | "dropped">> = (tx) => foresee(tx, tables, merge);
    const foreseen = await (userId === undefined ? read(tx) : narrowedTo(tx, { firmId, userId }, read));
    await tx.rows(sql`select set_config('atlas.user', ${userId ?? ""}, true)`);

    const before = await usersWhoSee(tx, table, [keep_id, merge_id]);
    const { kept, merged } = await mergeWithin(tx, userId, merge);
    const after = new Set((await usersWhoSee(tx, table, [keep_id])).map(({ id }) => id));
    const result = { kept, merged, ...foreseen, shut_out: before.filter(({ id }) => !after.has(id)) };
    if (dryRun) throw new Foreseen(result);
    return result;
  }).catch((error) => {
    if (error instanceof Foreseen) return error.merged;
    throw error;
  });
}
