import sql, { empty, join, raw, type Sql } from "sql-template-tag";
import type { History, HistoryEntry } from "../../contracts/proposal.ts";
import { childrenOf, recordNamed } from "../../schema/schema.ts";
import { mayRead } from "../../schema/shown.ts";
import { storageOf } from "../../schema/storage.ts";
import { parentLink } from "../../schema/writable.ts";
import { jsonb } from "../../store/database.ts";
import { aboutPlaces } from "../../store/places.ts";
import { namesOf } from "../names/entities.ts";
import type { Session } from "../session.ts";
import { asReadable } from "./card.ts";
import { type Change, type Draft, placesOf, rowAfter, rowBefore, withoutGuarded } from "./change.ts";
import { permissionToRead, readableType } from "./permissions.ts";
import { referencesOf, showChange, whichRecord } from "./shown.ts";
import { openRow } from "./stored-values.ts";
import { mayUndo } from "./undo.ts";

const PAGE_SIZE = 20;

/** The change itself and, where it holds guarded values, what those who may not read them are shown of it. */
function versionsOf(session: Session, change: Change): Change[] {
  const open = withoutGuarded(session.schema, change);
  const isLess = permissionToRead(session, [open]) !== permissionToRead(session, [change]);
  const saysAnything = open.action !== "update" || Object.keys(open.values).length > 0;
  return isLess && saysAnything ? [change, { ...open, withheld: undefined }] : [change];
}

export async function appendHistory(
  session: Session,
  proposal: Draft & { id: string },
  isUndo: boolean,
): Promise<void> {
  const { tx, schema } = session;
  const entries = proposal.changes.flatMap((whole) => {
    const link = parentLink(schema, recordNamed(schema, whole.record)) ?? "";
    return versionsOf(session, whole).map((change) => ({
      change,
      parent_id: rowAfter(change)[link],
      left_id: change.left && rowBefore(change)[link],
      permission: permissionToRead(session, [change]),
      ...aboutPlaces(placesOf(proposal, [whole])),
    }));
  });
  await tx.rows(sql`
    insert into history (firm_id, user_id, proposal_id, is_undo, record, record_id, change, parent_id, left_id,
      permission, matter_ids, client_ids, personal_id)
    select current_firm(), current_member(), ${proposal.id}::uuid, ${isUndo}::boolean, change ->> 'record', change ->> 'id', e.*
    from jsonb_to_recordset(${jsonb(entries)}) as e (change jsonb, parent_id text, left_id text, permission text,
      matter_ids text[], client_ids text[], personal_id text)`);
}

interface Found extends Pick<HistoryEntry, "at" | "user" | "is_undo"> {
  change: Change;
  proposal_id: string;
  /** All that its proposal changed, if that is the caller's and still stands. */
  standing: Change[] | null;
}

async function readEntries(session: Session, condition: Sql, page: number): Promise<History> {
  const { tx, schema } = session;
  // Of a change that is kept twice, the whole one is the earlier.
  const found = await tx.rows<Found>(sql`
    select at, is_undo, change, proposal_id, coalesce((select name from users where id = user_id), user_id) as user,
      (select coalesce(settled, changes) from proposals p where p.id = proposal_id and status = 'confirmed') as standing
    from (select distinct on (proposal_id, is_undo, record, record_id) * from history h where ${condition}
          order by proposal_id, is_undo, record, record_id, serial) h
    order by serial desc offset ${(page - 1) * PAGE_SIZE} limit ${PAGE_SIZE + 1}`);
  const listed = found.slice(0, PAGE_SIZE).map((entry) => ({ ...entry, change: asReadable(session, entry.change) }));
  const names = await namesOf(
    session,
    listed.flatMap(({ change }) => referencesOf(schema, change)),
  );
  const entries: HistoryEntry[] = [];
  for (const { change, proposal_id, standing, ...entry } of listed) {
    const shown = {
      ...showChange(schema, change, names),
      heading: whichRecord(recordNamed(schema, change.record), change),
    };
    const undo_id = standing && (await mayUndo(session, standing)) ? proposal_id : undefined;
    if (shown.action !== "update" || shown.fields.length) entries.push({ ...entry, change: shown, undo_id });
  }
  return { entries, has_more: found.length > PAGE_SIZE };
}

/** One that still stands. What has been put back may have moved on since. */
const IS_REMOVAL = raw(`change ->> 'action' = 'remove' and not exists (
  select from history back where back.record_id = h.record_id and back.proposal_id = h.proposal_id and back.is_undo)`);

function isInSight(record: string): Sql {
  const { table, type } = storageOf({ name: record });
  return sql`exists (select from ${raw(table)} r where r.id = h.record_id ${type ? sql`and r.type = ${type}::text` : empty})`;
}

/** A child that is out of sight may have moved behind a barrier, so nothing is shown of it unless it was removed. */
export async function readHistory(session: Session, name: string, id: string, page: number): Promise<History> {
  await openRow(session, name, id, "The history");
  const children = childrenOf(session.schema, recordNamed(session.schema, name))
    .filter((child) => mayRead(child, session.authority.permissions))
    .map((child) => sql`record = ${child.name}::text and (${IS_REMOVAL} or ${isInSight(child.name)})`);
  const itself = sql`record = ${name}::text and record_id = ${id}::text`;
  if (children.length === 0) return readEntries(session, itself, page);
  const belongs = sql`(parent_id = ${id}::text or left_id = ${id}::text)`;
  return readEntries(session, sql`${itself} or ${belongs} and (${join(children, " or ")})`, page);
}

/** A removed record has no page, and one that belonged to nothing is on no other's either. */
export function readRemovals(session: Session, name: string, page: number): Promise<History> {
  readableType(session, name);
  const stands = sql`proposal_id in (select id from proposals where status = 'confirmed')`;
  return readEntries(session, sql`record = ${name}::text and ${IS_REMOVAL} and ${stands}`, page);
}
