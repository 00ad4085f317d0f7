import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { create } from "tar";
import { describe, expect, onTestFinished, test } from "vitest";
import { packagePath } from "../../src/package-path.ts";
import { EXPENSES_OF_THEIR_OWN } from "../../src/practice/expenses/adopt.ts";
import { Database } from "../../src/store/database.ts";
import { embeddedDriver } from "../../src/store/embedded/driver.ts";
import { migrate } from "../../src/store/migrate.ts";
import { openDatabase } from "../../src/store/open.ts";
import { postgresDriver } from "../../src/store/postgres.ts";
import { converse, shownText } from "../reads/support.ts";
import { runCommand } from "../support/command.ts";
import { createTestStore, POSTGRES_URL } from "../support/database.ts";
import { scratchFolder } from "../support/scratch.ts";
import { RELEASES } from "./support/releases.ts";

/** As the first release's manual had it, with one more column. */
const THEIRS = `
  create table expenses (
    firm_id integer not null, id record_id not null, matter_id record_id not null,
    spent_on date not null, head text, cost numeric(16, 2) not null, voucher_no text,
    primary key (firm_id, id), foreign key (firm_id, matter_id) references matters);
  create index on expenses (firm_id, matter_id);
  call protect_with_matter('expenses', 'billing:read');
  create index on expenses (firm_id, head);
  call list_values('expenses', 'head');`;

const ROWS = `
  insert into firms (slug, name) values ('f', 'F');
  insert into users (firm_id, id, name, email, role) values (1, 'u', 'Pia Rao', 'pia@f.example', 'partner');
  insert into clients (firm_id, id, name) values (1, 'c', 'Acme');
  insert into matters (firm_id, id, number, title, client_id) values (1, 'm', 'F/1', 'Acme v. Bolt', 'c');
  insert into expenses values (1, 'e-1', 'm', '2026-07-01', 'Travel', 1200.50, 'V-7'), (1, 'e-2', 'm', '2026-06-01', null, 300, null);`;

function scratch() {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  return path;
}

function folderOf(names: string[] | undefined) {
  const folder = join(scratch(), "migrations");
  mkdirSync(folder);
  for (const name of names ?? [""]) cpSync(packagePath("migrations", name), join(folder, name), { recursive: true });
  writeFileSync(join(folder, "110_expenses.sql"), THEIRS);
  return folder;
}

async function asTheyLeftIt(driver) {
  const db = new Database(driver);
  await migrate(db, { folder: folderOf(Object.keys(RELEASES[0].read("migrations"))) });
  await db.asOwner((tx) => tx.script(ROWS));
  return db;
}

async function expectTheStepToWork({ store, flags }) {
  await expect(openDatabase(store)).rejects.toThrow(/table "expenses".*atlas migrate --adopt/);
  expect((await runCommand(["migrate", "--adopt", ...flags])).code).toBe(0);
  const db = await openDatabase(store);
  onTestFinished(() => db.close());
  const ask = (message: string) => converse(db, { firmId: 1, userId: "u" }, message);
  expect((await ask("list the expenses")).tool_results[0].result).toMatchObject({
    totals: { spent: "1500.50" },
    rows: [
      { id: "e-1", date: "2026-07-01", head: "Travel", amount: "1200.50" },
      { id: "e-2", date: "2026-06-01", head: null, amount: "300.00" },
    ],
  });
  expect(shownText(await ask("search for V-7"))).toContain("V-7");
}

describe("someone who added an expenses table of their own", () => {
  test("is told the step, and takes it on a backup that they restore", async () => {
    const [file, restored] = ["backup.tar.gz", "restored"].map((name) => join(scratch(), name));
    const { store, remove } = await createTestStore({ kind: "embedded" });
    onTestFinished(remove);
    const old = store.directory;
    const driver = embeddedDriver(old, { inThread: true });
    // To empty a copy of a store is much quicker than to make one.
    await driver.transaction({}, (tx) => tx.script("drop schema public cascade; create schema public"));
    const db = await asTheyLeftIt(driver);
    // As the first release backed up.
    await db.asOwner((tx) => tx.script("checkpoint"));
    await create({ file, cwd: old, gzip: { level: 1 } }, ["pgdata"]);
    const withTheirFile = { folder: folderOf(undefined), adoption: EXPENSES_OF_THEIR_OWN };
    await expect(migrate(db, withTheirFile).finally(() => db.close())).rejects.toThrow(
      /110_expenses.sql.*Delete yours/,
    );

    expect((await runCommand(["restore", file, "--data", restored])).code).toBe(0);
    await expectTheStepToWork({ store: { directory: restored }, flags: ["--data", restored] });
  });

  test.skipIf(!POSTGRES_URL)("takes it on PostgreSQL", async () => {
    const { store, flags, remove } = await createTestStore({ kind: "server" });
    onTestFinished(remove);
    await (await asTheyLeftIt(await postgresDriver(store.url, {}))).close();
    expect(await runCommand(["migrate", ...flags])).toMatchObject({
      code: 5,
      stderr: expect.stringContaining("--adopt"),
    });
    await expectTheStepToWork({ store, flags });
    expect((await runCommand(["migrate", "--adopt", ...flags])).code, "again").toBe(0);
  });
});
