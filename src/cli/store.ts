import { AtlasError } from "../contracts/errors.ts";
import { readSettings, Settings } from "../settings.ts";
import type { Adoption } from "../store/adopt.ts";
import type { Database } from "../store/database.ts";
import { storeExists } from "../store/embedded/layout.ts";
import type { Store } from "../store/open.ts";

export const DEFAULT_DATA = ".atlas/data";
export const DEMO_DATA = ".atlas/demo";

export interface StoreFlags {
  data?: string;
  database?: string;
}

/** A flag beats a variable, whichever kind of store each names. */
export function chooseStore({ data, database }: StoreFlags, settings: Settings): Store {
  if (data !== undefined && database) throw new AtlasError("invalid", "Give --data or --database, not both.");
  if (data === "") throw new AtlasError("invalid", "--data needs a path.");
  if (data) return { directory: data };
  const url = database ?? settings.DATABASE_URL;
  return url ? { url } : { directory: settings.ATLAS_DATA ?? DEFAULT_DATA };
}

/** Opens the store for the length of `work`. Only with `create` is a missing one made, so a mistyped path is caught. */
export async function withStore<Result>(
  flags: StoreFlags,
  work: (db: Database, settings: Settings) => Promise<Result>,
  { create = false, adoption }: { create?: boolean; adoption?: Adoption } = {},
): Promise<Result> {
  const settings = readSettings(Settings, process.env);
  const chosen = chooseStore(flags, settings);
  const store = create ? chosen : existing(chosen, !flags.data && !settings.ATLAS_DATA);
  const { openDatabase } = await import("../store/open.ts");
  const limits = { querySeconds: settings.ATLAS_QUERY_SECONDS, connections: settings.ATLAS_DATABASE_CONNECTIONS };
  const db = await openDatabase(store, limits, adoption);
  try {
    return await work(db, settings);
  } finally {
    await db.close();
  }
}

/** Where no store was named and none has been made, the demo's is the one that a newcomer means. */
function existing(store: Store, isDefault: boolean): Store {
  if ("url" in store || storeExists(store.directory)) return store;
  if (isDefault && storeExists(DEMO_DATA)) {
    console.error(`Using the demo's store, ${DEMO_DATA}.`);
    return { directory: DEMO_DATA };
  }
  const advice = "Make one with `atlas import` or `atlas demo`, or name yours with --data or --database.";
  throw new AtlasError("not_found", `There is no store at ${store.directory}. ${advice}`);
}
