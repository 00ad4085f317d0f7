import sql from "sql-template-tag";
import { capitalise } from "../../answers/format.ts";
import { proposalEntry } from "../../broker/audit/entries.ts";
import { findCategories } from "../../broker/names/categories.ts";
import type { Session } from "../../broker/session.ts";
import type { Change } from "../../broker/writes/change.ts";
import { assertMayWrite } from "../../broker/writes/permissions.ts";
import { checked, offer } from "../../broker/writes/propose.ts";
import { AtlasError } from "../../contracts/errors.ts";
import { MAX_LINE_LENGTH } from "../../contracts/operation.ts";
import type { Direction } from "../../contracts/papers.ts";
import type { Proposal } from "../../contracts/proposal.ts";
import { appendAudit } from "../../store/audit-log.ts";
import { HEARING_SHORTHANDS } from "../hearings/drafts.ts";
import { TASK_SHORTHANDS } from "../tasks/drafts.ts";
import { directionsIn, type Found } from "./directions.ts";
import { type Filed, findDocument, recordAccess } from "./viewing.ts";

/** An order ends with its directions, and what comes long before them recounts others. */
const LAST_PAGES = 20;
const MOST = 20;

const titleOf = (sentence: string): string =>
  sentence.length > MAX_LINE_LENGTH ? `${sentence.slice(0, MAX_LINE_LENGTH - 2).replace(/\s+\S*$/, "")} …` : sentence;

async function directionsOf({ tx }: Session, filed: Filed): Promise<(Direction & Found)[]> {
  if (filed.file?.reading !== "read") throw new AtlasError("conflict", "This document's text has not been read.");
  const passages = await tx.rows<{ page: number; place: number; text: string }>(sql`
    select page, place, text from paper_passages
    where file_id = ${filed.file_id} and page > ${filed.file.pages_done - LAST_PAGES} order by page, place`);
  let text = "";
  const starts = passages.map((passage) => {
    if (passage.place === 1) text += "\n";
    text += passage.text;
    return text.length - passage.text.length;
  });
  const diary = await tx.rows<{ date: string; title: string | null }>(sql`
    select date, null as title from hearings where matter_id = ${filed.matter_id}::text
    union all select due_on, title from tasks where matter_id = ${filed.matter_id}::text`);
  return directionsIn(text, filed.date)
    .slice(0, MOST)
    .map((found, place) => {
      const { page = 1, place: passage = 1 } = passages[starts.findLastIndex((start) => start <= found.at)] ?? {};
      const title = found.kind === "task" ? titleOf(found.sentence) : null;
      const is_in_diary = diary.some((one) => found.date && one.date === found.date && one.title === title);
      // With its date in it, a key that was shown before the document's date changed fits nothing.
      return { ...found, key: `${place + 1}:${found.date}`, page, passage, is_in_diary };
    });
}

export async function listDirections(session: Session, id: string): Promise<Direction[]> {
  const filed = await findDocument(session, id);
  const found = await directionsOf(session, filed);
  await recordAccess(session, filed, "open", "Looked for dates in");
  return found.map(({ at: _at, time: _time, purpose: _purpose, ...direction }) => direction);
}

async function draft(session: Session, { matter_id }: Filed, found: Found, date: string): Promise<Change[]> {
  if (found.kind === "task")
    return TASK_SHORTHANDS.add_task(session, {
      operation: "add_task",
      matter_id,
      title: titleOf(found.sentence),
      due_on: date,
    });
  const { time, purpose: said } = found;
  const known = (await findCategories(session)).purpose?.find((one) => one.toLowerCase() === said);
  const purpose = known ?? (said && capitalise(said));
  return HEARING_SHORTHANDS.add_hearing(session, { operation: "add_hearing", matter_id, date, time, purpose });
}

/** A card with one change for each key, in their order. No tool leads here, so no plan and no paper's text can. */
export async function proposeDirections(session: Session, id: string, keys: string[]): Promise<Proposal> {
  assertMayWrite(session);
  const filed = await findDocument(session, id);
  const all = await directionsOf(session, filed);
  const changes: Change[] = [];
  for (const key of new Set(keys)) {
    const found = all.find((one) => one.key === key);
    if (!found?.date)
      throw new AtlasError("conflict", "That is no longer a date of this document. Look for them again.");
    if (found.is_in_diary) throw new AtlasError("conflict", "One of these is in the diary already.");
    for (const change of await draft(session, filed, found, found.date)) changes.push(await checked(session, change));
  }
  const proposal = await offer(session, changes.length > 1 ? "several_changes" : "add_record", changes);
  await appendAudit(session.tx, session.authority, [proposalEntry("form", proposal)]);
  return proposal;
}
