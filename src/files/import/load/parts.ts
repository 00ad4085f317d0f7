import { raw, type Sql } from "sql-template-tag";
import type { Column, Table } from "../../tables.ts";

/** A table of the database that holds some of a record's values: its own, or its twin. */
export interface Part {
  name: Sql;
  columns: Column[];
}

export function partsOf({ columns, storage }: Table): [main: Part, twin?: Part] {
  const main = { name: raw(storage.table), columns: columns.filter(({ isGuarded }) => !isGuarded) };
  const guarded = columns.filter(({ isGuarded }) => isGuarded);
  return guarded.length > 0 ? [main, { name: raw(storage.twin), columns: guarded }] : [main];
}

export const eachPart = (table: Table): Part[] => partsOf(table).filter((part) => part !== undefined);

/** These columns of a row as one JSON object of text, since a number in JSON would lose its paise. */
export const asText = (columns: Column[], sqlFor: (column: Column) => string): Sql =>
  raw(`jsonb_object('{${columns.map(({ name }) => `"${name}"`)}}'::text[],
    array[${columns.map((column) => `${sqlFor(column)}::text`)}]::text[])`);
