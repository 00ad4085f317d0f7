import sql, { join, raw, type Sql } from "sql-template-tag";
import type { Named, Reference } from "../../contracts/read.ts";
import type { Naming } from "../../schema/declaration.ts";
import { oncePer, type Schema } from "../../schema/schema.ts";
import type { Firm } from "../session.ts";

/** What can be named: a colleague, or a record whose type says how. */
export interface Entity extends Naming {
  table: string;
}

export const USER: Entity = { table: "users", name: "{it}.name", label: "{it}.name || ' · ' || {it}.role" };

const entitiesOf = oncePer(
  ({ records }: Schema) =>
    new Map<string, Entity>([
      ["user", USER],
      ...records.flatMap(({ name, entity, singular, naming }): [string, Entity][] =>
        naming ? [[entity ?? singular, { ...naming, table: name }]] : [],
      ),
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
               from ${raw(entity.table)} e where e.id = any(${ids}::text[])`;
  });
  return selects.length ? tx.rows<Named>(join(selects, " union all ")) : [];
}

/** Two records can share a name, kind and city. Their ids then tell them apart. */
export function withDistinctLabels<Labelled extends { id: string; label: string }>(items: Labelled[]): Labelled[] {
  const isShared = (item: Labelled): boolean => items.some((other) => other !== item && other.label === item.label);
  return items.map((item) => (isShared(item) ? { ...item, label: `${item.label} · ${item.id}` } : item));
}
