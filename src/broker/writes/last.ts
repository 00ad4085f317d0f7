import sql from "sql-template-tag";
import type { Proposal } from "../../contracts/proposal.ts";
import { findRecord } from "../../schema/schema.ts";
import type { Session } from "../session.ts";
import { cardFor } from "./card.ts";
import { type Change, rowAfter } from "./change.ts";
import { permissionToRead } from "./permissions.ts";
import { obstacle } from "./problems.ts";
import { findLatest, findProposal, type StoredProposal, saveProposal } from "./store.ts";
import { mayUndo } from "./undo.ts";

// "Sorry, the 21st" and "undo" speak of what came before.

/** The last that a conversation showed, as it has been edited since. It is held, so that it is not confirmed meanwhile. */
export async function lastCard({ tx }: Session, conversationId?: string): Promise<StoredProposal | undefined> {
  if (!conversationId) return undefined;
  const [turn] = await tx.rows<{ proposal_id: string }>(sql`
    select proposal_id from turns where conversation_id = ${conversationId} and proposal_id is not null
    order by position desc limit 1`);
  return turn && findLatest(tx, turn.proposal_id, { lock: true });
}

/** For the card to show. What is written is the undoing of the change itself. */
function reversed({ schema, authority }: Session, { working: _, provisional: __, ...change }: Change): Change {
  const on = findRecord(schema, change.record)?.struckOut?.on;
  if (change.action === "add" && on)
    return { ...change, action: "update", version: 1, before: change.values, values: { [on]: authority.today } };
  if (change.action === "add") return { ...change, action: "remove", version: 1, before: change.values, values: {} };
  const { before } = change;
  const names = Object.keys(change.action === "remove" ? before : change.values);
  const values = Object.fromEntries(names.map((name) => [name, before[name] ?? null]));
  return change.action === "remove"
    ? { ...change, action: "add", values }
    : { ...change, before: rowAfter(change), values };
}

/** A card that takes back the caller's last confirmed change. */
export async function offerUndo(session: Session, conversationId?: string): Promise<Proposal> {
  const { tx } = session;
  const shown = await lastCard(session, conversationId);
  if (shown?.status === "pending" && !shown.undoes)
    throw obstacle("Nothing of that card has been saved yet. Press Cancel on it to drop it.");
  const [latest] = await tx.rows<{ id: string }>(sql`
    select p.id from proposals p join history h on h.proposal_id = p.id
    where p.status = 'confirmed' order by h.serial desc limit 1`);
  const last = latest && (await findProposal(tx, latest.id));
  if (!last) throw obstacle("You have made no change that can be taken back.");
  if (!(await mayUndo(session, last.changes)))
    throw obstacle("What you last changed has been changed again since, so it can no longer be undone.");
  const draft = { ...last, changes: last.changes.map((change) => reversed(session, change)), undoes: last.id };
  return cardFor(session, await saveProposal(session, "undo", draft, permissionToRead(session, last.changes)));
}
