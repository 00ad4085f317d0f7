import sql, { raw } from "sql-template-tag";
import type { Labelled } from "../../contracts/admin.ts";
import { AtlasError } from "../../contracts/errors.ts";
import type { Decision, Merge } from "../../contracts/identity.ts";
import type { Transaction } from "../../store/database.ts";
import { auditPair, closeQuestion, kindOf, lockRecord, tellApart } from "./resemblances.ts";
import { assertSeesNoMore, readUser } from "./users.ts";

/** Merges two records inside a loader's transaction, whose user is `admin` unless an operator asks. */
export async function mergeWithin(
  tx: Transaction,
  admin: string | undefined,
  { table, keep_id, merge_id }: Merge,
): Promise<{ kept: Labelled; merged: Labelled }> {
  const kind = kindOf(table);
  await tx.rows(sql`select from lock_administration(current_firm())`);
  const [kept, merged] = [await lockRecord(tx, admin, table, keep_id), await lockRecord(tx, admin, table, merge_id)];
  if (keep_id === merge_id) throw new AtlasError("invalid", `Choose two different ${kind}s.`);
  if (kind === "user") await assertMayMergeUsers(tx, admin, keep_id, merge_id);

  // What was only borrowed from the other is not a second barrier to add.
  await closeQuestion(tx, admin, { table, id: merge_id, like_id: keep_id });
  await closeQuestion(tx, admin, { table, id: keep_id, like_id: merge_id });
  const [was] = await tx.rows<{ values: object }>(sql`
    select jsonb_strip_nulls(flat_values(to_jsonb(e)) - 'firm_id') as values from ${raw(table)} e where id = ${merge_id}`);
  const hadAdmin = await hasAdmin(tx);
  await tx.rows(sql`select from merge_records(${table}, ${keep_id}, ${merge_id})`);
  // Undoing the last import could now take the other record's past with it.
  await tx.script("delete from import_steps; delete from last_imports");
  if (hadAdmin && !(await hasAdmin(tx)))
    throw new AtlasError(
      "conflict",
      `${merged.label} is the firm's only admin. Keep that account, and merge the other into it.`,
    );
  if (kind === "matter" && (await usersWhoSee(tx, table, [keep_id])).length === 0)
    throw new AtlasError("conflict", "Nobody would be able to see the merged matter. First put someone on both teams.");

  const summary = `Merged ${merged.label} into ${kept.label}`;
  await auditPair(tx, admin, table, [kept, merged], {
    tool: "merge_records",
    detail: { summary, merged: was?.values },
  });
  return { kept: { id: keep_id, label: kept.label }, merged: { id: merge_id, label: merged.label } };
}

/** Two that are the same become the one that was there first. */
export async function decideWithin(tx: Transaction, admin: string | undefined, decision: Decision): Promise<void> {
  const { table, id, like_id, same } = decision;
  if (same) await mergeWithin(tx, admin, { table, keep_id: like_id, merge_id: id });
  else await tellApart(tx, admin, decision);
}

const hasAdmin = async (tx: Transaction): Promise<boolean> =>
  (await tx.rows(sql`select where firm_has_admin(current_firm())`)).length > 0;

/** The kept account gains the other's teams, and its address if it has none. Either would be a way round a barrier. */
async function assertMayMergeUsers(
  tx: Transaction,
  admin: string | undefined,
  keepId: string,
  mergeId: string,
): Promise<void> {
  if (mergeId === admin)
    throw new AtlasError("conflict", "This is your own account. Keep it, and merge the other into it.");
  const [kept, merged] = [await readUser(tx, keepId), await readUser(tx, mergeId)];
  await assertSeesNoMore(tx, merged, "merge their account");
  if (!kept.email && merged.email) await assertSeesNoMore(tx, kept, "give them an address");
}

/** The active users whom no barrier keeps from at least one of these clients or matters. */
export async function usersWhoSee(tx: Transaction, table: string, ids: string[]): Promise<Labelled[]> {
  if (table === "users") return [];
  const isOpen =
    table === "clients"
      ? sql`not exists (select from walls w where w.user_id = u.id and w.client_id = e.id)`
      : sql`not exists (select from walls w where w.user_id = u.id and (w.matter_id = e.id or w.client_id = e.client_id))
          and (not e.restricted or exists (select from matter_team t where t.matter_id = e.id and t.user_id = u.id))`;
  return tx.rows<Labelled>(sql`
    select id, name as label from users u
    where active and exists (select from ${raw(table)} e where e.id = any (${ids}::text[]) and ${isOpen}) order by name, id`);
}
