import sql, { raw } from "sql-template-tag";
import { type RecordType, writePermission } from "../../schema/declaration.ts";
import { findEntity, recordNamed } from "../../schema/schema.ts";
import { storageOf, storedFields } from "../../schema/storage.ts";
import { parentLink } from "../../schema/writable.ts";
import type { Session } from "../session.ts";
import { type Change, rowAfter } from "./change.ts";
import { obstacle } from "./problems.ts";
import { findRow, lineageOf, loadRow } from "./rows.ts";
import { assertStands } from "./struck-out.ts";

/** A record refers only to one that the asker sees, and that belongs where it does: time to its own matter's invoice. */
export async function assertReferencesHold(
  session: Session,
  record: RecordType,
  change: Change,
  earlier: Change[],
): Promise<void> {
  const { schema, authority } = session;
  const link = parentLink(schema, record);
  const moves = change.action === "update" && link !== undefined && link in change.values;
  const values = rowAfter(change);
  const lineage = await lineageOf(session, { ...change, values });
  for (const above of lineage.slice(1)) assertStands(session, above, link);
  for (const { name, field } of storedFields(record)) {
    const other = field.type === "ref" && name !== link ? findEntity(schema, field.entity) : undefined;
    if (!other || !(moves || name in change.values)) continue;
    // Whether or not it has a value, which the asker must not learn.
    if (field.permission && !authority.permissions.includes(writePermission(field.permission)))
      throw obstacle(
        `Your role does not allow you to move ${record.plural}. Remove it, and add it afresh.`,
        link,
        "forbidden",
      );
    const id = name in values ? values[name] : (await findRow(session, record.name, change.id))?.values[name];
    if (!id) continue;
    const added = earlier.find((one) => one.action === "add" && one.record === other.name && one.id === id);
    const target = added ?? (await loadRow(session, other.name, id, name));
    assertStands(session, target, name);
    const theirs = await lineageOf(session, target);
    const stray = theirs.find((one) => lineage.some((mine) => mine.record === one.record && mine.id !== one.id));
    if (stray)
      throw obstacle(`That ${other.singular} belongs to another ${recordNamed(schema, stray.record).singular}.`, name);
  }
  if (moves && record.entity) await assertNothingRefers(session, record, change.id, link);
}

/** Its children move with it. Records that merely refer to it would be left behind. */
async function assertNothingRefers(
  { tx, schema }: Session,
  record: RecordType,
  id: string,
  link: string,
): Promise<void> {
  for (const other of schema.records) {
    for (const { name, field, isGuarded } of storedFields(other)) {
      if (field.type !== "ref" || field.entity !== record.entity || name === parentLink(schema, other)) continue;
      const table = storageOf(other)[isGuarded ? "twin" : "table"];
      const found = await tx.rows(sql`select from ${raw(table)} where ${raw(name)} = ${id}::text limit 1`);
      if (found.length)
        throw obstacle(`This ${record.singular} has ${other.plural} on it, so it stays where it is.`, link);
    }
  }
}
