import sql from "sql-template-tag";
import { joinWith, quote } from "../../answers/format.ts";
import type { DefinedRole, Role } from "../../contracts/admin.ts";
import { AtlasError } from "../../contracts/errors.ts";
import { GRANTABLES, type Grantable, type Permission } from "../../contracts/permissions.ts";
import type { Database, Transaction } from "../../store/database.ts";
import { type Actor, administer } from "./session.ts";

export const readRoles = (tx: Transaction): Promise<Role[]> =>
  tx.rows(sql`
    select name, permissions, built_in from roles
    order by built_in desc, case when built_in then cardinality(permissions) end desc, case when built_in then name end desc, name`);

/** As they would be defined again. */
export async function readDefinedRoles(tx: Transaction): Promise<DefinedRole[]> {
  const defined = (await readRoles(tx)).filter(({ built_in }) => !built_in);
  return defined.map(({ name, permissions }) => ({
    name,
    permissions: GRANTABLES.filter((one) => permissions.includes(one)),
  }));
}

export async function readRole(tx: Transaction, name: string, code: "invalid" | "not_found"): Promise<Role> {
  const roles = await readRoles(tx);
  const role = roles.find((one) => one.name === name.toLowerCase());
  if (role) return role;
  throw new AtlasError(
    code,
    `There is no role ${quote(name)}. The roles are ${roles.map((one) => one.name).join(", ")}.`,
  );
}

const held = (chosen: Grantable[]): Permission[] =>
  GRANTABLES.filter((one) => chosen.includes(one)).flatMap((one) =>
    one === "matters:read" ? [one, "views:set" as const] : one,
  );

const worded = (permissions: string[]): string =>
  permissions.filter((one) => one !== "views:set").join(", ") || "nothing";

/** False if the firm has one of that name, which stays as it is. */
export async function insertRole(tx: Transaction, { name, permissions }: DefinedRole): Promise<boolean> {
  const added = await tx.rows(sql`
    insert into firm_roles values (current_firm(), ${name}, ${held(permissions)}::text[]) on conflict do nothing returning name`);
  return added.length > 0;
}

export const addRole = (db: Database, actor: Actor, role: DefinedRole): Promise<Role> =>
  administer(db, actor, "add_role", async ({ tx, record }) => {
    if (!(await insertRole(tx, role))) throw new AtlasError("conflict", `There is a role ${quote(role.name)} already.`);
    const added = await readRole(tx, role.name, "not_found");
    await record(`Defined the role ${added.name}, with ${worded(added.permissions)}`, {});
    return added;
  });

async function readDefined(tx: Transaction, name: string): Promise<Role> {
  const role = await readRole(tx, name, "not_found");
  if (role.built_in) throw new AtlasError("conflict", "A built-in role stays as it is. Define one of your own.");
  return role;
}

export const changeRole = (db: Database, actor: Actor, name: string, chosen: Grantable[]): Promise<Role> =>
  administer(db, actor, "change_role", async ({ tx, record }) => {
    const [role, permissions] = [await readDefined(tx, name), held(chosen)];
    const [was, now] = [worded(role.permissions), worded(permissions)];
    if (was === now) return role;
    await tx.rows(sql`update firm_roles set permissions = ${permissions}::text[] where name = ${role.name}`);
    await record(`Changed the role ${role.name} from ${was} to ${now}`, {});
    return { ...role, permissions };
  });

export const removeRole = (db: Database, actor: Actor, name: string): Promise<Role> =>
  administer(db, actor, "remove_role", async ({ tx, record }) => {
    const role = await readDefined(tx, name);
    const holders = await tx.rows<{ name: string }>(sql`
      select name || case when active then '' else ' (deactivated)' end as name from users where role = ${role.name} order by 1`);
    if (holders.length)
      throw new AtlasError(
        "conflict",
        `First give another role to ${joinWith(
          "and",
          holders.map((user) => user.name),
        )}.`,
      );
    await tx.rows(sql`delete from firm_roles where name = ${role.name}`);
    await record(`Removed the role ${role.name}`, {});
    return role;
  });
