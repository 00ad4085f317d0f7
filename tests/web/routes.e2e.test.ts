import sql from "sql-template-tag";
import { describe, expect, test } from "vitest";
import { USERS } from "../support/fixture.ts";
import { RECORDS } from "../support/schema.ts";
import { A_DOCUMENT, useApp, WHOLE_PRACTICE } from "./site.ts";

const app = useApp(WHOLE_PRACTICE + A_DOCUMENT);
const ids = ({ body }) => body.rows.map(({ id }) => id);

describe("a page of records", () => {
  test.each(RECORDS.map(({ name }) => name))("lists %s, and nothing of them to a guest", async (name) => {
    expect((await (await app().as(USERS.partner)).get(`/v1/records/${name}`)).body.count).toBeGreaterThan(0);
    expect((await (await app().as(USERS.guest)).get(`/v1/records/${name}`)).status).toBe(403);
    expect((await app().anonymous.get(`/v1/records/${name}`)).status).toBe(401);
  });

  test("filters, sorts and pages", async () => {
    const partner = await app().as(USERS.partner);
    const second = await partner.get("/v1/records/matters?client_id=cl-100&sort=-opened_on&page=2&page_size=3");
    expect(second.body.count).toBe(4);
    expect(ids(second)).toEqual(["m-4"]);
  });

  test("leaves out what is behind a wall", async () => {
    expect(ids(await (await app().as(USERS.walled)).get("/v1/records/hearings?date=2026-07-15"))).toEqual(["h-1"]);
  });

  test("needs the permission for any record that a filter reaches", async () => {
    expect((await (await app().as(USERS.associate)).get("/v1/records/clients?invoices.unpaid=true")).status).toBe(403);
  });

  test("offers the visible choices for an ambiguous name", async () => {
    const { status, body } = await (await app().as(USERS.partner)).get("/v1/records/matters?client_id=Sharma");
    expect(status).toBe(409);
    expect(body.error.details.choices.map(({ id }) => id)).toEqual(["cl-202", "cl-101"]);
  });

  test.each(["mood=calm", "status=won", "page=0", "page_size=201", "opened_on.gte=soon", "group_by=court&page=2"])(
    "refuses ?%s",
    async (search) => {
      expect((await (await app().as(USERS.partner)).get(`/v1/records/matters?${search}`)).status).toBe(400);
    },
  );

  test("is written to the audit log", async () => {
    await (await app().as(USERS.viewer)).get("/v1/records/notes?matter_id=m-1");
    const entries = await app().services.db.asUser(USERS.admin, (tx) =>
      tx.rows(sql`select action, record_ids from audit_log where user_id = ${USERS.viewer.userId}`),
    );
    expect(entries).toEqual([{ action: "page", record_ids: ["n-1"] }]);
  });
});

describe("one record", () => {
  test("comes with all its fields", async () => {
    const { body } = await (await app().as(USERS.partner)).get("/v1/records/matters/m-10");
    expect(body.rows).toMatchObject([{ title: "Project Falcon", client: "Lotus Hotels Pvt Ltd", restricted: true }]);
  });

  test.each([
    ["matters", "m-9"],
    ["matters", "m-10"],
    ["clients", "cl-404"],
    ["clients", "Acme Corp"],
    ["clients", "Sharma"],
    ["clients", "x".repeat(400)],
  ])("that is hidden, or is no id, is simply missing (%#)", async (record, id) => {
    const walled = await app().as(USERS.walled);
    const [asked, missing] = [
      await walled.get(`/v1/records/${record}/${id}`),
      await walled.get(`/v1/records/${record}/none`),
    ];
    expect([asked.status, asked.body]).toEqual([404, missing.body]);
  });
});

describe("what is under a record", () => {
  const counts = async (user, path) => (await (await app().as(user)).get(`/v1/records/${path}/counts`)).body.counts;

  test("is counted for each type that the caller may read", async () => {
    expect(await counts(USERS.associate, "matters/m-1")).toEqual({
      documents: 1,
      hearings: 2,
      notes: 1,
      tasks: 2,
      time_entries: 2,
    });
    expect(await counts(USERS.partner, "invoices/i-1")).toEqual({ payments: 1, expenses: 0, time_entries: 0 });
    expect(await counts(USERS.guest, "matters/m-1")).toEqual({});
  });

  test("is the same for a hidden record as for a missing one", async () => {
    expect(await counts(USERS.walled, "matters/m-9")).toEqual(await counts(USERS.walled, "matters/m-999"));
  });
});

test("a choice of columns is one user's, and holds no field that they may not read", async () => {
  const [associate, viewer] = [await app().as(USERS.associate), await app().as(USERS.viewer)];
  const choose = (...columns) => associate.send("PUT", "/v1/me/columns/time_entries", { columns });
  await choose("date");
  await choose("hours", "court", "hours");
  expect((await choose("rate")).status).toBe(400);
  expect((await associate.get("/v1/downloads/time_entries/csv?column=rate")).status).toBe(400);
  expect((await associate.get("/v1/me")).body.columns).toEqual({ time_entries: ["hours", "court"] });
  expect((await viewer.get("/v1/me")).body.columns).toEqual({});
});

describe("the web app's files", () => {
  const asBrowser = (path: string) => app().anonymous.send("GET", path, undefined, { accept: "text/html" });

  test("any page is the app, under the content security policy", async () => {
    const { status, headers, body } = await asBrowser("/matters/CS.1%2F2026?x=1");
    expect([status, body]).toEqual([200, (await asBrowser("/")).body]);
    expect(headers.get("content-security-policy")).toContain("default-src 'none'");
  });

  test("hashed files are cached for good, and the embedding script is checked each time", async () => {
    const [script] = (await asBrowser("/")).body.match(/\/assets\/[^"]+\.js/);
    expect((await app().anonymous.get(script)).headers.get("cache-control")).toContain("immutable");
    const { headers } = await app().anonymous.get("/dock.js");
    expect(headers.get("cache-control")).toBe("no-cache");
    const again = await app().anonymous.send("GET", "/dock.js", undefined, { "if-none-match": headers.get("etag") });
    expect(again.status).toBe(304);
  });

  test("a file is zipped only for a client that takes that", async () => {
    const taking = (encoding) => app().anonymous.send("GET", "/dock.js", undefined, { "accept-encoding": encoding });
    const replies = [await taking("br, gzip"), await taking("identity"), await taking("gzip;q=0")];
    expect(replies.map(({ headers }) => headers.get("content-encoding"))).toEqual(["gzip", null, null]);
    expect(replies[0].body === replies[1].body).toBe(true);
  });

  test.each(["/assets/gone.js", "/assets/..%2f..%2fatlas.js", "/v1/nothing"])("%s is not found", async (path) => {
    expect((await asBrowser(path)).status).toBe(404);
  });
});
