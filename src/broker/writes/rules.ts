import sql from "sql-template-tag";
import { capitalise } from "../../answers/format.ts";
import type { RecordType } from "../../schema/declaration.ts";
import { childrenOf, findField, recordNamed } from "../../schema/schema.ts";
import { mayRead } from "../../schema/shown.ts";
import { storageOf, storedFields } from "../../schema/storage.ts";
import { fitsType } from "../../schema/values.ts";
import { holdsGuarded, parentLink } from "../../schema/writable.ts";
import { colleagueAt, isPlace, moveReveals } from "../../store/places.ts";
import type { Session } from "../session.ts";
import { type Change, type Draft, rowAfter } from "./change.ts";
import { assertPermitted, readableType } from "./permissions.ts";
import { noSuch, obstacle } from "./problems.ts";
import { assertReferencesHold } from "./references.ts";
import { findRow, locate, type Placed } from "./rows.ts";
import { assertKept } from "./struck-out.ts";

export const locateAfter = (session: Session, change: Change): Promise<Placed> =>
  locate(session, { ...change, values: rowAfter(change) });

/** What must hold when a change is proposed, and still when it is confirmed. */
export async function assertAllowed(session: Session, change: Change, earlier: Change[] = []): Promise<void> {
  if (change.action === "remove") assertMayAskIfUsed(session, readableType(session, change.record));
  await assertSound(session, change, earlier);
  if (change.action === "remove") return;
  const placed = await locateAfter(session, change);
  if (change.left && (await moveReveals(session.tx, change.left, placed.place))) {
    const record = recordNamed(session.schema, change.record);
    throw obstacle(
      `Moving this ${record.singular} could show it to someone who may not see it now, so it stays where it is.`,
      parentLink(session.schema, record),
    );
  }
  await assertColleaguesSee(session, change, placed);
}

/** The part of that which an undoing must meet too. */
export async function assertSound(session: Session, change: Change, earlier: Change[] = []): Promise<void> {
  const record = readableType(session, change.record);
  for (const [name, value] of Object.entries(change.values)) {
    const field = findField(record, name);
    if (!field || (value !== null && !fitsType(field, value)))
      throw obstacle(`The fields of ${record.plural} have been changed since, so nothing was saved.`);
  }
  assertPermitted(session, record, change.action, Object.keys(change.values));
  assertKept(record, change);
  if (change.action === "remove") return assertUnused(session, record, change.id);
  await assertReferencesHold(session, record, change, earlier);
  await session.practice.writes.rules[record.name]?.check?.(change, session, earlier);
}

const withAdvice = ({ practice }: Session, { name }: RecordType, reason: string): string =>
  [reason, practice.writes.rules[name]?.insteadOfRemoving].filter(Boolean).join(" ");

/**
 * Whether a record can be removed tells whether anything is under it. So it is refused outright to whoever might not see
 * all of that. Nobody is sure to see records that have barriers of their own, which leaves those to an admin.
 */
function assertMayAskIfUsed(session: Session, record: RecordType): void {
  const { permissions } = session.authority;
  const mightNotSee = (child: RecordType): boolean =>
    isPlace(`${child.entity}_id`) ? !permissions.includes("firm:admin") : !mayRead(child, permissions);
  if (!childrenOf(session.schema, record).some(mightNotSee)) return;
  const reason = `Your role does not allow you to remove ${record.plural}, though an admin can remove one that is unused.`;
  throw obstacle(withAdvice(session, record, reason), undefined, "forbidden");
}

/** The reason names no record and counts none, so it is the same whether or not the asker may see them. */
async function assertUnused(session: Session, record: RecordType, id: string): Promise<void> {
  const { tx, schema } = session;
  if (!record.entity && childrenOf(schema, record).length === 0) return;
  const used = await tx.rows(sql`select where is_in_use(${storageOf(record).table}::text::regclass, ${id})`);
  const reason = `${capitalise(record.plural)} that have been used are kept, and not removed.`;
  if (used.length) throw obstacle(withAdvice(session, record, reason));
}

/** Whoever is named on a record must be able to see it. One who has left the firm may stay on a record that moves. */
async function assertColleaguesSee({ tx, schema }: Session, change: Change, { place, subject }: Placed): Promise<void> {
  const values = rowAfter(change);
  for (const { name, field } of storedFields(recordNamed(schema, change.record))) {
    const id = values[name];
    const isSet = name in change.values;
    if (field.type !== "ref" || field.entity !== "user" || field.fixed || !id || !(isSet || change.left)) continue;
    const colleague = await colleagueAt(tx, id, place);
    if (!colleague) throw noSuch("colleague", name);
    const where = recordNamed(schema, subject.record).singular;
    if (!colleague.active && isSet) throw obstacle(`${colleague.name} is deactivated, so cannot be given work.`, name);
    if (!colleague.sees && colleague.active)
      throw obstacle(`${colleague.name} cannot see this ${where}, so cannot be given work on it.`, name);
  }
}

/** Refuses if anything that a draft rests on has changed since. */
export async function assertUnchanged(session: Session, draft: Draft): Promise<void> {
  const stale = (record: RecordType, how: string) =>
    obstacle(`The ${record.singular} was ${how} after this was proposed, so nothing was saved. Please ask again.`);
  for (const change of draft.changes) {
    const { subject_version } = change.elsewhere ?? draft;
    const record = readableType(session, change.record);
    if (change.action !== "add") {
      const row = await findRow(session, change.record, change.id);
      if (!row) throw stale(record, "removed");
      const isTwinStale = holdsGuarded(record, change.before) && row.twin_version !== change.twin_version;
      if (row.version !== change.version || isTwinStale) throw stale(record, "changed");
    }
    const { subject } = await locateAfter(session, change).catch((error) =>
      Promise.reject(error.code === "not_found" ? obstacle(`${error.message} Nothing was saved.`) : error),
    );
    if (subject_version !== null && subject.version !== subject_version)
      throw stale(recordNamed(session.schema, subject.record), "changed");
  }
}
