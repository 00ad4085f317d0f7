import sql, { join, raw } from "sql-template-tag";
import type { Named, Reference } from "../../contracts/read.ts";
import type { Entity } from "../../schema/record-type.ts";
import type { Transaction } from "../../store/database.ts";

interface EntityTable {
  table: string;
  /** What it is called in a sentence. */
  name(alias: string): string;
  /** What tells it apart in a list of choices. The table's alias is `e`. */
  label: string;
}

const matterName = (alias: string): string => `${alias}.number || ' · ' || ${alias}.title`;

export const ENTITIES: Record<Entity | "task", EntityTable> = {
  client: {
    table: "clients",
    name: (e) => `${e}.name`,
    label: "e.name || case e.kind when 'individual' then ' (individual)' else '' end || coalesce(' · ' || e.city, '')",
  },
  matter: { table: "matters", name: matterName, label: matterName("e") },
  user: { table: "users", name: (e) => `${e}.name`, label: "e.name || ' · ' || e.role" },
  invoice: { table: "invoices", name: (e) => `${e}.number`, label: "e.number || coalesce(' · ' || e.issued_on, '')" },
  task: {
    table: "tasks",
    name: (e) => `${e}.title`,
    label: `concat_ws(' · ', e.title, (select ${matterName("m")} from matters m where m.id = e.matter_id),
      (select name from users where id = e.assignee_id), 'due ' || to_char(e.due_on, 'FMDD Mon YYYY'))`,
  },
};

/** The visible records among these ids. */
export async function namesOf(tx: Transaction, references: Reference[]): Promise<Named[]> {
  const selects = Object.entries(ENTITIES).flatMap(([entity, { table, name, label }]) => {
    const ids = references.filter(({ entity_type }) => entity_type === entity).map(({ text }) => text);
    if (ids.length === 0) return [];
    return sql`select ${entity}::text as entity_type, e.id, ${raw(name("e"))} as name, ${raw(label)} as label
               from ${raw(table)} e where e.id = any(${ids}::text[])`;
  });
  return selects.length ? tx.rows<Named>(join(selects, " union all ")) : [];
}

/** Two records can share a name, kind and city. Their ids then tell them apart. */
export function withDistinctLabels<Labelled extends { id: string; label: string }>(items: Labelled[]): Labelled[] {
  const isShared = (item: Labelled): boolean => items.some((other) => other !== item && other.label === item.label);
  return items.map((item) => (isShared(item) ? { ...item, label: `${item.label} · ${item.id}` } : item));
}
