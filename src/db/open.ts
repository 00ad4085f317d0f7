import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Database } from "./database.ts";
import { pgliteDriver } from "./embedded/pglite.ts";
import { migrate } from "./migrate.ts";
import { postgresDriver } from "./postgres.ts";

export type Store = { url: string } | { directory: string };

/** Opens a store and brings it up to date. */
export async function openDatabase(store: Store): Promise<Database> {
  if ("directory" in store) mkdirSync(store.directory, { recursive: true, mode: 0o700 });
  const db = new Database(
    "url" in store ? postgresDriver(store.url) : await pgliteDriver(join(store.directory, "pgdata")),
  );
  try {
    await migrate(db);
  } catch (error) {
    await db.close();
    throw error;
  }
  return db;
}
