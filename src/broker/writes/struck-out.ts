import type { RecordType } from "../../schema/declaration.ts";
import { fieldOf, recordNamed } from "../../schema/schema.ts";
import type { Session } from "../session.ts";
import type { Change, Values } from "./change.ts";
import { obstacle } from "./problems.ts";
import type { Row } from "./rows.ts";

// For the record types that are struck out, and never removed.

export const isStruckOut = ({ struckOut }: RecordType, values: Values): boolean =>
  Boolean(struckOut && values[struckOut.on]);

/** What the type calls it: "cancelled". */
const wordOf = (record: RecordType): string => fieldOf(record, record.struckOut?.flag ?? "").label;

/** None is removed, and one that is struck out stays as it is unless that is being taken back. */
export function assertKept(record: RecordType, change: Change): void {
  if (!record.struckOut || change.action === "add") return;
  if (change.action === "remove") throw obstacle(`A wrong ${record.singular} is ${wordOf(record)}, and never removed.`);
  if (isStruckOut(record, change.before) && change.values[record.struckOut.on] !== null)
    throw obstacle(`This ${record.singular} is ${wordOf(record)}, so it stays as it is.`);
}

/** `field` is the one that would put a record on it. */
export function assertStands({ schema }: Session, row: Row, field?: string): void {
  const record = recordNamed(schema, row.record);
  if (isStruckOut(record, row.values))
    throw obstacle(`That ${record.singular} is ${wordOf(record)}, so nothing can be put on it.`, field);
}
