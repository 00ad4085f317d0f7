import { randomBytes } from "node:crypto";
import sql from "sql-template-tag";
import type { FirmUser, NewUser, Role, UserChange } from "../../contracts/admin.ts";
import { AtlasError } from "../../contracts/errors.ts";
import type { Database, Transaction } from "../../store/database.ts";
import { readRole, readRoles } from "./roles.ts";
import { type Actor, aboutUser, administer, type Change, inspect, keptFromImports } from "./session.ts";

const CHANGEABLE = ["name", "email", "role", "active"] as const;
const USERS = sql`select id, name, email, role, active from users`;

export const listUsers = (db: Database, actor: Actor): Promise<{ users: FirmUser[]; roles: Role[] }> =>
  inspect(db, actor, async (tx) => ({
    users: await tx.rows(sql`${USERS} order by active desc, lower(name), id`),
    roles: await readRoles(tx),
  }));

export async function readUser(tx: Transaction, id: string): Promise<FirmUser> {
  const [user] = await tx.rows<FirmUser>(sql`${USERS} where id = ${id}::text`);
  if (!user) throw new AtlasError("not_found", "There is no such user.");
  return user;
}

export const addUser = (db: Database, actor: Actor, { name, email, role }: NewUser): Promise<FirmUser> =>
  administer(db, actor, "add_user", async ({ tx, record }) => {
    await assertAddressFree(tx, email);
    await readRole(tx, role, "invalid");
    const id = `u-${randomBytes(6).toString("hex")}`;
    await tx.rows(sql`
      insert into users (firm_id, id, name, email, role, created_in_atlas)
      values (current_firm(), ${id}, ${name}, ${email}, ${role}, true)`);
    await record(`Added ${name} (${email}) as ${role}`, { ...aboutUser(id), detail: { name, email, role } });
    return { id, name, email, role, active: true };
  });

export const changeUser = (db: Database, actor: Actor, id: string, wanted: UserChange): Promise<FirmUser> =>
  administer(db, actor, "change_user", (change) => changeUserWithin(change, actor, id, wanted));

export async function changeUserWithin(
  { tx, record }: Change,
  actor: Actor,
  id: string,
  wanted: UserChange,
): Promise<FirmUser> {
  const before = await readUser(tx, id);
  const { name = before.name, email = before.email, role = before.role, active = before.active } = wanted;
  const after = { id, name, email, role, active };
  const columns = CHANGEABLE.filter((column) => after[column] !== before[column]);
  if (columns.length === 0) return before;

  if (email !== null && email !== before.email) {
    await assertSeesNoMore(tx, before, "change their address");
    await assertAddressFree(tx, email);
  }
  if (role !== before.role) await readRole(tx, role, "invalid");
  if (role !== before.role || !active) await assertNotLastAdmin(tx, before);
  await tx.rows(sql`
    update users set name = ${name}, email = ${email}, role = ${role}, active = ${active}
      ${keptFromImports(actor, columns)}
    where id = ${id}`);
  const changes = columns.map((column) => `${column} from ${before[column] ?? "none"} to ${after[column]}`);
  await record(`Changed ${before.name}: ${changes.join(", ")}`, {
    tool: "change_user",
    ...aboutUser(id),
    detail: { before, after },
  });
  return after;
}

/** Guards whatever would let an admin sign in as `user`. The refusal does not say what they see, or how much. */
export async function assertSeesNoMore(tx: Transaction, user: FirmUser, act: string): Promise<void> {
  const seesMore = await tx.rows(sql`select where sees_more_than_member(${user.id})`);
  if (!seesMore.length) return;
  const remedy = "Ask another admin, or whoever runs Atlas for the firm.";
  throw new AtlasError("forbidden", `${user.name} may have access that you do not, so you cannot ${act}. ${remedy}`);
}

async function assertAddressFree(tx: Transaction, email: string): Promise<void> {
  const [holder] = await tx.rows<FirmUser>(sql`${USERS} where email = ${email}`);
  if (!holder) return;
  const whose = holder.active ? holder.name : `${holder.name}, who is deactivated`;
  throw new AtlasError("conflict", `${email} is already the address of ${whose}.`);
}

async function assertNotLastAdmin(tx: Transaction, { id, name }: FirmUser): Promise<void> {
  const admins = await tx.rows<{ id: string }>(sql`select id from users u where is_admin(u) limit 2`);
  if (admins.length === 1 && admins[0]?.id === id) {
    throw new AtlasError("conflict", `${name} is the firm's only admin. Make someone else an admin first.`);
  }
}
