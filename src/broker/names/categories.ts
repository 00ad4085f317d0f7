import sql, { join, raw, type Sql } from "sql-template-tag";
import type { RecordType } from "../../schema/declaration.ts";
import { oncePer, type Schema } from "../../schema/schema.ts";
import { type StoredField, storageOf, storedFields } from "../../schema/storage.ts";
import type { Firm } from "../session.ts";

const MOST_VALUES = 2000;

/** `list_values`, in the migrations, makes a function for each built-in category. The firm's own have no index. */
function valuesOf(record: RecordType, { name, isOwn, isGuarded }: StoredField): Sql {
  if (!isOwn) return raw(`${record.name}_${name}_values()`);
  const { table, twin } = storageOf(record);
  return sql`array(select distinct own ->> ${name}::text from ${raw(isGuarded ? twin : table)}
                   where own ->> ${name}::text is not null order by 1 limit ${MOST_VALUES})`;
}

const listsOf = oncePer(({ records }: Schema): Sql[] =>
  records.flatMap((record) =>
    storedFields(record)
      .filter(({ field }) => field.type === "category")
      .map((stored) => sql`(${stored.name}::text, ${valuesOf(record, stored)})`),
  ),
);

/** The courts, cities and the like that occur in records the caller can see, by field. */
export async function findCategories({ tx, schema }: Firm): Promise<Record<string, string[]>> {
  const lists = await tx.rows<{ field: string; found: string[] }>(
    sql`select * from (values ${join(listsOf(schema))}) lists (field, found)`,
  );
  const categories: Record<string, string[]> = {};
  for (const { field, found } of lists.filter((list) => list.found.length > 0))
    categories[field] = [...new Set([...(categories[field] ?? []), ...found])];
  return categories;
}
