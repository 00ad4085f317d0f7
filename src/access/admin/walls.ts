import sql, { raw } from "sql-template-tag";
import type { NewWall, Wall, WallKey } from "../../contracts/admin.ts";
import { AtlasError } from "../../contracts/errors.ts";
import type { Database, Transaction } from "../../store/database.ts";
import { type Kind, labelOf, readSubject, type Subject, tableOf } from "./records.ts";
import { type Actor, aboutUser, administer, inspect } from "./session.ts";
import { readUser } from "./users.ts";

const wallsAround = (kind: Kind) => sql`
  select w.user_id, u.name as user_name, w.client_id, w.matter_id, ${labelOf(kind)} as label, w.reason
  from walls w join users u on u.firm_id = w.firm_id and u.id = w.user_id
    join ${tableOf(kind)} on e.firm_id = w.firm_id and e.id = w.${raw(kind)}_id`;

export const listWalls = (db: Database, actor: Actor): Promise<{ walls: Wall[] }> =>
  inspect(db, actor, async (tx) => ({
    walls: await tx.rows(sql`${wallsAround("client")} union all ${wallsAround("matter")} order by user_name, label`),
  }));

export const putUpWall = (db: Database, actor: Actor, { reason, ...key }: NewWall): Promise<Wall> =>
  administer(db, actor, "put_up_wall", async ({ tx, record }) => {
    const { wall, touched } = await describe(tx, key);
    const added = await tx.rows(sql`
      insert into walls (firm_id, user_id, client_id, matter_id, reason)
      values (current_firm(), ${wall.user_id}, ${wall.client_id}, ${wall.matter_id}, ${reason ?? null})
      on conflict do nothing returning user_id`);
    if (!added.length) throw new AtlasError("conflict", `${wall.user_name} is already walled off from ${wall.label}.`);
    const summary = `Walled ${wall.user_name} off from ${wall.label}`;
    await record(summary, { ...touched, ...aboutUser(wall.user_id), message: reason });
    return { ...wall, reason: reason ?? null };
  });

/** An admin's own wall hides its subject from them, so it is refused as any hidden record is. */
export const liftWall = (db: Database, actor: Actor, key: WallKey): Promise<Wall> =>
  administer(db, actor, "lift_wall", async ({ tx, record }) => {
    const { wall, touched } = await describe(tx, key);
    const [lifted] = await tx.rows<Pick<Wall, "reason">>(sql`
      delete from walls where user_id = ${wall.user_id} and (client_id = ${wall.client_id} or matter_id = ${wall.matter_id})
      returning reason`);
    if (!lifted) throw new AtlasError("not_found", `There is no wall between ${wall.user_name} and ${wall.label}.`);
    const summary = `Lifted the wall between ${wall.user_name} and ${wall.label}`;
    await record(summary, { ...touched, ...aboutUser(wall.user_id), message: lifted.reason ?? undefined });
    return { ...wall, ...lifted };
  });

async function describe(
  tx: Transaction,
  { user_id, client_id, matter_id }: WallKey,
): Promise<{ wall: Omit<Wall, "reason">; touched: Subject["touched"] }> {
  const { name } = await readUser(tx, user_id);
  const { label, touched } = await readSubject(tx, client_id ? "client" : "matter", client_id ?? matter_id ?? "");
  const wall = { user_id, user_name: name, client_id: client_id ?? null, matter_id: matter_id ?? null, label };
  return { wall, touched };
}
