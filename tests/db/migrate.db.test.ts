import { cpSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sql from "sql-template-tag";
import { describe, expect, onTestFinished, test } from "vitest";
import { packagePath } from "../../src/package-path.ts";
import { migrate } from "../../src/store/migrate.ts";
import { openDatabase } from "../../src/store/open.ts";
import { createTestStore, POSTGRES_URL, runOnServer, useDatabase } from "../support/database.ts";
import { scratchFolder } from "../support/scratch.ts";

function migrationsWith(files) {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  cpSync(packagePath("migrations"), path, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(path, name), text);
  return { folder: path };
}

describe("migrations", () => {
  const db = useDatabase({ fixture: false });
  const exists = async (table) =>
    (await db().asOwner((tx) => tx.rows(sql`select from pg_class where relname = ${table}`))).length > 0;

  test("one that fails takes back those before it", async () => {
    const folder = migrationsWith({ "998_good.sql": "create table good ()", "999_bad.sql": "select 1 / 0" });
    await expect(migrate(db(), folder)).rejects.toThrow("division by zero");
    expect(await exists("good")).toBe(false);
  });

  test("someone's own does not hold up one of Atlas's that sorts before it", async () => {
    const own = { "900_own.sql": "create table theirs ()" };
    await migrate(db(), migrationsWith(own));
    await migrate(db(), migrationsWith({ ...own, "800_later.sql": "create table later ()" }));
    expect(await exists("later")).toBe(true);
    await db().asOwner((tx) => tx.script("delete from migrations where name >= '800'"));
  });

  test("a store from a newer Atlas is refused untouched", async () => {
    await migrate(db(), migrationsWith({ "999_newer.sql": "create table newer ()", ".DS_Store": "junk" }));
    expect(await exists("newer")).toBe(true);
    const older = migrationsWith({ "998_other.sql": "create table other ()" });
    await expect(migrate(db(), older)).rejects.toThrow("written by a newer Atlas (999_newer.sql)");
    expect(await exists("other")).toBe(false);
  });
});

describe.skipIf(!POSTGRES_URL)("migrations, on PostgreSQL", () => {
  async function emptyStore() {
    const { store, remove } = await createTestStore();
    onTestFinished(remove);
    return store;
  }

  test("servers that start together apply each once", async () => {
    const store = await emptyStore();
    const opened = await Promise.all([1, 2, 3, 4].map(() => openDatabase(store)));
    await Promise.all(opened.map((db) => db.close()));
    const applied = await runOnServer("select name from migrations order by name", store.url);
    expect(applied.map(({ name }) => name)).toEqual(readdirSync(packagePath("migrations")).sort());
  });

  test("a database that would garble dates is refused", async () => {
    const store = await emptyStore();
    await runOnServer(`alter database ${new URL(store.url).pathname.slice(1)} set datestyle = 'SQL, DMY'`);
    await expect(openDatabase(store)).rejects.toThrow("Atlas needs DateStyle to be ISO");
  });
});
