import { type Field, type RecordType, writePermission } from "./declaration.ts";
import { findField, findRecord, type Schema } from "./schema.ts";
import { type StoredField, storedFields } from "./storage.ts";

/** The fields that someone with these permissions may set, in the order of the declaration. */
export const writableFields = (record: RecordType, granted: string[]): StoredField[] =>
  storedFields(record).filter(
    ({ field }) => !field.fixed && granted.includes(writePermission(field.permission ?? record.permission)),
  );

/** The field that says what a record belongs to. */
export function parentLink(schema: Schema, record: RecordType): string | undefined {
  const parent = findRecord(schema, record.parent);
  return parent && `${parent.entity}_id`;
}

export const holdsGuarded = (record: RecordType, values: object): boolean =>
  Object.keys(values).some((name) => findField(record, name)?.permission);

/** What a person's new record starts with. */
export const startOf = ({ starts }: Field, { userId, today }: { userId: string; today: string }): string | undefined =>
  starts && { me: userId, today }[starts];
