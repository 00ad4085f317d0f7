import sql from "sql-template-tag";
import { AtlasError } from "../../contracts/errors.ts";
import { findRecord, recordNamed } from "../../schema/schema.ts";
import { storedFields } from "../../schema/storage.ts";
import { isSameValue } from "../../schema/values.ts";
import { holdsGuarded } from "../../schema/writable.ts";
import type { Session } from "../session.ts";
import { applyChange, restoreRecord } from "./apply.ts";
import { type Change, rowAfter, rowBefore, type Stored } from "./change.ts";
import { assertPermitted, readableType } from "./permissions.ts";
import { obstacle } from "./problems.ts";
import { findRow, isListedInFile, loadRow } from "./rows.ts";
import { assertSound } from "./rules.ts";
import { isStruckOut } from "./struck-out.ts";

const TOO_LATE = "so this can no longer be undone.";
const FOREIGN_KEY_VIOLATION = "23503";
const INSUFFICIENT_PRIVILEGE = "42501";

/**
 * Whether a record is as this change left it. Values decide and not versions, so that several changes can be taken back
 * one after another, and a guarded value that the asker may not read betrays nothing.
 */
function isAsLeft({ schema }: Session, change: Change, row: Stored | undefined): boolean {
  const record = findRecord(schema, change.record);
  if (!record || !row || change.action === "remove") return Boolean(record) && !row && change.action === "remove";
  const left = rowAfter(change);
  if (isStruckOut(record, row.values) !== isStruckOut(record, left)) return false;
  const knowsGuarded = change.action === "add" || holdsGuarded(record, left);
  return storedFields(record)
    .filter(({ name, field, isGuarded }) => name in row.values && !field.fixed && (knowsGuarded || !isGuarded))
    .every(({ name, field }) =>
      // A change that was stored before its type had this field knows nothing of it. Then the version tells.
      name in left || change.action === "add"
        ? isSameValue(field, row.values[name], left[name] ?? field.default)
        : row.values[name] === null || row.version === change.version + 1,
    );
}

/** A record that a file has listed since is no longer only its adder's word. */
const isTakenUp = async (session: Session, { action, record, id }: Change): Promise<boolean> =>
  action === "add" && (await isListedInFile(session, record, id));

export async function mayUndo(session: Session, changes: Change[]): Promise<boolean> {
  for (const change of changes) {
    if (!isAsLeft(session, change, await findRow(session, change.record, change.id))) return false;
    if (await isTakenUp(session, change)) return false;
  }
  return true;
}

function reverseOf({ schema, authority }: Session, change: Change, { values: before, ...row }: Stored): Change {
  const { struckOut } = recordNamed(schema, change.record);
  if (change.action === "add" && struckOut)
    return { action: "update", ...row, before, values: { [struckOut.on]: authority.today } };
  if (change.action === "add") return { action: "remove", ...row, before, values: {} };
  const values = Object.keys(change.values).map((name) => [name, rowBefore(change)[name] ?? null]);
  return { action: "update", ...row, before, values: Object.fromEntries(values) };
}

/** An undoing has no card to warn on. */
async function assertNoLeaver({ tx, schema }: Session, { record, values }: Change): Promise<void> {
  const named = storedFields(recordNamed(schema, record)).flatMap(({ name, field }) =>
    field.type === "ref" && field.entity === "user" ? (values[name] ?? []) : [],
  );
  const [leaver] = await tx.rows<{ name: string }>(
    sql`select name from users where id = any (${named}::text[]) and not active`,
  );
  if (leaver) throw obstacle(`It would go back to ${leaver.name}, who is deactivated, ${TOO_LATE}`);
}

async function putBack(session: Session, change: Change): Promise<void> {
  const record = recordNamed(session.schema, change.record);
  assertPermitted(session, record, "add", []);
  if (!(await restoreRecord(session, change)))
    throw obstacle(`This ${record.singular}, or the fields that it had, have been changed since, ${TOO_LATE}`);
  // Its number may have been taken meanwhile, or its invoice moved.
  const { values } = await loadRow(session, change.record, change.id);
  await assertSound(session, { action: "add", record: change.record, id: change.id, values });
}

export async function undoChange(session: Session, change: Change): Promise<void> {
  const { singular } = readableType(session, change.record);
  const touched = obstacle(`The ${singular} has been changed or used since, ${TOO_LATE}`);
  const row = await findRow(session, change.record, change.id);
  if (!isAsLeft(session, change, row)) throw touched;
  if (await isTakenUp(session, change)) throw obstacle(`An import has listed this ${singular} since, ${TOO_LATE}`);
  try {
    if (!row) return await putBack(session, change);
    const reverse = reverseOf(session, change, row);
    await assertSound(session, reverse);
    await assertNoLeaver(session, reverse);
    await applyChange(session, reverse);
  } catch (error) {
    const { code } = error as { code?: string };
    if (!row && (code === FOREIGN_KEY_VIOLATION || code === "not_found"))
      throw obstacle(`A record that this ${singular} needs has been removed since. Put that back first.`);
    const isInUse = error instanceof AtlasError && code === "conflict" && change.action === "add";
    throw isInUse || [FOREIGN_KEY_VIOLATION, INSUFFICIENT_PRIVILEGE, "not_found"].includes(code ?? "")
      ? touched
      : error;
  }
}
