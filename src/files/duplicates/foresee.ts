import sql, { raw } from "sql-template-tag";
import { labelIn } from "../../access/admin/resemblances.ts";
import { capitalise } from "../../answers/format.ts";
import type { Merge, Merged } from "../../contracts/identity.ts";
import type { Transaction } from "../../store/database.ts";
import { listOf, stored } from "../stored.ts";
import { type Column, isRestriction, named, type Table, type Values } from "../tables.ts";

/** What a merge would move and drop, among the rows that `tx` may read. */
export async function foresee(
  tx: Transaction,
  tables: Table[],
  merge: Merge,
): Promise<Pick<Merged, "moved" | "dropped">> {
  const moved: Merged["moved"] = [];
  for (const table of tables.filter(({ isLink }) => !isLink)) {
    const links = table.columns.filter(({ refers }) => refers === merge.table);
    if (links.length === 0) continue;
    const [{ count } = { count: 0 }] = await tx.rows<{ count: number }>(sql`
      select count(*)::integer from ${stored(table)} t where ${merge.merge_id}::text in (${listOf("t", links)})`);
    if (count > 0) moved.push({ table: table.name, label: count === 1 ? table.singular : table.plural, count });
  }
  return { moved, dropped: await differences(tx, named(tables, merge.table), merge) };
}

async function differences(tx: Transaction, table: Table, { keep_id, merge_id }: Merge): Promise<Merged["dropped"]> {
  const columns = table.columns.filter((column) => column.name !== "id" && !isRestriction(column));
  const valuesOf = async (id: string): Promise<Values> =>
    (
      await tx.rows<Values>(sql`select ${listOf("t", columns, "::text")} from ${stored(table)} t where id = ${id}`)
    )[0] ?? {};
  const [one, other] = [await valuesOf(keep_id), await valuesOf(merge_id)];
  const found = [];
  for (const column of columns) {
    const [kept, dropped] = [one[column.name], other[column.name]];
    if (!kept || !dropped || kept === dropped) continue;
    const label = capitalise(column.field.label);
    found.push({ label, kept: await inWords(tx, column, kept), dropped: await inWords(tx, column, dropped) });
  }
  return found;
}

async function inWords(tx: Transaction, { field, refers }: Column, value: string): Promise<string> {
  if (field.type === "flag") return value === "true" ? "Yes" : "No";
  if (field.type === "option") return field.options[value]?.label ?? value;
  if (!refers) return value;
  const [record] = await tx.rows<{ label: string }>(
    sql`select ${labelIn(refers)} as label from ${raw(refers)} e where id = ${value}`,
  );
  return record?.label ?? value;
}
