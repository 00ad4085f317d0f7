import type { RecordType } from "./record-type.ts";

/** All that there is to show of one record: its own fields, and the matter and client that it belongs to. */
export function ownFields(record: RecordType): string[] {
  return Object.entries(record.fields)
    .filter(([name, field]) => !field.filterOnly && field.type !== "flag" && name !== `${record.entity}_id`)
    .filter(([, field]) => !field.from || (field.type === "ref" && field.entity !== "user"))
    .map(([name]) => name);
}

export const flagsOf = (record: RecordType): string[] =>
  Object.keys(record.fields).filter((name) => record.fields[name]?.type === "flag");
