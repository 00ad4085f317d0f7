import { createRequire } from "node:module";
import { join } from "node:path";
import type { PGlite } from "@electric-sql/pglite";

/**
 * An embedded store's rows as SQL, to load into a PostgreSQL server that has the release's migrations. It fails if any
 * column has no value, since nothing would then test that column's migration.
 */
export async function dumpRows(checkout: string, store: string): Promise<string> {
  const embedded = createRequire(join(checkout, "package.json"))("@electric-sql/pglite");
  const db: PGlite = await embedded.PGlite.create(join(store, "pgdata"));
  const rowsOf = async <Row>(query: string) => (await db.query<Row>(query)).rows;
  try {
    const tables = await rowsOf<{ name: string; columns: string[] }>(`
      select table_name as name, array_agg(column_name::text order by ordinal_position) as columns
      from information_schema.columns join information_schema.tables using (table_schema, table_name)
      where table_schema = 'public' and table_type = 'BASE TABLE' and is_generated = 'NEVER'
      group by 1 order by 1`);
    const lines = [
      "-- The rows go in as they were stored, so no trigger may run.",
      "set session_replication_role = replica;",
    ];
    for (const { name, columns } of tables) {
      const rows = (await rowsOf<{ row: string }>(`select to_jsonb(t)::text as row from ${name} t`)).map((r) => r.row);
      const empty = columns.filter((column) => rows.every((row) => JSON.parse(row)[column] === null));
      if (empty.length) throw new Error(`Nothing was stored in ${name}: ${empty.join(", ")}. Add to fill-store.ts.`);
      const list = columns.map((column) => `"${column}"`).join(", ");
      lines.push(
        `delete from ${name};`,
        `insert into ${name} (${list}) overriding system value select ${list}`,
        `from jsonb_populate_recordset(null::${name}, $rows$[\n${rows.join(",\n")}\n]$rows$);`,
      );
    }
    const sequences = await rowsOf<{ line: string }>(`
      select format('select setval(%L, %s);', sequencename, last_value) as line from pg_sequences
      where last_value is not null order by 1`);
    return `${[...lines, ...sequences.map(({ line }) => line)].join("\n")}\n`;
  } finally {
    await db.close();
  }
}
