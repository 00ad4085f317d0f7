import type { Database } from "../db/database.ts";
import { loadTables } from "../importer/import-firm.ts";
import { PARTNER } from "./people.ts";
import { demoRecords } from "./records.ts";

/** Loads an invented firm dated around `today`, or moves its dates there. `email` is a partner's. */
export async function loadDemoFirm(db: Database, today: string): Promise<{ firmId: number; email: string }> {
  const tables = Object.entries(demoRecords(today)).map(
    ([name, rows]) => [name, [Object.keys(rows[0] ?? {}), ...rows.map(Object.values)]] as [string, string[][]],
  );
  const { firmId } = await loadTables(db, "demo", true, new Map(tables));
  return { firmId, email: PARTNER.email };
}
