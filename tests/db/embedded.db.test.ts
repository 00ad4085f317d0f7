import { once } from "node:events";
import { readdirSync, statSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import sql from "sql-template-tag";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { FOR_THE_STORE } from "../../src/server/heavy/waiting.ts";
import { Database } from "../../src/store/database.ts";
import { borrow, readHolder } from "../../src/store/embedded/borrow.ts";
import { embeddedDriver } from "../../src/store/embedded/driver.ts";
import { storeFiles } from "../../src/store/embedded/layout.ts";
import { tryLockStore } from "../../src/store/embedded/lock.ts";
import { openDatabase } from "../../src/store/open.ts";
import { createTestStore, openTestDatabase, useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { scratchFolder } from "../support/scratch.ts";

const addFirm = (slug) => (tx) => tx.rows(sql`insert into firms (slug, name) values (${slug}, ${slug})`);
const slugs = async (db) =>
  (await db.asOwner((tx) => tx.rows(sql`select slug from firms order by slug`))).map(({ slug }) => slug);

describe("a second opener of an embedded store", () => {
  const holder = useDatabase({ kind: "embedded" });
  async function borrower() {
    const db = await openDatabase(holder().store);
    onTestFinished(() => db.close());
    return db;
  }

  test("does not get the lock", () => {
    expect(tryLockStore(holder().store.directory)).toBeUndefined();
  });

  test("reads through the holder, under the same policies", async () => {
    const read = (tx) =>
      Promise.all([tx.rows(sql`select * from matters order by id`), tx.rows(sql`select ${"₹"}::text as sign`)]);
    const seen = await (await borrower()).asUser(USERS.walled, read);
    expect(seen[0]).toHaveLength(7);
    expect(seen).toEqual(await holder().asUser(USERS.walled, read));
  });

  test("writes what the holder then sees, megabytes at a time", async () => {
    const rows = Array.from({ length: 30 }, (_, i) => `${i},${"x".repeat(100_000)}\n`);
    await (await borrower()).asOwner(async (tx) => {
      await tx.script("create table copied (id integer, body text)");
      await tx.copy("copied (id, body)", rows);
      expect(await tx.rows(sql`select body from copied`)).toHaveLength(30);
    });
    const size = sql`select sum(length(body)) as size from copied`;
    expect(await holder().asOwner((tx) => tx.rows(size))).toEqual([{ size: "3000000" }]);
  });

  test("gets the database's own error, and rolls back when it hangs up", async () => {
    const db = await borrower();
    await expect(db.asOwner(addFirm("iyer"))).rejects.toMatchObject({ code: "23505", constraint: "firms_slug_key" });
    const abandoned = db.asOwner((tx) => addFirm("half-done")(tx).then(() => Promise.reject(new Error("gave up"))));
    await expect(abandoned).rejects.toThrow("gave up");
    expect(await slugs(holder())).toEqual(["bose", "iyer"]);
  });

  test("needs the secret, which only the store's owner can read", async () => {
    const { directory } = holder().store;
    expect(statSync(storeFiles(directory).holder).mode & 0o077).toBe(0);
    expect(await borrow({ ...readHolder(directory), secret: "00".repeat(32) }, 10_000)).toBeUndefined();

    const socket = connect(readHolder(directory).port, "127.0.0.1").on("error", () => {});
    socket.resume().write("GET / HTTP/1.1\r\nHost: localhost\r\n\r\n");
    await once(socket, "close");
    expect(socket.bytesRead).toBe(0);
  });

  test("finds a spare file of the log, so that a nearly full disk is not asked for one", () => {
    const files = readdirSync(join(storeFiles(holder().store.directory).data, "pg_wal"));
    expect(files.filter((name) => /^[0-9A-F]{24}$/.test(name)).length).toBeGreaterThan(1);
  });

  test("is told to stop a holder of another version", async () => {
    const other = { ...readHolder(holder().store.directory), version: "0.0.1" };
    await expect(borrow(other, 1000)).rejects.toThrow(/Atlas 0.0.1 has this store open \(process \d+\)/);
  });
});

test("a holder that closes lets a borrower finish, and the borrower then takes the store", async () => {
  const { store, remove } = await createTestStore({ kind: "embedded" });
  const [first, second] = [await openDatabase(store), await openDatabase(store)];
  onTestFinished(() => second.close().then(remove));
  let closing: Promise<void> | undefined;
  await second.asOwner(async (tx) => {
    closing = first.close();
    await addFirm("during")(tx);
  });
  await second.asOwner(addFirm("after"));
  await closing;
  expect(await slugs(second)).toEqual(["after", "during"]);
  expect(tryLockStore(store.directory)).toBeUndefined();
});

test("a holder that never answers is reported", async () => {
  const { path, remove } = scratchFolder();
  const unlock = tryLockStore(path);
  await expect(slugs(new Database(embeddedDriver(path, { waitMs: 200 })))).rejects.toThrow(
    "has this store open and does not answer",
  );
  const requestThread = new Database(embeddedDriver(path, { ...FOR_THE_STORE, waitMs: 1 }));
  await expect(slugs(requestThread)).rejects.toMatchObject({ code: "unavailable" });
  unlock();
  remove();
});

test("a store that stays open is checkpointed and vacuumed, which PGlite never does by itself", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const db = await openTestDatabase({ kind: "embedded" });
  onTestFinished(() => db.close().finally(vi.useRealTimers));
  const state = sql`select checkpoint_lsn::text, reltuples from pg_control_checkpoint(), pg_class where relname = 'matters'`;
  const read = async () => (await db.asOwner((tx) => tx.rows(state)))[0];

  const before = await read();
  expect(before.reltuples).not.toBe(13);
  vi.advanceTimersByTime(6 * 3_600_000);
  const after = await read();
  expect(after.checkpoint_lsn).not.toBe(before.checkpoint_lsn);
  expect(after.reltuples).toBe(13);
});

test("a statement that never ends is stopped at the time limit, with its transaction and nothing else", async () => {
  const { store, remove } = await createTestStore({ kind: "embedded" });
  const [holder, borrower] = [await openDatabase(store, { querySeconds: 1 }), await openDatabase(store)];
  onTestFinished(() => borrower.close().then(() => holder.close().then(remove)));
  await holder.asOwner(addFirm("before"));

  const endless = new Database(borrower.driver, { querySeconds: 1 }).asUser(USERS.admin, async (tx) => {
    await tx.script("reset role");
    await addFirm("during")(tx);
    await tx.script("do $$ begin loop end loop; end $$").catch(() => {});
    await addFirm("regardless")(tx);
  });
  await expect(endless).rejects.toMatchObject({ name: "AtlasError", code: "timed_out" });
  await holder.asOwner(addFirm("later"));
  expect(await slugs(borrower)).toEqual(["before", "later"]);
});
