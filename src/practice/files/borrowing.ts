import sql, { raw, type Sql } from "sql-template-tag";
import type { AccessChange } from "../../access/tables.ts";
import type { Run } from "../../files/import/load/run.ts";
import { isGiven, isSameRecord, staged } from "../../files/import/load/staging.ts";

// A record that may be another has that one's barriers, until someone who sees both decides.

/** A barrier that the files list is no longer borrowed. One that is borrowed is not lifted by a file's "No". */
export async function keepBorrowed({ tx, staging, vocabulary, sight }: Run): Promise<void> {
  for (const table of staging.tables.filter(({ isLink }) => isLink))
    await tx.rows(sql`
      update ${raw(table.name)} t set borrowed_by = null from ${staged(table)} s
      where t.borrowed_by is not null and ${isSameRecord(table)} and not ${sight.touchesHidden(table, "s")}`);

  const matters = vocabulary.table("matters");
  const bit = matters.columns.findIndex(({ name }) => name === "restricted");
  const isBorrowed = sql`r.records = 'matters' and r.id = s.id and r.borrowed_restriction
    and ${isGiven(matters, "restricted")} and not ${sight.touchesHidden(matters, "s")}`;
  await tx.rows(sql`
    update staged_matters s set _given = set_bit(_given, ${bit}::integer, 0) from resemblances r where ${isBorrowed} and not s.restricted`);
  await tx.rows(sql`
    update resemblances r set borrowed_restriction = false from staged_matters s where ${isBorrowed} and s.restricted`);
}

const open = (table: string): Sql => sql`(
  select id, like_id, borrowed_restriction from resemblances
  where records = ${table} and is_open and id in (select id from ${raw(table)})) r`;

/** Call it once the rows are merged. A barrier that has since gone up around the other record is borrowed too. */
export async function borrowBarriers({ tx }: Run): Promise<AccessChange[]> {
  if ((await tx.rows(sql`select from resemblances where is_open limit 1`)).length === 0) return [];

  // One that an admin has lifted stays down.
  const putUp = (by: string, wanted: Sql): Promise<AccessChange[]> =>
    tx.rows<AccessChange>(sql`
      insert into walls (firm_id, user_id, client_id, matter_id, reason, borrowed_by)
      select current_firm(), user_id, client_id, matter_id, 'Until it is decided whether this is a duplicate', ${by}
      from (${wanted}) as s (user_id, client_id, matter_id)
      where not exists (select from withdrawn t where link = 'walls' and t.user_id = s.user_id
                          and (t.client_id = s.client_id or t.matter_id = s.matter_id))
      on conflict do nothing returning 'wall borrowed' as change, user_id, client_id, matter_id`);

  const ofClients = await putUp(
    "clients",
    sql`select w.user_id, r.id, null::text from ${open("clients")} join walls w on w.client_id = r.like_id`,
  );
  const restricted = await tx.rows<AccessChange>(sql`
    with restricted as (
      update matters m set restricted = true from ${open("matters")} join matters l on l.id = r.like_id and l.restricted
      where m.id = r.id and not m.restricted and not r.borrowed_restriction returning m.id)
    update resemblances r set borrowed_restriction = true from restricted m where r.records = 'matters' and r.id = m.id
    returning 'restriction borrowed' as change, m.id as matter_id`);
  await tx.rows(sql`
    insert into matter_team (firm_id, matter_id, user_id, borrowed_by)
    select current_firm(), r.id, t.user_id, 'matters'
    from ${open("matters")} join matter_team t on t.matter_id = r.like_id and t.matter_is_restricted
    where r.id = any (${restricted.map(({ matter_id }) => matter_id)}::text[]) on conflict do nothing`);
  const ofMatters = await putUp(
    "matters",
    sql`select w.user_id, null::text, r.id from ${open("matters")} join matters m using (id) join matters l on l.id = r.like_id
          join walls w on w.matter_id = l.id or (w.client_id = l.client_id and l.client_id <> m.client_id)
        union
        select t.user_id, null, r.id from ${open("matters")} join matters l on l.id = r.like_id and l.restricted
          join matter_team t on t.matter_id = r.id and t.matter_is_restricted
        where not exists (select from matter_team o where o.matter_id = l.id and o.user_id = t.user_id)`,
  );
  const ofUsers = await putUp(
    "users",
    sql`select r.id, w.client_id, w.matter_id from ${open("users")} join walls w on w.user_id = r.like_id`,
  );
  return [...ofClients, ...restricted, ...ofMatters, ...ofUsers];
}
