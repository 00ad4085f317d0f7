import { AtlasError } from "../contracts/errors.ts";
import { OWN_PREFIX } from "../contracts/own.ts";
import { type Declaration, type Field, inherited, type RecordType } from "./declaration.ts";

/** All that one firm keeps, as plain data. It is passed to whatever needs it, and never imported. */
export interface Schema {
  records: RecordType[];
}

export function buildSchema(declarations: Declaration[]): Schema {
  function complete(declaration: Declaration): RecordType {
    const parent = declarations.find(({ name }) => name === declaration.parent);
    const declared = Object.entries(declaration.fields).map(([name, field]): [string, Field] => [
      name,
      {
        ...field,
        ...(!field.sql && !field.filterOnly && { stored: true }),
        ...(!field.from && (isOwn(name) || !declaration.taught) && { untaught: true }),
      },
    ]);
    const passedOn = parent ? fieldsPassedOn(complete(parent)) : [];
    const fields = [...declared, ...passedOn.filter(([name]) => !Object.hasOwn(declaration.fields, name))];
    return { ...declaration, fields: { ...Object.fromEntries(fields), id: idOf(declaration), [SEARCH]: search } };
  }
  return { records: declarations.map(complete) };
}

const idOf = ({ name }: Declaration): Field => ({
  type: "text",
  label: "Id",
  filterOnly: true,
  matches: `${name}.id = any({values})`,
});

/** On every record type, the field that a list's search box and a picker filter by. */
export const SEARCH = "search__text";
const search: Field = { type: "text", label: "Search", reads: "matching", filterOnly: true };

function fieldsPassedOn(parent: RecordType): [string, Field][] {
  return Object.entries(parent.fields).flatMap(([name, field]): [string, Field][] => {
    const kept = parent.keeps?.[name];
    if (kept === true) return [];
    const passed = inherited(parent, field);
    return [kept ? [`${parent.singular}_${name}`, { ...passed, label: kept }] : [name, passed]];
  });
}

export const findRecord = ({ records }: Schema, name: string | undefined): RecordType | undefined =>
  records.find((record) => record.name === name);

export function recordNamed(schema: Schema, name: string): RecordType {
  const record = findRecord(schema, name);
  if (!record) throw new AtlasError("invalid", `There is no record type "${name}".`);
  return record;
}

export const findEntity = ({ records }: Schema, entity: string): RecordType | undefined =>
  records.find((record) => record.entity === entity);

export const findField = (record: RecordType, name: string): Field | undefined =>
  Object.hasOwn(record.fields, name) ? record.fields[name] : undefined;

export function fieldOf(record: RecordType, name: string): Field {
  const field = findField(record, name);
  if (!field) throw new AtlasError("invalid", `A ${record.singular} has no field "${name}".`);
  return field;
}

/** A record type, then its parent, and so on up. */
export function lineOf(schema: Schema, record: RecordType): RecordType[] {
  const parent = findRecord(schema, record.parent);
  return parent ? [record, ...lineOf(schema, parent)] : [record];
}

export const childrenOf = ({ records }: Schema, { name }: RecordType): RecordType[] =>
  records.filter(({ parent }) => parent === name);

/** The record type that keeps a field or works it out, and what the field is called there. */
export function originOf(schema: Schema, record: RecordType, name: string): { record: RecordType; name: string } {
  const { from, stored } = fieldOf(record, name);
  const parent = from && !stored ? findRecord(schema, record.parent) : undefined;
  if (!parent) return { record, name };
  return originOf(schema, parent, findField(parent, name) ? name : name.slice(parent.singular.length + 1));
}

/** The records that a condition can reach: a client's matters, and all else that hangs on the same matters. */
export function relatedTo(schema: Schema, record: RecordType): RecordType[] {
  const line = lineOf(schema, record);
  return schema.records.filter((other) => !line.includes(other) && lineOf(schema, other).at(-1) === line.at(-1));
}

/** The fields that hold the ids of a record and of what it belongs to, from the nearest up. */
export const linksOf = (schema: Schema, record: RecordType): string[] =>
  lineOf(schema, record).flatMap(({ entity }) => (entity ? `${entity}_id` : []));

/** The field by which two kinds of record meet: the nearest record that one belongs to and the other refers to. */
export function sharedLink(schema: Schema, one: RecordType, other: RecordType): string {
  const [longer = [], shorter = []] = [linksOf(schema, one), linksOf(schema, other)].sort(
    (a, b) => b.length - a.length,
  );
  const link = [...longer, ...shorter].find((name) => findField(one, name) && findField(other, name));
  if (!link) throw new AtlasError("invalid", `Nothing ties ${one.plural} to ${other.plural}.`);
  return link;
}

/** Whether it is a schema that the parser's lessons say nothing of, such as a lending library's. */
export const isOfAnotherTrade = ({ records }: Schema): boolean => !records.some(({ taught }) => taught);

export const isOwn = (name: string): boolean => name.startsWith(OWN_PREFIX);

/** In a row, the name that goes with a reference: `client` beside `client_id`. */
export const nameKey = (field: string): string => (isOwn(field) ? `${field}__name` : field.replace(/_id$/, ""));

/** Works something out once for each schema, or each record type. */
export function oncePer<Key extends object, Value>(derive: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, derive(key));
    return known.get(key) as Value;
  };
}
