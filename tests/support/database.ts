import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, vi } from "vitest";
import { packagePath } from "../../src/package-path.ts";
import type { Database } from "../../src/store/database.ts";
import { tryLockStore } from "../../src/store/embedded/lock.ts";
import { openDatabase, type Store } from "../../src/store/open.ts";
import { scale } from "../properties/runs.ts";
import { assertMayOpenDatabase } from "./assert-kind.ts";
import { loadFixture } from "./fixture.ts";
import { scratchFolder } from "./scratch.ts";
import { createDatabase } from "./server-databases.ts";

export { runOnServer } from "./server-databases.ts";

/** A PostgreSQL server on which tests may create databases and roles. */
export const POSTGRES_URL = process.env.ATLAS_TEST_DATABASE_URL;

export type Kind = "embedded" | "server";
const CHEAPEST: Kind = POSTGRES_URL ? "server" : "embedded";

export interface TestStore {
  store: Store;
  /** For the command line: --data PATH or --database URL. */
  flags: string[];
  remove(): Promise<void>;
}
export type TestDatabase = Database & Omit<TestStore, "remove">;

/** PGlite's first start takes seconds, so stores are copied from one that is kept for each set of migrations. */
async function embeddedTemplate() {
  const hash = createHash("sha256").update(readFileSync(packagePath("node_modules/@electric-sql/pglite/package.json")));
  for (const name of readdirSync(packagePath("migrations")).sort()) {
    hash.update(name).update(readFileSync(packagePath("migrations", name)));
  }
  const cache = packagePath("node_modules/.cache/atlas");
  const template = join(cache, hash.digest("hex").slice(0, 16));
  if (existsSync(template)) return template;

  // Workers that need it at the same time wait for the first.
  const unlock = await vi.waitUntil(() => tryLockStore(cache), 170_000);
  const draft = mkdtempSync(join(cache, "draft-"));
  try {
    if (existsSync(template)) return template;
    await (await openDatabase({ directory: draft })).close();
    renameSync(draft, template);
  } finally {
    rmSync(draft, { recursive: true, force: true });
    unlock();
  }
  return template;
}

/** A store that nothing has open, empty or with the fixture. */
export async function createTestStore({ kind = CHEAPEST, fixture = false, migrated = false } = {}): Promise<TestStore> {
  assertMayOpenDatabase();
  if (kind === "server") return serverStore(fixture, migrated);
  const made = await embeddedStore();
  if (fixture) {
    const db = await openDatabase(made.store);
    await loadFixture(db).finally(() => db.close());
  }
  return made;
}

async function embeddedStore(): Promise<TestStore> {
  const { path, remove } = scratchFolder();
  cpSync(await embeddedTemplate(), path, { recursive: true });
  return { store: { directory: path }, flags: ["--data", path], remove: async () => remove() };
}

async function serverStore(fixture: boolean, migrated: boolean): Promise<TestStore> {
  const { ATLAS_TEST_FILLED, ATLAS_TEST_MIGRATED } = process.env;
  const { url, remove } = await createDatabase(
    fixture ? ATLAS_TEST_FILLED : migrated ? ATLAS_TEST_MIGRATED : undefined,
  );
  return { store: { url }, flags: ["--database", url], remove };
}

/** A database of its own, with the fixture unless told otherwise. Closing it deletes it. */
export async function openTestDatabase({ kind = CHEAPEST, fixture = true } = {}): Promise<TestDatabase> {
  // PGlite would be started twice.
  const isFilledLater = fixture && kind === "embedded";
  const { store, flags, remove } = await createTestStore({ kind, fixture: fixture && !isFilledLater, migrated: true });
  const db = await openDatabase(store);
  const close = db.close.bind(db);
  if (isFilledLater) await loadFixture(db);
  return Object.assign(db, { store, flags, close: () => close().then(remove) });
}

/** Opens a database for the enclosing suite. Call what it returns inside a test or a hook. */
export function useDatabase(options?: Parameters<typeof openTestDatabase>[0]): () => TestDatabase {
  let db: TestDatabase;
  beforeAll(async () => {
    db = await openTestDatabase(options);
  });
  afterAll(() => db?.close());
  return () => db;
}

/** Runs a suite on PGlite, and on PostgreSQL where there is one. */
export function eachDatabase(name: string, suite: (db: () => TestDatabase) => void, { fixture = true } = {}) {
  describe(`${name}, on PGlite`, () => suite(useDatabase({ kind: "embedded", fixture })));
  describe.skipIf(!POSTGRES_URL)(`${name}, on PostgreSQL`, () => suite(useDatabase({ kind: "server", fixture })));
}

/** The engines for a long test that is the same on both: one of them, and in a deeper run each that there is. */
export const engines = (first = CHEAPEST): Kind[] => (scale > 1 && POSTGRES_URL ? ["embedded", "server"] : [first]);

export function anyDatabase(name: string, suite: (db: () => TestDatabase) => void) {
  describe.each(engines())(`${name} (%s)`, (kind) => suite(useDatabase({ kind })));
}
