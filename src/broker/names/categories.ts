import sql, { join, raw } from "sql-template-tag";
import { RECORDS } from "../../schema/registry.ts";
import type { Transaction } from "../../store/database.ts";

/** `list_values`, in the migrations, makes one of these functions for each category that a record has of its own. */
const LISTS = RECORDS.flatMap(({ name, fields }) =>
  Object.entries(fields).flatMap(([field, { type, from }]) =>
    type === "category" && !from ? raw(`${name}_${field}_values() as "${field}"`) : [],
  ),
);

/** The courts, cities and the like that occur in records the caller can see. */
export async function findCategories(tx: Transaction): Promise<Record<string, string[]>> {
  const [lists = {}] = await tx.rows<Record<string, string[]>>(sql`select ${join(LISTS)}`);
  return Object.fromEntries(Object.entries(lists).filter(([, values]) => values.length > 0));
}
