import sql, { raw } from "sql-template-tag";
import type { AccessChange } from "../../access/tables.ts";
import { describePlace, quoted } from "../../files/import/findings.ts";
import { reportEach } from "../../files/import/load/check.ts";
import type { Run } from "../../files/import/load/run.ts";
import { isGiven, isSameRecord, type StagedPlace, staged } from "../../files/import/load/staging.ts";
import { MADE_ID } from "../../files/import/resolve/ids.ts";
import type { TableRules } from "../../files/rules.ts";

export const matter_team: TableRules = { hints: "team" };

export const walls: TableRules = {
  isNeverMissed: true,
  needs: [
    ["user_id", "user"],
    ["matter_id", "matter_number", "matter", "client_id", "client"],
  ],
  stager: (resolver) => async (row) => {
    const { client_id, client, matter_id, matter_number, matter } = row.values;
    const [ofClient, ofMatter] = [client_id ?? client, matter_id ?? matter_number ?? matter];
    if (Boolean(ofClient) === Boolean(ofMatter)) {
      const message = `A wall is around one client or one matter, and this row names ${ofClient ? "both" : "neither"}.`;
      resolver.findings.problem(row, undefined, message);
    }
    await resolver.stage("walls", row, await resolver.withIds("walls", row));
  },
};

/** A matter that came from a register would come a second time, without its walls, from a file that has ids. */
export async function checkMatterNumbers(run: Run): Promise<void> {
  const matters = run.vocabulary.table("matters");
  if (!run.staging.count(matters)) return;
  const apart = run.decisions.flatMap(({ table, id, same }) => (table === "matters" && !same ? id : []));
  const twins = sql`
    select s._sheet, s._line, t.id as value from staged_matters s join ${run.sight.visible(matters)} using (number)
    where t.id ~ ${MADE_ID} and s.id <> all (${apart}::text[])
      and s.id !~ ${MADE_ID} and not exists (select from ${run.sight.visible(matters)} where t.id = s.id)`;
  await reportEach(
    run,
    "id",
    twins,
    (id) =>
      `This matter is in Atlas with the id ${quoted(id)}. Use that id or none, or decide whether the two are one.`,
  );
}

/** Whether matter `id` will be restricted once the staged matters are merged. */
const willBeRestricted = ({ sight, vocabulary }: Run, id: string) => sql`(
  ${raw(id)} in (select id from staged_matters where restricted)
  or ${raw(id)} in (select id from ${sight.visible(vocabulary.table("matters"))} where restricted))`;

/** Keeps an import from opening what is closed. */
export async function guardAccess(run: Run): Promise<void> {
  const { tx, staging, sight, findings, vocabulary } = run;
  const teams = vocabulary.table("matter_team");
  const tell = (message: string, rows: StagedPlace[]): void => {
    for (const row of rows) findings.notice(message, describePlace(staging.placeOf(row)));
  };

  if (sight.uploader !== undefined) {
    const own = await tx.rows<StagedPlace>(sql`
      delete from staged_matter_team s where s.user_id = current_member() and ${willBeRestricted(run, "s.matter_id")}
        and not exists (select from ${sight.visible(teams)} where ${isSameRecord(teams)})
      returning s._sheet, s._line`);
    tell("Left out, because only another admin can put you on a restricted matter's team", own);
  }

  for (const table of staging.tables.filter(({ isLink }) => isLink)) {
    if (run.overwrite)
      await tx.rows(sql`
        delete from withdrawn t using ${staged(table)} s where t.link = ${table.name} and ${isSameRecord(table)}`);
    const withdrawn = await tx.rows<StagedPlace>(sql`
      delete from ${staged(table)} s using withdrawn t
      where t.link = ${table.name} and ${isSameRecord(table)} and not ${sight.touchesHidden(table, "s")} returning s._sheet, s._line`);
    tell(`Left out, because this ${table.singular} was removed in Atlas and can be put back only there`, withdrawn);
  }

  const unattended = await tx.rows<StagedPlace>(sql`
    select s._sheet, s._line from staged_matters s where s.restricted
      and not exists (select from staged_matter_team t where t.matter_id = s.id)
      and not exists (select from ${sight.visible(teams)} where t.matter_id = s.id) order by s._position`);
  tell("Restricted but without a team, so nobody can see it", unattended);
}

/** A matter that moves to another client, or whose client is renamed in a register, would come out from behind a wall. */
export async function carryWalls({ tx, staging, findings, vocabulary }: Run): Promise<void> {
  const moved = await tx.rows<StagedPlace>(sql`
    with moved as (
      select s._sheet, s._line, w.user_id, t.id, w.reason from staged_matters s join matters t using (id)
      join walls w on w.client_id = t.client_id where s.client_id <> t.client_id and ${isGiven(vocabulary.table("matters"), "client_id")}),
    carried as (
      insert into walls (firm_id, user_id, matter_id, reason) select current_firm(), user_id, id, reason from moved
      on conflict do nothing)
    select distinct _sheet, _line from moved order by 1, 2`);
  for (const row of moved)
    findings.notice(
      "Moved to another client, and kept behind the old one's walls",
      describePlace(staging.placeOf(row)),
    );
}

/** The staged changes of access to records that are already stored. Call it before the merge. */
export const accessChanges = ({ tx, vocabulary }: Run): Promise<AccessChange[]> =>
  tx.rows<AccessChange>(sql`
    select case when s.restricted then 'restricted' else 'restriction lifted' end as change,
        null as user_id, id::text as matter_id, null as client_id
      from staged_matters s join matters t using (id)
      where s.restricted <> t.restricted and ${isGiven(vocabulary.table("matters"), "restricted")}
    union all
    select 'role changed to ' || s.role, id, null, null from staged_users s join users t using (id)
      where s.role <> t.role and ${isGiven(vocabulary.table("users"), "role")}
    union all
    select 'wall added', s.user_id, s.matter_id, s.client_id from staged_walls s
      where not exists (select from walls t where ${isSameRecord(vocabulary.table("walls"))})
        and (s.client_id in (select id from clients) or exists (select from matters m where m.id = s.matter_id))
    union all
    select 'added to the team', s.user_id, s.matter_id, null
      from staged_matter_team s join matters m on m.id = s.matter_id and m.restricted
      where not exists (select from matter_team t where ${isSameRecord(vocabulary.table("matter_team"))})`);
