import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sql, { raw } from "sql-template-tag";
import { create, list } from "tar";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { createLog } from "../../src/log.ts";
import { backUp } from "../../src/store/backups/back-up.ts";
import { DailyBackups, prefixOf } from "../../src/store/backups/daily.ts";
import { listTables, MANIFEST } from "../../src/store/backups/manifest.ts";
import { loadRows, restore, unpack } from "../../src/store/backups/restore.ts";
import { Database } from "../../src/store/database.ts";
import { embeddedDriver } from "../../src/store/embedded/driver.ts";
import { storeExists, storeFiles } from "../../src/store/embedded/layout.ts";
import { POSTGRES_MAJOR } from "../../src/store/embedded/major.ts";
import { migrate } from "../../src/store/migrate.ts";
import { openDatabase, openDriver } from "../../src/store/open.ts";
import { RELEASES } from "../releases/support/releases.ts";
import { appForTest } from "../support/app.ts";
import { createTestStore, POSTGRES_URL, useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { scratchFolder } from "../support/scratch.ts";

const scratch = scratchFolder();
afterAll(scratch.remove);
function folder(...names: string[]) {
  mkdirSync(join(scratch.path, ...names), { recursive: true });
  return join(scratch.path, ...names);
}

/** Every row, with what the database works out, and every counter. */
const everything = (db: Database) =>
  db.asOwner(async (tx) => {
    await tx.script("set local time zone 'UTC'");
    const all = {};
    for (const { name } of await listTables(tx))
      all[name] = (await tx.rows(raw(`select to_jsonb(t)::text as row from ${name} t`))).map(({ row }) => row).sort();
    return [all, await tx.rows(sql`select sequencename::text, last_value from pg_sequences order by 1`)];
  });

describe("a backup of the first release's store, which has a value in every column", () => {
  const [directory, file] = [join(scratch.path, "store"), join(scratch.path, "backup.tar.gz")];
  const older = join(scratch.path, "older.tar.gz");
  let db: Database;
  beforeAll(async () => {
    RELEASES[0].unpackStore(scratch.path);
    db = new Database(embeddedDriver(directory, { inThread: true }));
    const AWKWARD = ['"quoted", comma', "\\.\n\\.\r\n", "", "\\N", " ₹ 😀 "];
    await db.asOwner((tx) =>
      tx.rows(sql`
        insert into audit_log (firm_id, action, outcome, message)
        select 1, 'turn', 'executed', (${AWKWARD}::text[])[i % 6] from generate_series(1, 5001) i`),
    );
    await backUp(db, directory, older);
    await migrate(db);
    await db.asOwner((tx) =>
      tx.script(`
        insert into paper_files (firm_id, name, size, digest) values (1, 'a.pdf', 3, 'd');
        insert into paper_pieces select 1, id, 0, '\\x00ff22' from paper_files`),
    );
    await backUp(db, directory, file);
  });
  afterAll(() => db.close());

  test("holds none of PostgreSQL's files, and no table in one piece", () => {
    const paths: string[] = [];
    list({ file, sync: true, onReadEntry: ({ path }) => paths.push(path) });
    expect(paths.filter((path) => !/^rows\/.*\.csv$/.test(path))).toEqual([MANIFEST]);
    expect(paths.filter((path) => path.includes("audit_log"))).toHaveLength(2);
  });

  test.skipIf(!POSTGRES_URL)("loads, row for row, into a PostgreSQL server of whatever major", async () => {
    const { store, remove } = await createTestStore({ kind: "server" });
    const other = new Database(await openDriver(store, {}));
    onTestFinished(() => other.close().then(remove));
    await loadRows(other, unpack(file, folder("unpacked")), folder("unpacked"), file);
    expect(await everything(other)).toEqual(await everything(db));
  });

  test("taken before an upgrade, is upgraded as it is restored", async () => {
    await restore(older, folder("restored"));
    const restored = new Database(embeddedDriver(folder("restored"), { inThread: true }));
    onTestFinished(() => restored.close());
    const [[was], [is]] = [await everything(db), await everything(restored)];
    for (const table of ["audit_log", "matters", "roles", "credentials"]) expect(is[table]).toEqual(was[table]);
    expect(is.migrations).toHaveLength(was.migrations.length);
  });

  test("is refused with one byte changed, or from a newer Atlas", async () => {
    const [bad, cwd] = [join(scratch.path, "bad.tar.gz"), folder("newer")];
    const bytes = readFileSync(file);
    bytes[bytes.length >> 1] ^= 1;
    writeFileSync(bad, bytes);
    await expect(restore(bad, folder("never"))).rejects.toThrow("is not a whole Atlas backup");

    const manifest = unpack(file, cwd);
    await expect(migrate(db, { only: [...manifest.migrations, "999_later.sql"] })).rejects.toThrow("a newer Atlas");
    writeFileSync(join(cwd, MANIFEST), '{"format":3}');
    create({ file: bad, cwd, sync: true }, [MANIFEST]);
    await expect(restore(bad, folder("never"))).rejects.toThrow("a newer Atlas");
    expect(storeExists(folder("never"))).toBe(false);
  });

  // If this fails after an update of PGlite, no office's store would open: see "The embedded store's PostgreSQL" in
  // docs/releases.md.
  test("is of the major that PGlite has, and that every store is checked for", async () => {
    const [{ major }] = await db.asOwner((tx) =>
      tx.rows(sql`select split_part(current_setting('server_version'), '.', 1) as major`),
    );
    const stored = readFileSync(join(storeFiles(directory).data, "PG_VERSION"), "utf8").trim();
    expect([major, stored, POSTGRES_MAJOR]).toEqual(["19", "19", "19"]);
  });
});

test("a store of another major, and the first release's backup of one, are not called damaged", async () => {
  const [cwd, file] = [folder("other"), join(scratch.path, "other.tar.gz")];
  writeFileSync(join(folder("other", "pgdata"), "PG_VERSION"), "17\n");
  create({ file, cwd, gzip: true, sync: true }, ["pgdata"]);
  const refusal = {
    code: "conflict",
    message: expect.stringMatching(/written by PostgreSQL 17, .* has PostgreSQL 19/),
  };
  await expect(openDatabase({ directory: cwd })).rejects.toMatchObject(refusal);
  await expect(restore(file, folder("none"))).rejects.toMatchObject(refusal);
  expect(readdirSync(join(cwd, "pgdata"))).toEqual(["PG_VERSION"]);
});

describe("a served embedded store", () => {
  const db = useDatabase({ kind: "embedded" });
  const on = (day: number, hour: number) => new Date(2026, 6, day, hour);
  async function serve(env: Record<string, string>) {
    const app = await appForTest(db(), env);
    const admin = await app.as(USERS.admin);
    async function after(...times: Date[]) {
      for (const now of times) await app.services.backups.takeIfDue(now);
      return (await admin.get("/v1/admin/backups")).body;
    }
    return { app, after };
  }

  test("backs itself up once a night, keeps the stated number, and tells only an admin", async () => {
    const { app, after } = await serve({ ATLAS_BACKUP_FOLDER: folder("daily"), ATLAS_BACKUPS_KEPT: "2" });
    for (const name of [
      "mine.tar.gz",
      `${prefixOf(db().driver.store.directory)}2026-01-01T000000Z.tar.gz.7.unfinished`,
    ])
      writeFileSync(join(folder("daily"), name), "");
    const { backups, ...rest } = await after(on(1, 10), on(2, 1), on(2, 2), on(2, 23), on(5, 9));
    expect(backups.map(({ at }) => new Date(at))).toEqual([on(5, 9), on(2, 2)]);
    expect(rest).toEqual({ store: "embedded", kept: 2, failure: null, on_same_disk: true });
    expect(readdirSync(folder("daily")).sort()).toEqual([backups[1].file, backups[0].file, "mine.tar.gz"]);
    expect((await (await app.as(USERS.partner)).get("/v1/admin/backups")).status).toBe(403);
  });

  test("neither counts nor removes the backups of another store in the same folder", async () => {
    const where = { directory: folder("copy"), folder: folder("shared"), kept: 1 };
    const copy = new DailyBackups(db(), where, createLog("silent"));
    await copy.takeIfDue(on(1, 2));
    const { after } = await serve({ ATLAS_BACKUP_FOLDER: where.folder, ATLAS_BACKUPS_KEPT: "1" });
    expect((await after(on(1, 3))).backups).toMatchObject([{ at: on(1, 3).toISOString() }]);
    expect(copy.describe().backups).toMatchObject([{ at: on(1, 2).toISOString() }]);
  });

  test("says why a backup failed, and tries again an hour later", async () => {
    const blocked = join(scratch.path, "blocked");
    writeFileSync(blocked, "");
    const { after } = await serve({ ATLAS_BACKUP_FOLDER: join(blocked, "backups") });
    const failed = { backups: [], failure: { cause: "The folder of backups cannot be written to (ENOTDIR)." } };
    expect(await after(on(1, 2))).toMatchObject(failed);
    rmSync(blocked);
    expect(await after(new Date(+on(1, 3) - 1))).toMatchObject(failed);
    expect(await after(on(1, 3))).toMatchObject({ backups: [{ at: on(1, 3).toISOString() }], failure: null });
  });

  test("takes none when it is to keep none", async () => {
    expect((await (await serve({ ATLAS_BACKUPS_KEPT: "0" })).after(on(1, 2))).backups).toEqual([]);
  });
});
