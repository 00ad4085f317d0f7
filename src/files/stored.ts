import { raw, type Sql } from "sql-template-tag";
import type { Column, Table } from "./tables.ts";

// Names come from declarations, and the firm's own match a strict pattern, so they can stand in SQL.

/** A column's value in the row `alias` of the table or twin that holds it. */
export const valueIn = (alias: string, { name, isOwn }: Column): string =>
  isOwn ? `(${alias}.own ->> '${name}')` : `${alias}.${name}`;

/** Whether the row `alias` is of this table, for the firm's own types share theirs. */
export const isOfType = ({ storage: { type } }: Table, alias: string): Sql =>
  raw(type ? `${alias}.type = '${type}'` : "true");

/** A table's rows with a column for each field, wherever its value is kept. It needs an alias. */
export function stored(table: Table): Sql {
  const { columns, storage } = table;
  if (!storage.type && !columns.some(({ isOwn, isGuarded }) => isOwn || isGuarded)) return raw(storage.table);
  const values = columns.map((column) => `${valueIn(column.isGuarded ? "b" : "r", column)} as "${column.name}"`);
  const twin = `left join ${storage.twin} b using (firm_id, ${storage.type ? "type, " : ""}id)`;
  return raw(`(select ${values}, r.created_in_atlas from ${storage.table} r
    ${columns.some(({ isGuarded }) => isGuarded) ? twin : ""} where ${isOfType(table, "r").text})`);
}

/** `columns` as a list, under one alias. */
export const listOf = (alias: string, columns: Column[], cast = ""): Sql =>
  raw(columns.map(({ name }) => `${alias}.${name}${cast}`).join(", "));
