import sql, { raw } from "sql-template-tag";
import { exactNumber } from "../../broker/names/lexemes.ts";
import type { Session } from "../../broker/session.ts";
import type { Change } from "../../broker/writes/change.ts";
import { obstacle } from "../../broker/writes/problems.ts";
import { holdNumbers } from "../../store/locks.ts";

/** Among the records that the asker sees, for a clash with a hidden one would show that it exists. `holder` is SQL. */
export async function assertNumberIsFree(
  { record, id, values }: Change,
  session: Session,
  holder: string,
): Promise<void> {
  const { number } = values;
  if (!number) return;
  await holdNumbers(session.tx);
  const [taken] = await session.tx.rows<{ holder: string }>(sql`
    select ${raw(holder)} as holder
    from search_ids(array[${record}::text], array[${exactNumber(session.authority.firmId, number)}::text::tsquery]) found
    join ${raw(record)} r on r.id = found.id where r.id <> ${id}::text and number_key(r.number) = number_key(${number})`);
  if (taken) throw obstacle(`The number ${number} already belongs to ${taken.holder}.`, "number");
}
