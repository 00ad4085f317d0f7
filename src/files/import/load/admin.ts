import sql from "sql-template-tag";
import { keptFromImports } from "../../../access/admin/session.ts";
import type { AccessChange } from "../../../access/tables.ts";
import { checkAdminRemains, hasAdmin } from "./check.ts";
import type { Run } from "./run.ts";

/** After the merge. A user who has the address keeps their role, unless the firm would then have no admin. */
export async function ensureAdmin({ tx, findings }: Run, admin: string): Promise<AccessChange[]> {
  const address = (admin.match(/<(.+)>$/)?.[1] ?? admin).toLowerCase();
  if (await hasAdmin(tx)) {
    const [other] = await tx.rows(sql`select from users u where email = ${address} and not is_admin(u)`);
    if (other) findings.notice(`${address} is a user already, and keeps their role`);
    return [];
  }
  const promoted = await tx.rows<AccessChange>(sql`
    update users set role = 'admin', active = true ${keptFromImports({}, ["role", "active"])}
    where email = ${address} returning 'role changed to admin' as change, id as user_id`);
  if (promoted.length > 0)
    findings.notice(`${address} is a user already, and was made an admin as the firm has no other`);
  await checkAdminRemains(tx, findings);
  return promoted;
}
