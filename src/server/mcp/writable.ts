import type { Schema } from "../../schema/schema.ts";
import type { StoredField } from "../../schema/storage.ts";
import { writableFields } from "../../schema/writable.ts";

function describeField({ name, field, isOwn }: StoredField): string {
  const kind =
    field.type === "option"
      ? Object.keys(field.options).join("|")
      : field.type === "ref"
        ? `${field.entity} name or id`
        : field.type;
  return `${name}${field.required && !field.starts ? "*" : ""} (${isOwn ? `${JSON.stringify(field.label)}, ` : ""}${kind})`;
}

/** What this user may set, for the description of a tool that takes any record's values. */
export function describeWritable({ records }: Schema, permissions: string[]): string {
  const lines = records.flatMap((record) => {
    const fields = writableFields(record, permissions).map(describeField);
    return fields.length ? `${record.name}: ${fields.join(", ")}` : [];
  });
  return ["The fields, with * on those that a new record needs:", ...lines].join("\n");
}
