import type { RequestField } from "../../answers/catalog/request.ts";
import type { RecordType } from "../../schema/declaration.ts";
import { measuresOf } from "../../schema/measures.ts";
import { findEntity, oncePer, type Schema } from "../../schema/schema.ts";

// What weights are kept under. All that lessons do not name goes by its kind, so what is learnt holds for any schema.

export const OWN = "own";
/** Stands for the entity of an untaught record type. */
export const NAMED = "named";

export const recordKey = ({ name, taught }: RecordType): string => (taught ? name : OWN);

export const isUntaught = (field?: RequestField): boolean => field !== undefined && "untaught" in field;

export function typeKey(schema: Schema, field: RequestField): string {
  if (field.type !== "ref") return field.type;
  const record = findEntity(schema, field.entity);
  return record && !record.taught ? NAMED : field.entity;
}

function namesIn(record: RecordType, isTaught: boolean): string[] {
  const fields = Object.entries(record.fields).filter(([, field]) => isUntaught(field) !== isTaught);
  const sums = Object.entries(measuresOf(record)).filter(([, { field }]) => fields.some(([name]) => name === field));
  return [
    ...(Boolean(record.taught) === isTaught ? [record.name] : []),
    ...fields.flatMap(([name, field]) => [name, `-${name}`, ...("options" in field ? Object.keys(field.options) : [])]),
    ...sums.map(([name]) => name),
  ];
}

const untaughtNames = oncePer(({ records }: Schema): Set<unknown> => {
  const taught = new Set(records.flatMap((record) => namesIn(record, true)));
  return new Set(records.flatMap((record) => namesIn(record, false)).filter((name) => !taught.has(name)));
});

/** For the name of a record type, field, sum, option or order. */
export const keyOfName = (schema: Schema, name: unknown): string =>
  untaughtNames(schema).has(name) ? OWN : String(name);
