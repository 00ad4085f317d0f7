import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { MAX_UPLOAD_BYTES } from "../../src/contracts/imports.ts";
import { startApp, type TestApp } from "../support/app.ts";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { everything, type Files, rowsOf } from "./support.ts";

const db = useDatabase();
let app: TestApp;
beforeAll(async () => {
  app = await startApp(db());
  await db().asLoader(1, (tx) =>
    tx.script("insert into tasks (firm_id, id, title, assignee_id) values (1, 't-personal', 'Renew the card', 'u-4')"),
  );
});
afterAll(() => app.close());

const stored = async (table, id: string, firmId = 1) =>
  (await rowsOf(db(), firmId, table)).find((row) => row.id === id);

describe("an upload", () => {
  const bodyOf = (files: Files, more = {}) => ({
    files: Object.entries(files).map(([name, content]) => ({ name, base64: Buffer.from(content).toString("base64") })),
    ...more,
  });
  const preview = async (files: Files, more = {}) =>
    (await app.as(USERS.admin)).post("/v1/imports/preview", bodyOf(files, more));
  const upload = async (files: Files, more = {}) =>
    (await app.as(USERS.admin)).post("/v1/imports", bodyOf(files, more));

  test("is for an admin", async () => {
    const body = bodyOf({ "clients.csv": "name\nBolt\n" });
    for (const path of ["/v1/imports", "/v1/imports/preview"]) {
      expect((await (await app.as(USERS.partner)).post(path, body)).status).toBe(403);
      expect((await (await app.asService(1)).post(path, body)).status).toBe(401);
    }
  });

  test("is previewed, corrected and then imported", async () => {
    const files = { "cases.csv": "Case No.,Brief from,Filed on\nWP/5/2026,Acme Corp,05/08/2026\n" };
    expect((await preview(files)).body.problems[0].message).toContain('"Brief from"');
    expect(await upload(files)).toMatchObject({ status: 400, body: { error: { details: { problem_count: 1 } } } });

    const corrected = {
      corrections: [{ sheet: "cases.csv", heading: "Brief from", to: "client" }],
      date_order: "month-first",
    };
    const before = await everything(db(), 1);
    expect((await preview(files, corrected)).body.sheets[0].preview).toEqual([
      ["WP/5/2026", "Acme Corp", "2026-05-08"],
    ]);
    expect(await everything(db(), 1)).toEqual(before);

    expect((await upload(files, corrected)).status).toBe(200);
    expect(await rowsOf(db(), 1, "matters")).toContainEqual(
      expect.objectContaining({ number: "WP/5/2026", client_id: "cl-100" }),
    );
    const entries = await db().asLoader(1, (tx) =>
      tx.rows({ text: "select user_id from audit_log where action = 'import'", values: [] }),
    );
    expect(entries).toEqual([{ user_id: "u-1" }]);
  });

  const HIDDEN = {
    client: "cl-303",
    name: "Sharma Textiles",
    matter: "m-10",
    number: "IN-2026-0010",
    hearing: "h-7",
    invoice: "INV-1007",
    task: "t-personal",
  };
  const UNKNOWN = {
    client: "cl-999",
    name: "Nobody Weaving",
    matter: "m-99",
    number: "IN-2026-0099",
    hearing: "h-99",
    invoice: "INV-9999",
    task: "t-unheard-of",
  };
  const PROBES: Record<string, (record: typeof HIDDEN) => Files> = {
    "a client's id": ({ client }) => ({ "clients.csv": `id,name\n${client},Changed\n` }),
    "a client's name": ({ name }) => ({ "clients.csv": `name,phone\n${name},1\n` }),
    "a new matter of a client": ({ name }) => ({
      "cases.csv": `Case No.,Client,NDOH\nZ/1,${name},05/08/2026\nZ/2,${name},\n`,
    }),
    "a matter's id": ({ matter }) => ({
      "matters.csv": `id,number,title,client_id,restricted\n${matter},1,Changed,cl-100,No\n`,
    }),
    "part of a matter": ({ matter }) => ({ "matters.csv": `id,restricted\n${matter},No\n` }),
    "a matter's number": ({ number }) => ({
      "cases.csv": `File No.,Client,Team,Remarks\n${number},Acme Corp,Meera Iyer,Hello\n`,
    }),
    "a hearing's id": ({ hearing }) => ({ "hearings.csv": `id,matter_id,date\n${hearing},m-1,2026-08-05\n` }),
    "a hearing of a matter": ({ number }) => ({ "hearings.csv": `Matter No.,date\n${number},2026-08-05\n` }),
    "an invoice's number": ({ invoice }) => ({ "invoices.csv": `number,matter_id,balance\n${invoice},m-1,5\n` }),
    "a matter's own field": ({ number }) => ({
      "cases.csv": `File No.,Client,Fee,Limitation\n${number},Acme Corp,500,5 Aug 2026\n`,
    }),
    "an unknown sheet about a matter": ({ number }) => ({ "Copies.csv": `File No.,Pages\n${number},12\n` }),
    "an unknown sheet about a client": ({ name }) => ({ "Gifts.csv": `Client,Occasion\n${name},Diwali\n` }),
    "a payment on an invoice": ({ invoice }) => ({ "payments.csv": `Bill No.,Date,Amount\n${invoice},5 Aug 2026,5\n` }),
    "an invoice with its payments": ({ invoice }) => ({
      "Bills.csv": `Bill No.,matter_id,Total,Received,Date of Receipt\n${invoice},m-1,900,500,5 Aug 2026\n`,
    }),
    "someone else's task": ({ task }) => ({ "tasks.csv": `id,title\n${task},Changed\n` }),
    "a place on a team": ({ matter }) => ({ "matter_team.csv": `matter_id,user_id\n${matter},u-1\n` }),
    "a wall": ({ client }) => ({ "walls.csv": `user_id,client_id,reason\nu-1,${client},Changed\n` }),
  };

  test.each(Object.entries(PROBES))(
    "of %s hidden from the admin previews as if it never existed",
    async (_name, filesFor) => {
      const swap = (reply: object) =>
        Object.keys(HIDDEN).reduce((text, key) => text.replaceAll(HIDDEN[key], UNKNOWN[key]), JSON.stringify(reply));
      const [hidden, unknown] = [await preview(filesFor(HIDDEN)), await preview(filesFor(UNKNOWN))];
      expect(unknown.status).toBe(200);
      expect(JSON.parse(swap(hidden.body))).toEqual(unknown.body);
    },
  );

  test.each(Object.entries(PROBES))("of %s hidden from the admin changes nothing", async (_name, filesFor) => {
    const records = async () => JSON.stringify(await everything(db(), 1), (_, value) => value ?? undefined);
    const before = await records();
    const { status, body } = await upload(filesFor(HIDDEN));
    if (status === 200) expect(body.notices.join()).toContain("your account may not change");
    else expect(status).toBe(400);
    expect(await records()).toBe(before);
  });

  test("does not put its admin on a restricted team, or change their account", async () => {
    await upload({
      "matters.csv": "id,restricted\nm-3,Yes\n",
      "matter_team.csv": "matter_id,user_id\nm-3,u-1\nm-3,u-4\n",
    });
    expect((await rowsOf(db(), 1, "matter_team")).filter(({ matter_id }) => matter_id === "m-3")).toEqual([
      { matter_id: "m-3", user_id: "u-4" },
    ]);
    expect((await upload({ "users.csv": "id,email\nu-1,other@iyer.example\n" })).body.error.message).toContain(
      "your own account",
    );
  });

  test("does not take over a colleague who sees more, or add a user outside the admin's walls", async () => {
    expect((await upload({ "users.csv": "id,email\nu-9,mine@iyer.example\n" })).body.error.message).toContain(
      "cannot change their address",
    );
    await upload({ "users.csv": "id,name,email,role\nu-20,Second Self,second@iyer.example,partner\n" });
    expect(await rowsOf(db(), 1, "walls")).toContainEqual(
      expect.objectContaining({ user_id: "u-20", client_id: "cl-303" }),
    );
  });

  test("beyond the limit is refused", async () => {
    expect((await upload({ "a.csv": Buffer.alloc(MAX_UPLOAD_BYTES + 1, "a") })).status).toBe(413);
  });
});

describe("a host system's sync", () => {
  const send = async (batch: object) => (await app.asService(2)).post("/v1/sync", batch);

  test("takes a service token, which can ask nothing", async () => {
    expect((await (await app.as(USERS.otherFirm)).post("/v1/sync", {})).status).toBe(401);
    expect((await (await app.asService(2)).ask("how many matters?")).status).toBe(401);
  });

  test("upserts the fields it is given, in its own firm", async () => {
    const otherFirm = await everything(db(), 1);
    const upsert = {
      invoices: [{ id: "i-2", matter_id: "m-2", number: "BC-502", amount: 1200.5 }],
      matters: [
        { id: "m-2", number: "BC-2", title: "Tea auction", client_id: "cl-101", restricted: true },
        { id: "m-1", court: null },
      ],
    };
    expect((await send({ upsert })).body.changes).toEqual([
      { table: "matters", added: 1, updated: 1, unchanged: 0 },
      { table: "invoices", added: 1, updated: 0, unchanged: 0 },
    ]);
    await send({ upsert: { matters: [{ id: "m-2", status: "closed" }] } });
    expect(await stored("matters", "m-2", 2)).toMatchObject({
      status: "closed",
      restricted: true,
      title: "Tea auction",
    });
    expect(await stored("matters", "m-1", 2)).toMatchObject({ court: null, case_number: "CS/11/2026" });
    expect(await stored("invoices", "i-2", 2)).toMatchObject({ amount: "1200.50", paid_amount: "0.00" });
    expect(await everything(db(), 1)).toEqual(otherFirm);
  });

  test.each([
    [{ upsert: { tasks: [{ id: "t-5", matter_id: "m-404", title: "x" }] } }, 400, "m-404"],
    [{ upsert: { matters: [{ id: "m-1", umpire: "x" }] } }, 400, "umpire"],
    [{ upsert: { hearings: [{ id: "h-1", date: "05/08/2026" }] } }, 400, "date"],
    [
      { upsert: { clients: [{ id: "cl-100", city: "Howrah" }] }, delete: { clients: ["cl-100"] } },
      400,
      "still has matters",
    ],
    [{ delete: { users: ["u-1"] } }, 400, "without an admin"],
    [{ delete: { notes: Array(5001).fill("n-1") } }, 413, "limit is 5000"],
  ])("refuses a bad batch whole: %#", async (batch, status, cause) => {
    const before = await everything(db(), 2);
    expect(await send(batch)).toMatchObject({ status, body: { error: { message: expect.stringContaining(cause) } } });
    expect(await everything(db(), 2)).toEqual(before);
  });

  test("deletes a matter with its records, deactivates a user, and can be sent twice", async () => {
    const wall = { user_id: "u-2", client_id: "cl-101" };
    const batch = { delete: { matters: ["m-1"], clients: ["cl-100"], users: ["u-2"], walls: [wall] } };
    expect((await send(batch)).body.deleted).toEqual({ matters: 1, clients: 1, users: 1, walls: 1 });
    expect((await send(batch)).body.deleted).toEqual({ matters: 0, clients: 0, users: 0, walls: 0 });
    expect(await everything(db(), 2)).toMatchObject({
      hearings: [],
      notes: [],
      walls: [],
      users: [{ active: true }, { active: false }],
    });

    await send({ upsert: { walls: [wall] } });
    expect(await rowsOf(db(), 2, "walls")).toMatchObject([wall]);
  });
});
