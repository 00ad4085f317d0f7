import { titleFor } from "../../answers/proposal.ts";
import type { OperationName } from "../../contracts/operation.ts";
import type { Proposal, ProposalStatus, RecordChange } from "../../contracts/proposal.ts";
import type { Choice, Reference } from "../../contracts/read.ts";
import { findRecord, type Schema } from "../../schema/schema.ts";
import { nearestOf, type Place } from "../../store/places.ts";
import { namesOf } from "../names/entities.ts";
import type { Firm, Session } from "../session.ts";
import { type Change, withoutGuarded } from "./change.ts";
import { nameFrom, namesToCome, referencesOf, showChange } from "./shown.ts";
import type { StoredProposal } from "./store.ts";

export function titleOf({ schema, practice }: Firm, operation: OperationName, record?: string): string {
  const type = findRecord(schema, record) ?? { singular: "record" };
  if (operation === "several_changes") return "Make several changes";
  if (operation === "undo") return "Take back your last change";
  if (operation === "add_record") return titleFor("add", type);
  if (operation === "correct_record") return titleFor("update", type);
  return operation === "remove_record" ? titleFor("remove", type) : practice.writes.titles[operation];
}

/** A field may have been guarded since the change was stored. */
export const asReadable = ({ schema, authority }: Session, change: Change): Change =>
  authority.permissions.includes("billing:read") ? change : withoutGuarded(schema, change);

/** The matter, or without one the client, or without either the record itself. */
const subjectOf = ({ schema }: Session, place: Place, change?: Change): Reference =>
  nearestOf(place) ?? { entity_type: findRecord(schema, change?.record)?.singular ?? "record", text: change?.id ?? "" };

function workingOf(schema: Schema, change: Change, status: ProposalStatus): Pick<RecordChange, "working"> {
  const fields = findRecord(schema, change.record)?.fields;
  const unsure = (status === "pending" ? (change.provisional ?? []) : []).map(
    (name) => `It gets the next ${fields?.[name]?.label.toLowerCase()} when you confirm.`,
  );
  const working = [change.working ?? [], unsure].flat().join(" ");
  return working ? { working } : {};
}

/** Until it is written such a value is a guess, and a guessed number may be a hidden record's. */
function withoutProvisional(change: Change, status: ProposalStatus): Change {
  if (!change.provisional || status === "confirmed" || status === "undone") return change;
  const sure = Object.entries(change.values).filter(([name]) => !change.provisional?.includes(name));
  return { ...change, values: Object.fromEntries(sure) };
}

/** A proposal as a person reads it. Code words it from the very changes that confirming writes. */
export async function cardFor(session: Session, proposal: StoredProposal): Promise<Proposal> {
  const { schema, practice } = session;
  const { id, status, operation, expires_at, replaced_by, undoes } = proposal;
  const changes = proposal.changes.map((change) => withoutProvisional(asReadable(session, change), status));
  const about = (change?: Change): Reference => subjectOf(session, change?.elsewhere ?? proposal, change);
  const references = changes.flatMap((change) => [about(change), ...referencesOf(schema, change)]);
  const names = [...(await namesOf(session, references)), ...namesToCome(schema, changes)];
  function labelled(change?: Change): Choice {
    const { entity_type, text } = about(change);
    const record = findRecord(schema, change?.record);
    const label =
      names.find((named) => named.entity_type === entity_type && named.id === text)?.name ??
      (record && change?.id === text ? nameFrom(record, change) : `A removed ${entity_type}`);
    return { entity_type, id: text, label };
  }
  function shown(change: Change): RecordChange {
    const one = showChange(schema, change, names);
    // The title of a card that only removes says so already.
    const isUnsaid = change.action === "remove" && operation !== "remove_record";
    return isUnsaid ? { ...one, heading: `Remove: ${one.heading}` } : one;
  }
  const isScattered = changes.some(({ elsewhere }) => elsewhere);
  const isAhead = status === "pending" && !undoes;
  // A form with nothing to warn of is saved at once, and its checks are read afterwards.
  const review =
    isAhead || (status === "confirmed" && !undoes) ? await practice.writes.review(session, changes) : undefined;
  const offers = isAhead ? await practice.writes.offers(session, proposal) : [];
  return {
    id,
    status,
    operation,
    title: titleOf(session, operation, changes[0]?.record),
    subject: labelled(changes[0]),
    changes: changes.map((change) => ({
      ...shown(change),
      values: change.values,
      ...(isScattered && { subject: labelled(change) }),
      ...workingOf(schema, change, status),
      ...(change.incidental && { incidental: true }),
    })),
    warnings: isAhead ? [...(review?.warnings ?? []), ...(await practice.writes.warnings(session, proposal))] : [],
    checks: review?.checks.length && (isAhead || !review.warnings.length) ? review.checks : undefined,
    ...(offers.length > 0 && { offers: offers.map(({ id, label }) => ({ id, label })) }),
    expires_at,
    replaced_by: replaced_by ?? undefined,
  };
}
