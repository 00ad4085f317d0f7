import sql, { join, raw } from "sql-template-tag";
import { oncePer, type Schema } from "../../schema/schema.ts";
import { storedFields } from "../../schema/storage.ts";
import type { Session } from "../session.ts";

const categoriesOf = oncePer(({ records }: Schema) =>
  records.flatMap((record) =>
    storedFields(record)
      .filter(({ field }) => field.type === "category")
      .map(({ name, field, isOwn }) => ({
        record: record.name,
        name,
        isOwn,
        needs: [record.permission, field.permission].filter((one) => one !== undefined),
      })),
  ),
);

/** The courts, cities and the like that occur in records the caller can see, by field. */
export async function findCategories({ tx, schema, authority }: Session): Promise<Record<string, string[]>> {
  // The policies would pass no value of the rest, but only after trying every record.
  const readable = categoriesOf(schema).filter(({ needs }) =>
    needs.every((one) => authority.permissions.includes(one)),
  );
  if (readable.length === 0) return {};
  const builtIn = readable.filter(({ isOwn }) => !isOwn);
  const own = readable.filter(({ isOwn }) => isOwn);
  // `list_values`, in the migrations, makes a function for each built-in category.
  const selects = builtIn.map(({ record, name }) => raw(`select ${record}_${name}_values() as found`));
  if (own.length > 0)
    selects.push(sql`select "values" as found
      from own_values(${own.map(({ record }) => record)}::text[], ${own.map(({ name }) => name)}::text[])`);
  const lists = await tx.rows<{ found: string[] }>(join(selects, " union all "));

  const categories: Record<string, string[]> = {};
  for (const one of readable) {
    const found = lists[[...builtIn, ...own].indexOf(one)]?.found ?? [];
    if (found.length > 0) categories[one.name] = [...new Set([...(categories[one.name] ?? []), ...found])];
  }
  return categories;
}
