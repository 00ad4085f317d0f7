import sql from "sql-template-tag";
import type { Sight, StoredTeaching } from "../../contracts/teaching.ts";
import { findEntity, findField, findRecord } from "../../schema/schema.ts";
import { readTeachings } from "../../store/teachings.ts";
import type { Session } from "../session.ts";
import { visibleAmong } from "./visible.ts";

/** One that has lapsed names something that is gone, so it applies for nobody. */
export type Managed = StoredTeaching & { lapsed: boolean };

/**
 * What an admin can edit and remove. They know of every field, and of a removal where its history is shown to them, so
 * to list a teaching that has lapsed by either tells them nothing new.
 */
export async function teachingsToManage(session: Session): Promise<Managed[]> {
  const { tx, schema } = session;
  const all = await readTeachings(tx);
  const sights = all.flatMap(({ needs }) => needs.flatMap(({ any }) => any));
  const ids = sights.flatMap((sight) => (sight.type === "record" ? sight.id : []));
  const removed = await tx.rows<{ record: string; id: string }>(sql`
    select record, record_id as id
    from (select distinct on (record, record_id) * from history where record_id = any(${ids}::text[])
          order by record, record_id, serial desc) latest
    where change ->> 'action' = case when is_undo then 'add' else 'remove' end`);

  function isGone(sight: Sight): boolean {
    if (sight.type === "record")
      return removed.some(
        ({ record, id }) => id === sight.id && record === findEntity(schema, sight.entity_type)?.name,
      );
    if (sight.type !== "field") return false;
    const record = findRecord(schema, sight.record);
    return !(record && sight.field ? findField(record, sight.field) : record);
  }
  const live = await visibleAmong(session, all);
  return (await visibleAmong(session, all, isGone)).map((one) => ({ ...one, lapsed: !live.includes(one) }));
}
