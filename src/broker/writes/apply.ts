import sql, { raw, type Sql } from "sql-template-tag";
import { schemaFor } from "../../practice/schema.ts";
import { recordNamed } from "../../schema/schema.ts";
import { jsonb } from "../../store/database.ts";
import type { Session } from "../session.ts";
import { type Change, obstacle, type Values } from "./draft.ts";

const FOREIGN_KEY_VIOLATION = "23503";

/** The column names are those that a drafter wrote, never a caller's. */
const columnsOf = ({ values }: Change): Sql => raw(Object.keys(values).join(", "));
const typed = (change: Change, values: Values): Sql =>
  sql`${columnsOf(change)} from jsonb_populate_record(null::${raw(change.record)}, ${jsonb(values)})`;

const overwrite = (change: Change, values: Values, version: number): Sql => sql`
  update ${raw(change.record)} set (${columnsOf(change)}) = (select ${typed(change, values)})
  where id = ${change.id}::text and version = ${version} returning id`;

export async function applyChange({ tx, authority }: Session, change: Change): Promise<void> {
  const written = await tx.rows(
    change.action === "update"
      ? overwrite(change, change.values, change.version)
      : sql`insert into ${raw(change.record)} (firm_id, id, ${columnsOf(change)})
            select ${authority.firmId}::integer, ${change.id}::text, ${typed(change, change.values)} returning id`,
  );
  if (written.length === 0) throw obstacle("You can no longer change that record, so nothing was saved.");
}

export async function revertChange({ tx }: Session, change: Change): Promise<void> {
  const touched = obstacle(
    `The ${recordNamed(schemaFor(), change.record).singular} has been changed or used since, so this can no longer be undone.`,
  );
  const reverted = await tx
    .rows(
      change.action === "update"
        ? overwrite(change, change.before, change.version + 1)
        : sql`delete from ${raw(change.record)} where id = ${change.id}::text and version = 1 returning id`,
    )
    .catch((error) => Promise.reject(error.code === FOREIGN_KEY_VIOLATION ? touched : error));
  if (reverted.length === 0) throw touched;
}
