import { openDatabase } from "../../src/store/open.ts";
import { HAS_POSTGRES, startCluster } from "./cluster.ts";
import { createDatabase } from "./server-databases.ts";

/** Vitest calls this for each kind of test that has a database, and the first call serves both. */
export default async function prepareServer() {
  await startSharedServer();
  if (!process.env.ATLAS_TEST_DATABASE_URL || process.env.ATLAS_TEST_TEMPLATE) return;
  // To copy a migrated database is quicker than to migrate each.
  const { name, url, remove } = await createDatabase();
  await (await openDatabase({ url })).close();
  process.env.ATLAS_TEST_TEMPLATE = name;
  return remove;
}

/**
 * Gives the run a PostgreSQL server where none is named and one is installed: a database on it opens several times
 * faster than a PGlite.
 */
async function startSharedServer() {
  if (process.env.ATLAS_TEST_DATABASE_URL !== undefined || !HAS_POSTGRES) return;
  try {
    const cluster = await startCluster();
    process.env.ATLAS_TEST_DATABASE_URL = cluster.urlFor("postgres", "postgres");
    // The server runs detached, so it would outlive a run that is interrupted.
    process.once("exit", cluster.remove);
  } catch (error) {
    process.env.ATLAS_TEST_DATABASE_URL = "";
    console.warn(`PostgreSQL did not start, so the tests use PGlite: ${error}`);
  }
}
