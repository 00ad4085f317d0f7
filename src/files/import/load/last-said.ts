import sql, { raw } from "sql-template-tag";
import { isOfType } from "../../stored.ts";
import type { Values } from "../../tables.ts";
import type { Run } from "./run.ts";

/** What the files last said of a record that has since been made, changed or removed by someone else. */
export interface LastSaid {
  id: string;
  /** Its open values as the file last gave them. One that was edited before bases were kept is left out. */
  values: Values;
  isRemoved: boolean;
  /** For a record that was made in Atlas, the tables in whose sheets it has been found. */
  listedIn: string[] | null;
}

type ByParent = Map<Values[string], LastSaid[]>;
const loaded = new WeakMap<Run, Map<string, ByParent>>();

/** Of the records under one parent, hidden ones included. Any other record is just as the file left it. */
export async function lastSaid(run: Run, name: string, parentId: Values[string]): Promise<LastSaid[]> {
  const tables = loaded.get(run) ?? new Map<string, ByParent>();
  const byParent = tables.get(name) ?? (await read(run, name));
  loaded.set(run, tables.set(name, byParent));
  return byParent.get(parentId ?? null) ?? [];
}

async function read({ tx, vocabulary }: Run, name: string): Promise<ByParent> {
  const table = vocabulary.table(name);
  const { table: records, type = "" } = table.storage;
  const rows = await tx.rows<LastSaid & { parent: string | null }>(sql`
    select held ->> 'id' as id, held ->> ${table.parent?.name ?? ""}::text as parent, is_removed as "isRemoved",
      case when held @> '{"created_in_atlas": true}' then coalesce(held -> 'listed_in', '[]') end as "listedIn",
      (select jsonb_object_agg(key, value) from jsonb_each_text(flat_values(held))
       where not held -> 'edited_in_atlas' ? key) || coalesce(held -> 'file_said', '{}') as values
    from (select to_jsonb(t) as held, false as is_removed from ${raw(records)} t
          where ${isOfType(table, "t")} and (created_in_atlas or edited_in_atlas <> '{}' or file_said <> '{}')
          union all
          select stored, true from removed_records where records = ${records} and type = ${type}) each_record`);
  const byParent: ByParent = new Map();
  for (const { parent, ...row } of rows) (byParent.get(parent) ?? byParent.set(parent, []).get(parent))?.push(row);
  return byParent;
}
