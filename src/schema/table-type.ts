import type { Sql } from "sql-template-tag";

/** How one record type is read. Every string here is SQL that code wrote; values never pass through them. */
export interface Table {
  /** What the expressions here call the table, which has its record type's name. */
  alias: string;
  /** The joins that lead to its matter and client, by alias. A statement has only those that it uses. */
  joins?: Record<string, string>;
  /** The reference fields whose record is the row itself or one of those, with its alias. */
  atHand?: Record<string, string>;
  /** An expression for each field. `today` is a date literal. */
  columns(today: string): Record<string, string>;
  /** An aggregate for each measure. */
  measures?: Record<string, string>;
  /** Conditions for the fields that are not a plain comparison with their column. */
  matches?: Record<string, (values: string[]) => Sql>;
  /** Further columns that order a field: a hearing's time, after its date. */
  thenBy?: Record<string, string>;
  /** Text fields that `search_ids` finds, with the id it returns and the lexeme tag. */
  indexed?: Record<string, { source: string; id: string; tag: "w" | "p" }>;
}
