import sql, { raw } from "sql-template-tag";
import type { Run } from "../../files/import/load/run.ts";
import { staged } from "../../files/import/load/staging.ts";
import type { Day } from "../../language/calendar.ts";
import { OPEN_WORK } from "./open-work.ts";

/** After the merge: the open work that this import lists, or whose holder it lists, and that a deactivated user holds. */
export async function noteLeavers({ tx, vocabulary, sight, staging, findings }: Run, today: Day): Promise<void> {
  for (const { record, singular, holder, isOpen } of OPEN_WORK) {
    const table = vocabulary.table(record);
    if (!staging.count(table) && !staging.count(vocabulary.table("users"))) continue;
    const leavers = await tx.rows<{ name: string; count: number }>(sql`
      select u.name, count(*)::integer from (select t.* from ${sight.visible(table)}) r join users u on u.id = r.${raw(holder)}
      where not u.active and ${isOpen(today)}
        and (r.id in (select id from ${staged(table)}) or u.id in (select id from staged_users))
      group by u.id, u.name order by u.name`);
    for (const { name, count } of leavers)
      findings.notice(
        "Open work is with a deactivated user. An admin can hand it over",
        `${name} (${count} ${count === 1 ? singular : record})`,
      );
  }
}
