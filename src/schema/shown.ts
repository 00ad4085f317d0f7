import type { Field, RecordType } from "./declaration.ts";

/** Whether someone with these permissions may read a record type, or a field of one that they may read. */
export const mayRead = ({ permission }: Pick<Field | RecordType, "permission">, granted: string[]): boolean =>
  !permission || granted.includes(permission);

/** A flag that is said of a record, as "overdue" is, and not listed among its values. */
export const isAdjective = (field: Field): boolean => field.type === "flag" && field.reads === undefined;

const namesOf = (record: RecordType, granted: string[], passes: (field: Field) => boolean): string[] =>
  Object.entries(record.fields).flatMap(([name, field]) => (mayRead(field, granted) && passes(field) ? name : []));

const isLink = (field: Field): boolean => field.type === "ref" && field.entity !== "user";

/** All that there is to show of one record: its values, and the records that it belongs to. */
export const shownFields = (record: RecordType, granted: string[]): string[] =>
  namesOf(
    record,
    granted,
    (field) => !field.filterOnly && !isAdjective(field) && (!field.from || field.stored || isLink(field)),
  ).filter((name) => name !== `${record.entity}_id`);

/** What a list can show, sort and group by: all that has a value, a parent's fields too. */
export const listableFields = (record: RecordType, granted: string[]): string[] =>
  namesOf(record, granted, (field) => !field.filterOnly).filter((name) => name !== `${record.entity}_id`);

export const flagsOf = (record: RecordType, granted: string[]): string[] =>
  namesOf(record, granted, (field) => isAdjective(field) && !field.from);
