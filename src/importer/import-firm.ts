import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import sql from "sql-template-tag";
import { AtlasError } from "../contracts/errors.ts";
import type { Database } from "../db/database.ts";

const TABLES = ["users", "clients", "matters", "matter_team", "walls", "hearings", "tasks", "invoices", "notes"];

export interface ImportOptions {
  /** The firm's slug. */
  firm: string;
  /** Folders or files. */
  paths: string[];
}

export async function importFirm(db: Database, { firm, paths }: ImportOptions): Promise<{ firmId: number }> {
  const tables = new Map<string, string[][]>();
  for (const path of paths)
    for (const file of readdirSync(path).filter((name) => name.endsWith(".csv")))
      tables.set(file.slice(0, -4), parse(readFileSync(join(path, file)), { bom: true }));
  return loadTables(db, firm, false, tables);
}

export async function loadTables(
  db: Database,
  slug: string,
  demo: boolean,
  tables: Map<string, string[][]>,
): Promise<{ firmId: number }> {
  const [known] = await db.asGate((tx) =>
    tx.rows<{ id: number; is_demo: boolean }>(sql`select id, is_demo from firms where slug = ${slug}`),
  );
  if (known && known.is_demo !== demo) throw new AtlasError("conflict", "Demo and imported records never mix.");
  return db.asLoader(known?.id ?? 0, async (tx) => {
    if (!known) await tx.rows(sql`select set_config('atlas.firm', enter_new_firm(${slug}, ${demo})::text, true)`);
    for (const table of TABLES) {
      const [headings, ...rows] = tables.get(table) ?? [];
      if (!headings) continue;
      if (!headings.every((heading) => /^[a-z_]+$/.test(heading)))
        throw new AtlasError("invalid", `${table}.csv has an unknown heading.`);
      const columns = headings.join(", ");
      const update = `(firm_id, id) do update set ${headings.map((name) => `${name} = excluded.${name}`).join(", ")}`;
      await tx.script(`create temp table staged_${table} on commit drop as select ${columns} from ${table} limit 0`);
      await tx.copy(`staged_${table}`, [stringify(rows)]);
      await tx.script(`insert into ${table} (firm_id, ${columns}) select current_firm(), * from staged_${table}
        on conflict ${headings.includes("id") ? update : "do nothing"}; select refresh_statistics('${table}')`);
    }
    const [firm] = await tx.rows<{ firmId: number }>(sql`select current_firm() as "firmId"`);
    return firm as { firmId: number };
  });
}
