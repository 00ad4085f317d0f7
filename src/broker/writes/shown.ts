import { capitalise, formatDay, formatValue, quote } from "../../answers/format.ts";
import type { RecordChange } from "../../contracts/proposal.ts";
import type { Named, Reference } from "../../contracts/read.ts";
import type { Field, RecordType } from "../../schema/declaration.ts";
import { fieldOf, findRecord, type Schema } from "../../schema/schema.ts";
import { type StoredField, storedFields } from "../../schema/storage.ts";
import { fitsType } from "../../schema/values.ts";
import { parentLink } from "../../schema/writable.ts";
import { isPlace } from "../../store/places.ts";
import { type Change, rowAfter, rowBefore, type Values } from "./change.ts";

// A change as a person reads it: on a card, in a record's history and in the audit log.

const LONGEST_QUOTE = 60;
/** For a record that is hidden from the reader, or gone. */
const UNSEEN = "(not available)";

/** Whether the barriers are around this very record, and not around its parent. */
const isOwnSubject = ({ entity }: RecordType): boolean => isPlace(`${entity}_id`);

function shownFields(schema: Schema, change: Change): StoredField[] {
  const record = findRecord(schema, change.record);
  if (!record) return [];
  const link = parentLink(schema, record);
  const saysWhat = ({ field }: StoredField): number => Number(field.type === "text" && field.required === true);
  // No form sets the day or the reason of a striking out, and yet they are the whole of that change.
  const strikes = record.struckOut !== undefined && record.struckOut.on in change.values;
  const shown = storedFields(record).filter(({ name, field }) => {
    if (field.fixed && !record.columns.includes(name) && !strikes) return false;
    if (change.action === "update") return name in change.values;
    // The card's subject already says where it is.
    if (name === link && isPlace(name) && !isOwnSubject(record)) return false;
    return change.action === "add" ? name in change.values : Boolean(change.before[name]);
  });
  return shown.sort((one, other) => saysWhat(other) - saysWhat(one));
}

const valuesOf = (change: Change, name: string): (string | null | undefined)[] => [
  rowBefore(change)[name],
  change.values[name],
];

export const referencesOf = (schema: Schema, change: Change): Reference[] =>
  shownFields(schema, change).flatMap(({ name, field }) =>
    valuesOf(change, name).flatMap((text) => (field.type === "ref" && text ? { entity_type: field.entity, text } : [])),
  );

function word(field: Field, value: string, names: Named[]): string {
  if (field.type === "ref")
    return names.find(({ entity_type, id }) => entity_type === field.entity && id === value)?.name ?? UNSEEN;
  if (!fitsType(field, value)) return value;
  return formatValue(field, field.type === "flag" ? value === "true" : value);
}

/** The values of a record's key that are words, and the one that is a day. */
function keyOf(record: RecordType, values: Values): { words: string[]; day?: string } {
  const of = (...types: Field["type"][]): string[] =>
    record.key.flatMap((name) => {
      const [field, value] = [fieldOf(record, name), values[name]];
      return value && types.includes(field.type) && fitsType(field, value) ? value : [];
    });
  return { words: of("text", "category"), day: of("date")[0] };
}

/** What a record is called when it is not there to be asked. */
export const nameFrom = (record: RecordType, change: Change): string =>
  keyOf(record, rowAfter(change)).words.join(" · ");

/** The records that a card adds, which its other changes may refer to. */
export const namesToCome = (schema: Schema, changes: Change[]): Named[] =>
  changes.flatMap((change) => {
    const record = findRecord(schema, change.record);
    if (change.action !== "add" || !record?.entity) return [];
    const name = nameFrom(record, change) || `the new ${record.singular}`;
    return { entity_type: record.entity, id: change.id, name, label: name };
  });

function shortened(text: string): string {
  const letters = [...text.replace(/\s+/g, " ")];
  return letters.length > LONGEST_QUOTE ? `${letters.slice(0, LONGEST_QUOTE).join("").trimEnd()}…` : letters.join("");
}

/** Its kind and its key, as they were before the change. */
export function whichRecord(record: RecordType, change: Change): string {
  const { words, day } = keyOf(record, change.action === "add" ? change.values : change.before);
  const named = words.length > 0 && quote(shortened(words.join(" · ")));
  return [capitalise(record.singular), named, day && `${named ? "dated" : "on"} ${formatDay(day)}`]
    .filter(Boolean)
    .join(" ");
}

/** A card's subject and fields say the rest. */
function headingOf(record: RecordType | undefined, change: Change): string {
  if (!record) return "A record of a type that is now hidden";
  if (change.action === "add") return `New ${record.singular}`;
  return isOwnSubject(record) ? capitalise(record.singular) : whichRecord(record, change);
}

export function showChange(schema: Schema, change: Change, names: Named[]): RecordChange {
  const fields = shownFields(schema, change).map(({ name, field }) => {
    const [before = null, after = null] = valuesOf(change, name).map((value) =>
      value ? word(field, value, names) : null,
    );
    return { field: name, label: capitalise(field.label), before, after };
  });
  const { record, id, action } = change;
  return { record, id, action, heading: headingOf(findRecord(schema, record), change), fields };
}
