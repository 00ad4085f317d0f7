import sql, { empty, join, raw, type Sql } from "sql-template-tag";
import type { Named, Reference } from "../../contracts/read.ts";
import type { Naming, RecordType } from "../../schema/declaration.ts";
import { isOwn, oncePer, type Schema } from "../../schema/schema.ts";
import { storageOf } from "../../schema/storage.ts";
import type { Firm } from "../session.ts";
import { described } from "./described.ts";

/** What can be named: a colleague, or a record. */
export interface Entity extends Naming {
  table: string;
  /** Which of the firm's own types, since those share a table. */
  ownType?: string;
}

export const USER: Entity = { table: "users", name: "{it}.name", label: "{it}.name || ' · ' || {it}.role" };

/** The firm's own types go by their names, since what they are called may change, or be a built-in type's word. */
export const entityTypeOf = ({ name, entity, singular }: RecordType): string =>
  entity ?? (isOwn(name) ? name : singular);

const entitiesOf = oncePer(
  (schema: Schema) =>
    new Map<string, Entity>([
      ["user", USER],
      ...schema.records.map((record): [string, Entity] => {
        const { table, type } = storageOf(record);
        return [entityTypeOf(record), { ...(record.naming ?? described(schema, record)), table, ownType: type }];
      }),
    ]),
);

export function entityNamed(schema: Schema, type: string): Entity {
  const entity = entitiesOf(schema).get(type);
  if (!entity) throw new Error(`Nothing is named as a ${type}.`);
  return entity;
}

export const nameIn = ({ name }: Entity, alias = "e"): Sql => raw(`(${name.replaceAll("{it}", alias)})`);
export const labelIn = (entity: Entity): Sql => nameIn({ ...entity, name: entity.label ?? entity.name });

/** The visible records among these ids. */
export async function namesOf({ tx, schema }: Firm, references: Reference[]): Promise<Named[]> {
  const selects = [...entitiesOf(schema)].flatMap(([type, entity]) => {
    const ids = references.filter(({ entity_type }) => entity_type === type).map(({ text }) => text);
    if (ids.length === 0) return [];
    return sql`select ${type}::text as entity_type, e.id, ${nameIn(entity)} as name, ${labelIn(entity)} as label
               from ${raw(entity.table)} e where e.id = any(${ids}::text[])
               ${entity.ownType ? sql`and e.type = ${entity.ownType}::text` : empty}`;
  });
  return selects.length ? tx.rows<Named>(join(selects, " union all ")) : [];
}

/** Two records can share a name, kind and city. Their ids then tell them apart. */
export function withDistinctLabels<Labelled extends { id: string; label: string }>(items: Labelled[]): Labelled[] {
  const shared = repeatedIn(items.map(({ label }) => label));
  return items.map((item) => (shared.has(item.label) ? { ...item, label: `${item.label} · ${item.id}` } : item));
}

export function repeatedIn(texts: string[]): Set<string> {
  const [seen, repeated] = [new Set<string>(), new Set<string>()];
  for (const text of texts) (seen.has(text) ? repeated : seen).add(text);
  return repeated;
}
