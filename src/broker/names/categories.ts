import sql, { join, raw } from "sql-template-tag";
import type { Transaction } from "../../db/database.ts";
import * as tables from "../../records/tables.ts";

const MOST_VALUES = 2000;

/** Skips from one value to the next along an index, so the cost follows the values and not the records. */
const DISTINCT_VALUES = join(
  Object.entries(tables).flatMap(([table, { categories = [] }]) =>
    categories.map(
      (column) => sql`(
        with recursive found (value) as (
          select '' union all
          select (select ${raw(column)} from ${raw(table)} where ${raw(column)} > value order by 1 limit 1)
          from found where value is not null)
        select ${column}::text as field, value from found where value <> '' limit ${raw(String(MOST_VALUES))})`,
    ),
  ),
  " union all ",
);

/** The courts, cities and the like that occur in records the caller can see. */
export async function findCategories(tx: Transaction): Promise<Record<string, string[]>> {
  const rows = await tx.rows<{ field: string; all: string[] }>(
    sql`select field, array_agg(value) as all from (${DISTINCT_VALUES}) seen group by field`,
  );
  return Object.fromEntries(rows.map(({ field, all }) => [field, all]));
}
