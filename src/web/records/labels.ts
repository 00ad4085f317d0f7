import { capitalise } from "../../answers/format.ts";
import type { RecordType } from "../../schema/declaration.ts";
import { isSameLabel } from "../../schema/own-additions.ts";
import { fieldOf, isOwn, lineOf, recordNamed, type Schema } from "../../schema/schema.ts";

// A firm may call a field or a type of its own what a built-in one is called. A page then tells them apart.

const OWN = " (own)";

export function listTitle({ records }: Schema, record: RecordType): string {
  const clashes = records.some((other) => other !== record && isSameLabel(other.plural, record.plural));
  return capitalise(record.plural) + (clashes && isOwn(record.name) ? OWN : "");
}

export function fieldLabel(schema: Schema, record: RecordType, name: string): string {
  const field = fieldOf(record, name);
  const namesakes = Object.entries(record.fields).filter(
    ([other, { label }]) => other !== name && label.toLowerCase() === field.label.toLowerCase(),
  );
  const label = capitalise(field.label);
  if (!isOwn(name) || namesakes.length === 0) return label;
  const isOneOfSeveral = namesakes.some(([other]) => isOwn(other));
  return field.from && isOneOfSeveral ? `${label} (${recordNamed(schema, field.from).singular}'s)` : label + OWN;
}

export interface FieldGroup {
  label: string;
  options: { value: string; label: string }[];
}

/** Fields to choose from: the record's, then those of what it belongs to, from the nearest up. */
export function fieldGroups(schema: Schema, record: RecordType, names: string[]): FieldGroup[] {
  const ownerOf = (name: string): RecordType => {
    const { from, stored } = fieldOf(record, name);
    return from && !stored ? recordNamed(schema, from) : record;
  };
  return lineOf(schema, record)
    .map((owner) => ({
      label: capitalise(owner === record ? owner.singular : `its ${owner.singular}`),
      options: names
        .filter((name) => ownerOf(name) === owner)
        .map((name) => ({ value: name, label: fieldLabel(schema, record, name) })),
    }))
    .filter(({ options }) => options.length > 0);
}
