import { raw } from "sql-template-tag";
import { listsUnder } from "../../schema/belonging.ts";
import type { RecordType } from "../../schema/declaration.ts";
import type { Session } from "../session.ts";
import { selectFrom } from "./conditions.ts";
import { sourceOf } from "./source.ts";

/** By record type. A hidden record has nothing under it, as a missing one has. */
export async function countUnder(session: Session, owner: RecordType, id: string): Promise<Record<string, number>> {
  const { schema, authority, tx } = session;
  const counts: Record<string, number> = {};
  for (const { record, filters } of listsUnder(schema, owner, id, authority.permissions, authority.today)) {
    const statement = selectFrom(sourceOf(session, record), raw("count(*)::integer"), filters);
    counts[record] = (await tx.rows<{ count: number }>(statement))[0]?.count ?? 0;
  }
  return counts;
}
