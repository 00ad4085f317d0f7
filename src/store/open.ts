import type { Adoption } from "./adopt.ts";
import { Database, type DatabaseLimits, type Driver, type Store } from "./database.ts";
import type { Patience } from "./embedded/driver.ts";
import { migrate } from "./migrate.ts";

export type { Store };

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

export async function openDriver(store: Store, limits: DatabaseLimits, patience?: Patience): Promise<Driver> {
  if ("url" in store) return (await import("./postgres.ts")).postgresDriver(store.url, limits);
  // Every command has a time limit, which takes a thread to enforce. Most tests have none, and are spared its start.
  const inThread = limits.querySeconds === undefined;
  return (await import("./embedded/driver.ts")).embeddedDriver(store.directory, { inThread, ...patience });
}
