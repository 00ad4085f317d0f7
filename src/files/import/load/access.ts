import sql, { raw } from "sql-template-tag";
import type { Transaction } from "../../../store/database.ts";
import { counted, isLink, singular } from "../columns.ts";
import { describePlace, type Findings } from "../findings.ts";
import { replaces } from "./merge.ts";
import type { Run } from "./run.ts";
import { isSameRecord, type StagedPlace, staged } from "./staging.ts";

/** A change to who may see what, for the audit log. */
export interface AccessChange {
  change: string;
  user_id: string | null;
  matter_id: string | null;
  client_id: string | null;
}

/** Whether matter `id` will be restricted once the staged matters are merged. */
const willBeRestricted = ({ sight }: Run, id: string) => sql`(
  ${raw(id)} in (select id from staged_matters where restricted)
  or ${raw(id)} in (select id from ${sight.visible("matters")} where restricted))`;

/** Keeps an import from opening what is closed. */
export async function guardAccess(run: Run): Promise<void> {
  const { tx, staging, sight, findings } = run;
  const tell = (message: string, rows: StagedPlace[]): void => {
    for (const row of rows) findings.notice(message, describePlace(staging.placeOf(row)));
  };

  if (sight.uploader !== undefined) {
    const own = await tx.rows<StagedPlace>(sql`
      delete from staged_matter_team s where s.user_id = current_member() and ${willBeRestricted(run, "s.matter_id")}
        and not exists (select from ${sight.visible("matter_team")} where ${isSameRecord("matter_team")})
      returning s.sheet, s.line`);
    tell("Left out, because only another admin can put you on a restricted matter's team", own);
  }

  for (const table of staging.tables.filter(isLink)) {
    const withdrawn = await tx.rows<StagedPlace>(sql`
      delete from ${staged(table)} s using withdrawn t
      where t.link = ${table} and ${isSameRecord(table)} and not ${sight.hides(table, "s")} returning s.sheet, s.line`);
    tell(`Left out, because this ${singular(table)} was removed in Atlas and can be put back only there`, withdrawn);
  }

  const unattended = await tx.rows<StagedPlace>(sql`
    select s.sheet, s.line from staged_matters s where s.restricted
      and not exists (select from staged_matter_team t where t.matter_id = s.id)
      and not exists (select from ${sight.visible("matter_team")} where t.matter_id = s.id) order by s.position`);
  tell("Restricted but without a team, so nobody can see it", unattended);
}

export async function noteUnlisted({ tx, staging, sight, findings }: Run): Promise<void> {
  for (const table of staging.tables.filter(isLink)) {
    const [unlisted] = await tx.rows<{ count: number }>(sql`
      select count(*)::integer from ${sight.visible(table)}
      where not exists (select from ${staged(table)} s where ${isSameRecord(table)})`);
    if (unlisted?.count)
      findings.notice(`Kept ${counted(unlisted.count, singular(table))} not listed here: an import removes nothing`);
  }
}

export async function hasAdmin(tx: Transaction): Promise<boolean> {
  return (await tx.rows(sql`select where firm_has_admin(current_firm())`)).length > 0;
}

/** The database would refuse this at the commit, without saying where. */
export async function checkAdminRemains(tx: Transaction, findings: Findings): Promise<void> {
  if (!(await hasAdmin(tx)))
    findings.problem({ sheet: "users" }, undefined, "This would leave the firm without an admin who can sign in.");
}

/** A matter that moves to another client, or whose client is renamed in a register, would come out from behind a wall. */
export async function carryWalls({ tx, staging, findings }: Run): Promise<void> {
  const moved = await tx.rows<StagedPlace>(sql`
    with moved as (
      select s.sheet, s.line, w.user_id, t.id, w.reason from staged_matters s join matters t using (id)
      join walls w on w.client_id = t.client_id where s.client_id <> t.client_id),
    carried as (
      insert into walls (firm_id, user_id, matter_id, reason) select current_firm(), user_id, id, reason from moved
      on conflict do nothing)
    select distinct sheet, line from moved order by 1, 2`);
  for (const row of moved)
    findings.notice(
      "Moved to another client, and kept behind the old one's walls",
      describePlace(staging.placeOf(row)),
    );
}

/** The staged changes of access to records that are already stored. Call it before the merge. */
export const accessChanges = ({ tx }: Run): Promise<AccessChange[]> =>
  tx.rows<AccessChange>(sql`
    select case when s.restricted then 'restricted' else 'restriction lifted' end as change,
        null as user_id, id::text as matter_id, null as client_id
      from staged_matters s join matters t using (id)
      where s.restricted <> t.restricted and ${replaces("matters", "restricted")}
    union all
    select 'role changed to ' || s.role, id, null, null from staged_users s join users t using (id)
      where s.role <> t.role and ${replaces("users", "role")}
    union all
    select 'wall added', s.user_id, s.matter_id, s.client_id from staged_walls s
      where not exists (select from walls t where ${isSameRecord("walls")})
        and (s.client_id in (select id from clients) or exists (select from matters m where m.id = s.matter_id))
    union all
    select 'added to the team', s.user_id, s.matter_id, null
      from staged_matter_team s join matters m on m.id = s.matter_id and m.restricted
      where not exists (select from matter_team t where ${isSameRecord("matter_team")})`);
