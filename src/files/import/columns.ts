import type { z } from "zod";
import { FIRM_RECORDS, TABLE_NAMES, type TableName } from "../../contracts/firm-records.ts";

/** A record's fields as PostgreSQL would print them. Null is an empty cell; a field left out was not given at all. */
export type Values = Record<string, string | null | undefined>;

export interface Column {
  name: string;
  /** Its place in a staged row's mask of given fields. */
  bit: number;
  nullable: boolean;
  default: string | undefined;
}

const describe = ([name, schema]: [string, z.ZodType], index: number): Column => ({
  name,
  bit: 1 << index,
  nullable: schema.safeParse(null).success,
  default: schema.safeParse(undefined).data?.toString(),
});

export const COLUMNS = Object.fromEntries(
  TABLE_NAMES.map((table) => [table, Object.entries(FIRM_RECORDS[table].shape).map(describe)]),
) as Record<TableName, Column[]>;

export const columnNames = (table: TableName): string[] => COLUMNS[table].map(({ name }) => name);

/** Teams and walls have no id: a row is the records that it links. */
export const isLink = (table: TableName): table is "matter_team" | "walls" => !columnNames(table).includes("id");

export const keyOf = (table: TableName): string[] =>
  isLink(table) ? columnNames(table).filter((name) => name.endsWith("_id")) : ["id"];

export function referredTable(column: string): "clients" | "matters" | "users" | undefined {
  if (column === "client_id") return "clients";
  if (column === "matter_id") return "matters";
  return column.endsWith("_id") ? "users" : undefined;
}

export const singular = (table: TableName): string => (table === "matter_team" ? "team member" : table.slice(0, -1));

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en-IN")} ${noun}${count === 1 ? "" : "s"}`;
