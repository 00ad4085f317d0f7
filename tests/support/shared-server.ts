import type { TestProject } from "vitest/node";
import { openDatabase } from "../../src/store/open.ts";
import { HAS_POSTGRES, startCluster } from "./cluster.ts";
import { loadFixture } from "./fixture.ts";
import { kindOf } from "./kinds.ts";
import { createDatabase } from "./server-databases.ts";

/** Nothing on the run's server has to outlast it. */
const THROWAWAY = {
  autovacuum: "off",
  jit: "off",
  full_page_writes: "off",
  synchronous_commit: "off",
  wal_level: "minimal",
  max_wal_senders: "0",
};

/** To copy a database is quicker than to migrate and fill each, so a run makes the two that its tests copy. */
export default async function prepareServer({ vitest }: TestProject) {
  if (!vitest.config.watch && vitest.state.getPaths().every((path) => kindOf(path) === "pure")) return;
  await startSharedServer();
  if (!process.env.ATLAS_TEST_DATABASE_URL) return;

  const migrated = await createDatabase();
  await (await openDatabase(migrated)).close();
  const filled = await createDatabase(migrated.name);
  const db = await openDatabase(filled);
  await loadFixture(db).finally(() => db.close());
  process.env.ATLAS_TEST_MIGRATED = migrated.name;
  process.env.ATLAS_TEST_FILLED = filled.name;
  return () => migrated.remove().then(filled.remove);
}

/**
 * Gives the run a PostgreSQL server where none is named and one is installed: a database on it opens several times
 * faster than a PGlite.
 */
async function startSharedServer() {
  if (process.env.ATLAS_TEST_DATABASE_URL !== undefined || !HAS_POSTGRES) return;
  try {
    const cluster = await startCluster(THROWAWAY);
    process.env.ATLAS_TEST_DATABASE_URL = cluster.urlFor("postgres", "postgres");
    // The server runs detached, so it would outlive a run that is interrupted.
    process.once("exit", cluster.remove);
  } catch (error) {
    process.env.ATLAS_TEST_DATABASE_URL = "";
    console.warn(`PostgreSQL did not start, so the tests use PGlite: ${error}`);
  }
}
