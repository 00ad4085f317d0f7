import sql, { type Sql } from "sql-template-tag";
import type { Changed, MatterAccess } from "../../contracts/admin.ts";
import { AtlasError } from "../../contracts/errors.ts";
import type { Database, Transaction } from "../../store/database.ts";
import { readSubject, type Subject } from "./records.ts";
import { type Actor, aboutUser, administer, inspect, keptFromImports } from "./session.ts";
import { readUser } from "./users.ts";

/** Whether a wall stands between this user and the matter whose alias is `m`. */
const isWalled = (user: Sql): Sql =>
  sql`exists (select from walls w where w.user_id = ${user} and (w.matter_id = m.id or w.client_id = m.client_id))`;

/** Whether the user `u` may read any record at all. */
export const IS_READER = sql`(u.active and u.role in (select name from roles where 'matters:read' = any (permissions)))`;

const IS_ON_TEAM = sql`exists (select from matter_team t where t.matter_id = m.id and t.user_id = u.id)`;

/** Whether the user `u` sees the matter `m`. It is for an admin or an operator, who can read its walls. */
export const SEES_MATTER = sql`(${IS_READER} and not ${isWalled(sql`u.id`)} and (not m.restricted or ${IS_ON_TEAM}))`;

async function readAccess(tx: Transaction, id: string): Promise<MatterAccess & Subject> {
  const subject = await readSubject(tx, "matter", id);
  const restricted = await tx.rows(sql`select from matters where id = ${id} and restricted`);
  const team = await tx.rows<MatterAccess["team"][number]>(sql`
    select u.id, u.name, u.email, u.role, u.active, ${isWalled(sql`u.id`)} as walled
    from matters m join matter_team t on t.firm_id = m.firm_id and t.matter_id = m.id
      join users u on u.firm_id = t.firm_id and u.id = t.user_id
    where m.id = ${id} order by lower(u.name), u.id`);
  const would_lose = await tx.rows<MatterAccess["would_lose"][number]>(sql`
    select u.id, u.name, u.email, u.role, u.active, u.id is not distinct from m.responsible_id as responsible
    from matters m, users u where m.id = ${id} and ${SEES_MATTER} and not ${IS_ON_TEAM}
    order by responsible desc, lower(u.name), u.id`);
  return { ...subject, restricted: restricted.length > 0, team, would_lose };
}

export async function getMatterAccess(db: Database, actor: Actor, id: string): Promise<MatterAccess> {
  const { touched: _, ...access } = await inspect(db, actor, (tx) => readAccess(tx, id));
  return access;
}

export const setRestricted = (db: Database, actor: Actor, id: string, restricted: boolean): Promise<Changed> =>
  administer(db, actor, restricted ? "restrict_matter" : "unrestrict_matter", async ({ tx, record }) => {
    const matter = await readAccess(tx, id);
    if (matter.restricted === restricted) return { changed: false };
    if (restricted && (await readersOnTeam(tx, id)).length === 0) throw nobodyWouldSee(matter);
    await tx.rows(
      sql`update matters set restricted = ${restricted} ${keptFromImports(actor, ["restricted"])} where id = ${id}`,
    );
    const summary = restricted ? `Restricted ${matter.label} to its team` : `Opened ${matter.label} to the firm`;
    await record(summary, { ...matter.touched, detail: { team: matter.team.map((member) => member.id) } });
    return { changed: true };
  });

/** A restricted matter is hidden from an admin who is not on its team, so they cannot add themselves. */
export const addToTeam = (db: Database, actor: Actor, id: string, userId: string): Promise<Changed> =>
  administer(db, actor, "add_to_team", async ({ tx, record }) => {
    const { label, team, touched } = await readAccess(tx, id);
    const { name, active } = await readUser(tx, userId);
    if (team.some((member) => member.id === userId)) return { changed: false };
    if (!active) throw new AtlasError("conflict", `${name} is deactivated.`);
    const walled = await tx.rows(sql`select from matters m where id = ${id} and ${isWalled(sql`${userId}`)}`);
    if (walled.length) throw new AtlasError("conflict", `${name} is walled off from ${label}. Lift the wall first.`);

    await tx.rows(sql`insert into matter_team (firm_id, matter_id, user_id) values (current_firm(), ${id}, ${userId})`);
    await record(`Added ${name} to the team of ${label}`, { ...touched, ...aboutUser(userId) });
    return { changed: true };
  });

export const removeFromTeam = (db: Database, actor: Actor, id: string, userId: string): Promise<Changed> =>
  administer(db, actor, "remove_from_team", async ({ tx, record }) => {
    const matter = await readAccess(tx, id);
    const { name } = await readUser(tx, userId);
    if (!matter.team.some((member) => member.id === userId)) return { changed: false };
    const [first, second] = await readersOnTeam(tx, id);
    if (matter.restricted && first?.id === userId && !second) throw nobodyWouldSee(matter);

    await tx.rows(sql`delete from matter_team where matter_id = ${id} and user_id = ${userId}`);
    await record(`Took ${name} off the team of ${matter.label}`, { ...matter.touched, ...aboutUser(userId) });
    return { changed: true };
  });

const readersOnTeam = (tx: Transaction, id: string): Promise<{ id: string }[]> =>
  tx.rows(sql`select u.id from matters m, users u where m.id = ${id} and ${SEES_MATTER} and ${IS_ON_TEAM}`);

const nobodyWouldSee = ({ label }: MatterAccess): AtlasError =>
  new AtlasError("conflict", `Nobody would be able to see ${label}. Add someone to its team first.`);
