import { titleFor } from "../../answers/proposal.ts";
import type { OperationName } from "../../contracts/operation.ts";
import type { Proposal } from "../../contracts/proposal.ts";
import type { Reference } from "../../contracts/read.ts";
import { findRecord } from "../../schema/schema.ts";
import { nearestOf } from "../../store/places.ts";
import { namesOf } from "../names/entities.ts";
import type { Firm, Session } from "../session.ts";
import { type Change, withoutGuarded } from "./change.ts";
import { nameFrom, referencesOf, showChange } from "./shown.ts";
import type { StoredProposal } from "./store.ts";

export function titleOf({ schema, practice }: Firm, operation: OperationName, record?: string): string {
  const type = findRecord(schema, record) ?? { singular: "record" };
  if (operation === "add_record") return titleFor("add", type);
  if (operation === "correct_record") return titleFor("update", type);
  return operation === "remove_record" ? titleFor("remove", type) : practice.writes.titles[operation];
}

/** A field may have been guarded since the change was stored. */
export const asReadable = ({ schema, authority }: Session, change: Change): Change =>
  authority.permissions.includes("billing:read") ? change : withoutGuarded(schema, change);

/** A proposal as a person reads it. Code words it from the very changes that confirming writes. */
export async function cardFor(session: Session, proposal: StoredProposal): Promise<Proposal> {
  const { schema, practice } = session;
  const { id, status, operation, expires_at, replaced_by } = proposal;
  const changes = proposal.changes.map((change) => asReadable(session, change));
  const [first] = changes;
  const record = findRecord(schema, first?.record);
  const subject: Reference = nearestOf(proposal) ?? {
    entity_type: record?.singular ?? "record",
    text: first?.id ?? "",
  };
  const names = await namesOf(session, [subject, ...changes.flatMap((change) => referencesOf(schema, change))]);
  const { entity_type, text } = subject;
  const label =
    names.find((named) => named.entity_type === entity_type && named.id === text)?.name ??
    (record && first?.id === text ? nameFrom(record, first) : `A removed ${entity_type}`);
  return {
    id,
    status,
    operation,
    title: titleOf(session, operation, first?.record),
    subject: { entity_type, id: text, label },
    changes: changes.map((change) => ({ ...showChange(schema, change, names), values: change.values })),
    warnings: status === "pending" ? await practice.writes.warnings(session, proposal) : [],
    expires_at,
    replaced_by: replaced_by ?? undefined,
  };
}
