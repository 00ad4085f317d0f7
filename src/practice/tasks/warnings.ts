import sql from "sql-template-tag";
import type { Session } from "../../broker/session.ts";
import { type Change, rowAfter } from "../../broker/writes/change.ts";
import { writePermission } from "../../schema/declaration.ts";
import { tasks } from "./record.ts";

/** Someone who cannot even see the task is refused it, so this is about a role that only reads. */
export async function cannotComplete({ tx }: Session, change: Change): Promise<string[]> {
  const { assignee_id } = change.values;
  if (change.record !== tasks.name || !assignee_id || rowAfter(change).status === "done") return [];
  const readers = await tx.rows<{ name: string; role: string }>(sql`
    select u.name, u.role from users u join roles r on r.name = u.role
    where u.id = ${assignee_id}::text and ${writePermission(tasks.permission)}::text <> all (r.permissions)`);
  return readers.map(
    ({ name, role }) => `${name} will not be able to mark this done, since the ${role} role cannot change tasks.`,
  );
}
