import type { Sql } from "sql-template-tag";

/** How one record type is read. Every string here is SQL that code wrote; values never pass through them. */
export interface Table {
  /** The table, left-joined to its matter and client. PostgreSQL drops a join that a query does not use. */
  from: string;
  id: string;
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
  /** The columns behind this table's own category fields. */
  categories?: string[];
}
