import { capitalise, formatDay, formatValue, quote } from "../../answers/format.ts";
import { FIELD_ORDER, OPERATION_TITLES } from "../../answers/proposal.ts";
import type { Proposal, RecordChange } from "../../contracts/proposal.ts";
import type { Named, Reference } from "../../contracts/read.ts";
import { warningsFor } from "../../practice/diary/warnings.ts";
import { fieldOf, recordNamed, type Schema } from "../../schema/schema.ts";
import { namesOf } from "../names/entities.ts";
import type { Session } from "../session.ts";
import type { Change } from "./draft.ts";
import type { StoredProposal } from "./store.ts";

const shownFields = ({ values }: Change): string[] =>
  Object.keys(values)
    .filter((name) => name !== "matter_id")
    .sort((a, b) => FIELD_ORDER.indexOf(a) - FIELD_ORDER.indexOf(b));

const valuesOf = (change: Change, name: string): (string | null | undefined)[] => [
  change.action === "update" ? change.before[name] : null,
  change.values[name],
];

export const referencesOf = (schema: Schema, change: Change): Reference[] =>
  shownFields(change).flatMap((name) => {
    const field = fieldOf(recordNamed(schema, change.record), name);
    return valuesOf(change, name).flatMap((text) =>
      field.type === "ref" && text ? { entity_type: field.entity, text } : [],
    );
  });

function headingOf(schema: Schema, change: Change): string {
  const { singular } = recordNamed(schema, change.record);
  if (change.action === "add") return `New ${singular}`;
  const { title, date } = change.before;
  if (change.record === "tasks") return `Task ${quote(String(title))}`;
  return date ? `Hearing on ${formatDay(date)}` : capitalise(singular);
}

export function showChange(schema: Schema, change: Change, names: Named[]): RecordChange {
  const fields = shownFields(change).map((name) => {
    const field = fieldOf(recordNamed(schema, change.record), name);
    const [before = null, after = null] = valuesOf(change, name).map((value) => {
      if (!value) return null;
      if (field.type !== "ref") return formatValue(field, value);
      return names.find(({ entity_type, id }) => entity_type === field.entity && id === value)?.name ?? value;
    });
    return { field: name, label: name === "closed_on" ? "Closing date" : field.label, before, after };
  });
  const { record, id, action } = change;
  return { record, id, action, heading: headingOf(schema, change), fields };
}

/** A proposal as a person reads it. Code words it from the very changes that confirming writes. */
export async function cardFor(session: Session, proposal: StoredProposal): Promise<Proposal> {
  const { id, status, operation, matter_id, client_id, changes, expires_at } = proposal;
  const subject = matter_id ? { entity_type: "matter", id: matter_id } : { entity_type: "client", id: client_id };
  const names = await namesOf(session, [
    { ...subject, text: subject.id },
    ...changes.flatMap((change) => referencesOf(session.schema, change)),
  ]);
  const existing = names.find((named) => named.entity_type === subject.entity_type && named.id === subject.id);
  const { name, number, title } = changes[0]?.values ?? {};
  return {
    id,
    status,
    operation,
    title: OPERATION_TITLES[operation],
    subject: { ...subject, label: existing?.name ?? name ?? `${number} · ${title}` },
    changes: changes.map((change) => showChange(session.schema, change, names)),
    warnings: status === "pending" ? await warningsFor(session, proposal) : [],
    expires_at,
  };
}
