import sql, { empty, join, raw, type Sql } from "sql-template-tag";
import { MAX_CHOICES } from "../../contracts/limits.ts";
import type { Named, Reference } from "../../contracts/read.ts";
import type { Naming, RecordType } from "../../schema/declaration.ts";
import { findEntity, isOwn, oncePer, type Schema } from "../../schema/schema.ts";
import { storageOf } from "../../schema/storage.ts";
import type { Authority } from "../authority.ts";
import type { Firm } from "../session.ts";
import { described } from "./described.ts";

/** What can be named: a colleague, or a record. */
export interface Entity extends Naming {
  table: string;
  /** Which of the firm's own types, since those share a table. */
  ownType?: string;
}

export const USER: Entity = { table: "users", name: "{it}.name", label: "{it}.name || ' · ' || {it}.role" };

/** The caller, as `USER` would name them. */
export const asNamed = ({ userId, name, role }: Authority): Named => ({
  entity_type: "user",
  id: userId,
  name,
  label: `${name} · ${role}`,
});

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

/** Any other record is told from its namesakes by the rest of a call, so its executor finds it. */
export const hasAName = (schema: Schema, type: string): boolean =>
  type === "user" || findEntity(schema, type) !== undefined;

export const hasNumber = ({ by }: Entity): boolean => by === "title" || by === "number";

export function entityNamed(schema: Schema, type: string): Entity {
  const entity = entitiesOf(schema).get(type);
  if (!entity) throw new Error(`Nothing is named as a ${type}.`);
  return entity;
}

export const nameIn = ({ name }: Entity, alias = "e"): Sql => raw(`(${name.replaceAll("{it}", alias)})`);
export const labelIn = (entity: Entity): Sql => nameIn({ ...entity, name: entity.label ?? entity.name });

/** Selects a `Named` for each record of this type whose id equals `ids`. */
export function selectNames(schema: Schema, type: string, ids: Sql): Sql {
  const entity = entityNamed(schema, type);
  return sql`select ${type}::text as entity_type, e.id, ${nameIn(entity)} as name, ${labelIn(entity)} as label
             from ${raw(entity.table)} e where e.id = ${ids}
             ${entity.ownType ? sql`and e.type = ${entity.ownType}::text` : empty}`;
}

/** The visible records among these ids. */
export async function namesOf({ tx, schema }: Firm, references: Reference[]): Promise<Named[]> {
  const selects = [...entitiesOf(schema).keys()].flatMap((type) => {
    const ids = references.filter(({ entity_type }) => entity_type === type).map(({ text }) => text);
    return ids.length ? selectNames(schema, type, sql`any(${ids}::text[])`) : [];
  });
  const keepsPlan = references.length <= MAX_CHOICES;
  return selects.length ? tx.rows<Named>(join(selects, " union all "), { keepsPlan }) : [];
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
