import type { Adoption } from "./adopt.ts";
import { Database, type DatabaseLimits, type Driver } from "./database.ts";
import { migrate } from "./migrate.ts";

export type Store = { url: string } | { directory: string };

/** Opens a store and brings it up to date. */
export async function openDatabase(store: Store, limits: DatabaseLimits = {}, adoption?: Adoption): Promise<Database> {
  const db = new Database(await openDriver(store, limits), limits);
  try {
    await migrate(db, { adoption });
  } catch (error) {
    await db.close();
    throw error;
  }
  return db;
}

async function openDriver(store: Store, limits: DatabaseLimits): Promise<Driver> {
  if ("url" in store) return (await import("./postgres.ts")).postgresDriver(store.url, limits);
  return (await import("./embedded/driver.ts")).embeddedDriver(store.directory);
}
