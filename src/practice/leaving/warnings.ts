import sql, { raw } from "sql-template-tag";
import type { Session } from "../../broker/session.ts";
import { type Change, rowAfter } from "../../broker/writes/change.ts";
import { jsonb } from "../../store/database.ts";
import { OPEN_WORK } from "./open-work.ts";

/** To name a deactivated user is refused. This is for a change that leaves open work with one, such as to reopen it. */
export async function staysWithLeaver({ tx, authority }: Session, change: Change): Promise<string[]> {
  const kind = OPEN_WORK.find(({ record }) => record === change.record);
  if (!kind || change.action !== "update") return [];
  const leavers = await tx.rows<{ name: string }>(sql`
    select u.name from jsonb_populate_record(null::${raw(kind.record)}, ${jsonb(rowAfter(change))}) r
      join users u on u.id = r.${raw(kind.holder)}
    where not u.active and ${kind.isOpen(authority.today)}`);
  return leavers.map(({ name }) => `This ${kind.singular} stays with ${name}, who is deactivated.`);
}
