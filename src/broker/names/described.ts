import type { Naming, RecordType } from "../../schema/declaration.ts";
import { findRecord, type Schema } from "../../schema/schema.ts";
import { type StoredField, storedFields } from "../../schema/storage.ts";
import { parentLink } from "../../schema/writable.ts";

const LONGEST_TEXT = 60;

function inWords({ name, field, isOwn }: StoredField): string | undefined {
  const kept = isOwn ? `({it}.own ->> '${name}')` : `{it}.${name}`;
  switch (field.type) {
    case "date":
      return `to_char(${kept}::date, 'FMDD Mon YYYY')`;
    case "money":
      return `'₹' || trim_scale(${kept}::numeric)`;
    case "number":
      return `trim_scale(${kept}::numeric)`;
    case "ref":
      return field.entity === "user" ? `(select u.name from users u where u.id = ${kept})` : undefined;
    case "flag":
      return undefined;
    default:
      return `left(${kept}, ${LONGEST_TEXT})`;
  }
}

/** A record that has no name is called by what it belongs to, and by its own columns. None of those is guarded. */
export function described(schema: Schema, record: RecordType): Naming {
  const parent = findRecord(schema, record.parent);
  const owner =
    parent?.naming &&
    `(select ${parent.naming.name.replaceAll("{it}", "p")} from ${parent.name} p where p.id = {it}.${parentLink(schema, record)})`;
  const columns = storedFields(record).filter(({ name }) => record.columns.includes(name));
  return { name: `concat_ws(' · ', ${[owner ?? "null", ...columns.flatMap((one) => inWords(one) ?? [])].join(", ")})` };
}
