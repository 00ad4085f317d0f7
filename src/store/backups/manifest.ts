import sql from "sql-template-tag";
import { z } from "zod";
import type { Transaction } from "../database.ts";

// A backup is a gzipped tar file of rows as CSV, with a manifest last. It holds nothing of PostgreSQL's own, so any major
// restores it. The tables come from the migrations that it names, which are never edited.

export const MANIFEST = "manifest.json";
export const FORMAT = 2;

/** Names are as SQL writes them. */
const Table = z.object({ name: z.string(), columns: z.array(z.string()) });
export type Table = z.infer<typeof Table>;

export const Manifest = z.object({
  format: z.literal(FORMAT),
  migrations: z.array(z.string()),
  tables: z.array(Table.extend({ rows: z.number(), files: z.array(z.string().regex(/^rows\/[\w.]+$/)) })),
  sequences: z.array(z.object({ name: z.string(), value: z.string() })),
});
export type Manifest = z.infer<typeof Manifest>;

/** Every table, without the columns that the database works out. */
export const listTables = (tx: Transaction): Promise<Table[]> =>
  tx.rows(sql`
    select c.oid::regclass::text as name, array_agg(quote_ident(attname) order by attnum) as columns
    from pg_class c join pg_namespace n on n.oid = relnamespace join pg_attribute on attrelid = c.oid
    where relkind = 'r' and nspname !~ '^(pg_|information_schema$)'
      and attnum > 0 and not attisdropped and attgenerated = ''
    group by c.oid order by 1`);
