import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import sql from "sql-template-tag";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { tablesOf } from "../../src/files/tables.ts";
import { packagePath } from "../../src/package-path.ts";
import { schemaFor } from "../../src/practice/schema.ts";
import { BEGINNING, readChanges } from "../../src/store/change-feed.ts";
import { Database } from "../../src/store/database.ts";
import { migrate } from "../../src/store/migrate.ts";
import { postgresDriver } from "../../src/store/postgres.ts";
import { httpClient } from "../support/app.ts";
import { runCommand } from "../support/command.ts";
import { createTestStore, POSTGRES_URL, useDatabase } from "../support/database.ts";
import { loadFixture, USERS } from "../support/fixture.ts";
import { scratchFolder } from "../support/scratch.ts";
import { adding, correcting, OWN, removing, useWrites } from "../writes/support.ts";
import { followChanges, hostOf } from "./support.ts";

const db = useDatabase();
const { app, write, act, propose, declare, stored, query } = useWrites(db);
const { admin, partner, associate } = USERS;
let host: Awaited<ReturnType<typeof hostOf>>;
beforeAll(async () => {
  await declare(OWN);
  host = await hostOf(app());
});

test("a confirmed card is one change with its own and guarded values, and its undoing is another", async () => {
  expect((await host.get("/v1/changes")).body).toEqual({ changes: [], next: BEGINNING });
  const news = await followChanges(host);
  const values = { court: null, own_claim: "650000.00", own_insured: "true", own_volumes: "3" };
  const card = await propose(partner, correcting("matters", "m-10", { ...values, court: "Thane" }));
  expect(await news()).toEqual([]);

  await act(partner, card.id, "confirm");
  await act(partner, card.id, "confirm");
  expect((await host.get("/v1/changes")).body.changes).toEqual([
    {
      ...{ record: "matters", id: "m-10", action: "update", cursor: expect.any(String), at: expect.any(String) },
      values: { ...values, court: "Thane", own_insured: true },
      author: { id: "u-2", name: "Vikram Nair", email: partner.email },
    },
  ]);
  await act(partner, card.id, "undo");
  expect((await news())[1]).toMatchObject(["update", "matters", "m-10", { own_claim: null, own_insured: null }]);
});

test("a record of the firm's own type is added, removed and put back whole", async () => {
  const news = await followChanges(host);
  const values = { matter_id: "m-1", own_paper: "Decree", own_fee: "120.50" };
  const [{ id }] = (await write(partner, adding("own_copies", values))).changes;
  await act(partner, (await write(partner, removing("own_copies", id))).id, "undo");
  expect(await news()).toEqual([
    ["add", "own_copies", id, values],
    ["remove", "own_copies", id, {}],
    ["add", "own_copies", id, values],
  ]);
});

test("an admin's walls, users, merges and uploads are changes, and a retype is none", async () => {
  const [news, client] = [await followChanges(host), await app().as(admin)];
  const wall = { user_id: "u-6", client_id: "cl-505" };
  await client.post("/v1/admin/walls", wall);
  await client.delete(`/v1/admin/walls?${new URLSearchParams(wall)}`);
  await client.send("PATCH", "/v1/admin/users/u-7", { role: "viewer" });
  expect(await news()).toEqual([
    ["add", "walls", "u-6/clients/cl-505", wall],
    ["remove", "walls", "u-6/clients/cl-505", wall],
    ["update", "users", "u-7", { role: "viewer" }],
  ]);

  const merge = { table: "clients", keep_id: "cl-101", merge_id: "cl-202" };
  await client.post("/v1/admin/merges/preview", merge);
  await client.post("/v1/admin/merges", merge);
  expect(await news()).toEqual([
    ["update", "matters", "m-6", { client_id: "cl-101" }],
    ["remove", "clients", "cl-202", {}, "cl-101"],
  ]);

  const csv = "id,name,city,Zone\ncl-100,Acme Corp,Thane,\ncl-900,Quill Papers,,West\n";
  await client.post("/v1/imports", { files: [{ name: "clients.csv", base64: btoa(csv) }] });
  expect((await client.send("PATCH", "/v1/admin/fields/own_zone_2", { guarded: true })).status).toBe(200);
  expect(await news()).toEqual([
    ["update", "clients", "cl-100", { city: "Thane" }],
    ["add", "clients", "cl-900", { name: "Quill Papers", own_zone_2: "West" }],
  ]);
});

test("what it gives can be synced back as it is, and neither that nor an operator is echoed", async () => {
  await write(partner, adding("payments", { invoice_id: "i-2", received_on: "2026-07-14", amount: "10" }));
  await write(partner, adding("notes", { matter_id: "m-1", body: "Called" }));
  await write(partner, adding("time_entries", { matter_id: "m-1", date: "2026-07-14", hours: "1.5", rate: "900" }));
  const { changes } = (await host.get("/v1/changes")).body;
  const news = await followChanges(host);
  for (const { record, id, values } of changes.slice(-3)) {
    const { body } = await host.post("/v1/sync", { upsert: { [record]: [{ id, ...values }] } });
    expect(body).toMatchObject({ kept: [], changes: [{ table: record, unchanged: 1 }] });
  }
  await host.post("/v1/sync", { upsert: { clients: [{ id: "cl-100", city: "Pune" }] }, delete: { hearings: ["h-1"] } });
  const line = `user change --user ${USERS.guest.email} --role guest --firm iyer`;
  expect((await runCommand([...line.split(" "), ...db().flags])).code).toBe(0);
  expect(await news()).toEqual([]);
});

test("every table that a sync takes is in the feed, with no column that a sync would refuse", async () => {
  const fed = await query(`
    select tgrelid::regclass::text as holder, array(
      select key from jsonb_object_keys(flat_values((select jsonb_object_agg(attname, '{}'::jsonb) from pg_attribute
        where attrelid = tgrelid and attnum > 0 and not attisdropped))) key
      where key <> all (string_to_array(encode(tgargs, 'escape'), '\\000') || '{firm_id,id}')) as fields
    from pg_trigger where tgname = 'note_write'`);
  for (const { name, storage, columns } of tablesOf(schemaFor())) {
    const held = fed.filter(({ holder }) => holder === storage.table || holder === storage.twin);
    const declared = columns.map((column) => column.name).filter((one) => one !== "id");
    expect(held.flatMap(({ fields }) => fields).sort(), name).toEqual(declared.sort());
  }
});

test("an edit is kept and reported with both values, unless the sync overwrites", async () => {
  await write(partner, correcting("matters", "m-2", { court: "Thane", own_claim: "5", own_insured: "true" }));
  const upsert = { matters: [{ id: "m-2", court: "Nashik", own_claim: 7, own_insured: false, stage: "Evidence" }] };
  const about = { record: "matters", id: "m-2" };
  expect((await host.post("/v1/sync", { upsert })).body.kept).toEqual([
    { ...about, field: "court", in_atlas: "Thane", sent: "Nashik" },
    { ...about, field: "own_insured", in_atlas: true, sent: false },
    { ...about, field: "own_claim", in_atlas: "5.00", sent: "7.00" },
  ]);
  const walls = [{ user_id: "u-6", client_id: "cl-505" }];
  expect((await host.post("/v1/sync", { upsert: { ...upsert, walls }, overwrite: true })).body.kept).toEqual([]);
  expect(await stored(partner, "matters", "m-2")).toMatchObject({ court: "Nashik", own_claim: "7.00" });
  expect((await (await app().as(USERS.viewer)).get("/v1/records/clients/cl-505")).status).toBe(404);

  await host.post("/v1/sync", { upsert: { matters: [{ id: "m-2", court: "Pune" }] } });
  expect((await stored(partner, "matters", "m-2")).court).toBe("Pune");
});

test("only a token that was made for it reads changes, and an older one gains nothing at all", async () => {
  const tokenFor = async (...flags: string[]) =>
    httpClient(app().url, (await runCommand(["token", "--service", ...flags, ...db().flags])).stdout.trim());
  const plain = await tokenFor("--firm", "iyer", "--label", "old");
  expect((await plain.get("/v1/changes")).body.error.message).toContain("--changes");
  expect((await (await app().as(admin)).get("/v1/changes")).status).toBe(401);

  await query("update credentials set powers = default where label = 'old'");
  await write(associate, correcting("clients", "cl-100", { phone: "555" }));
  const upsert = { clients: [{ id: "cl-100", phone: "777" }] };
  expect((await plain.post("/v1/sync", { upsert, overwrite: true })).status).toBe(403);
  const { status, body } = await plain.post("/v1/sync", { upsert });
  expect([status, JSON.stringify(body).includes("555")]).toEqual([200, false]);

  const other = await tokenFor("--changes", "--firm", "bose");
  expect((await other.get("/v1/changes")).body.changes).toEqual([]);
  for (const after of [(await host.get("/v1/changes?limit=1")).body.next, "1", "soon", "99999999999999999999-a"])
    expect((await other.get(`/v1/changes?after=${after}`)).status).toBe(400);
});

describe.skipIf(!POSTGRES_URL)("on PostgreSQL", () => {
  const note = (id: string) =>
    sql`insert into notes (firm_id, id, matter_id, author_id, body) values (1, ${id}, 'm-1', current_member(), 'x')`;

  test("a write that began first and commits last comes last", async () => {
    const news = await followChanges(host);
    await db().asUser(partner, async (tx) => {
      await tx.rows(note("slow"));
      await db().asUser(associate, (other) => other.rows(note("quick")));
      expect((await news()).map(([, , id]) => id)).toEqual(["quick"]);
    });
    expect((await news()).map(([, , id]) => id)).toEqual(["slow"]);
  });

  test("a reader among many writers, some of which fail, gets each commit once and in one piece", async () => {
    const news = await followChanges(host);
    const [committed, seen]: string[][] = [[], []];
    const writers = Array.from({ length: 6 }, async (_, writer) => {
      for (let turn = 0; turn < 20; turn++) {
        const ids = ["a", "b"].map((half) => `${writer}.${turn}${half}`);
        const work = db().asUser(partner, async (tx) => {
          for (const id of ids) await tx.rows(note(id));
          // The wait falls after the changes have their positions, and before anyone can see them.
          await tx.script(`set constraints all immediate; select pg_sleep(${((writer + turn) % 3) / 500})`);
          if ((writer + turn) % 7 === 0) throw new Error("rolled back");
        });
        await work.then(
          () => committed.push(...ids),
          (error) => expect(error.message).toBe("rolled back"),
        );
      }
    });
    let isWriting = true;
    const written = Promise.all(writers).finally(() => {
      isWriting = false;
    });
    while (isWriting) seen.push(...(await news()).map(([, , id]) => id));
    await written;
    seen.push(...(await news()).map(([, , id]) => id));
    expect(seen.toSorted()).toEqual(committed.toSorted());
    expect(seen.filter((id, at) => id.endsWith("a") && seen[at + 1] !== id.replace("a", "b"))).toEqual([]);
  });

  test("the feed begins with what people changed before there was one", async () => {
    const [{ store, remove }, older] = [await createTestStore(), scratchFolder()];
    const old = new Database(postgresDriver(store.url));
    onTestFinished(() => old.close().then(remove).then(older.remove));
    for (const name of readdirSync(packagePath("migrations")).filter((one) => one < "265"))
      cpSync(packagePath("migrations", name), join(older.path, name));
    await migrate(old, { folder: older.path });
    await loadFixture(old);
    await old.asOwner(async (tx) => {
      await tx.rows(sql`insert into own_schemas values (1, ${JSON.stringify(OWN)}::text::jsonb)`);
      for (const [table, where] of Object.entries({ history: "true", audit_log: "tool = 'merge_records'" })) {
        const [{ rows }] = await query(`select jsonb_agg(t)::text as rows from ${table} t where ${where}`);
        await tx.script(`insert into ${table} overriding system value
          select * from jsonb_populate_recordset(null::${table}, $rows$${rows}$rows$)`);
      }
    });
    await migrate(old);

    const read = async (from: Database) => (await from.asLoader(1, (tx) => readChanges(tx, BEGINNING, 1000))).changes;
    const [past, live] = [await read(old), await read(db())];
    const bare = ({ cursor, at, ...change }) => change;
    expect(past.slice(0, 5).map(bare)).toEqual(live.slice(0, 5).map(bare));
    expect(past[5]).toMatchObject({ action: "remove", id: "cl-202", merged_into: "cl-101", author: { id: "u-1" } });
    expect(past.slice(6).map(({ record }) => record)).toEqual([
      "payments",
      "notes",
      "time_entries",
      "matters",
      "clients",
    ]);
  });
});

test("a commit does not wait for other admins, who may be waiting for its rows", async () => {
  const held = await db().asLoader(1, async (tx) => {
    await tx.script(`select set_config('atlas.user', 'u-1', true); savepoint before;
      update users set active = false where id = 'u-2'; set constraints all immediate`);
    const locks = await tx.rows(sql`select from pg_locks
      where locktype = 'advisory' and pid = pg_backend_pid() and classid = hashtext('atlas administration')::oid`);
    await tx.script("rollback to before");
    return locks.length > 0;
  });
  expect(held).toBe(false);
});
