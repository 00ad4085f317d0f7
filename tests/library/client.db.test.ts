import { afterAll, beforeAll, expect, test } from "vitest";
import { AtlasError, createClient, Reply } from "../../src/library/client.ts";
import { startApp, type TestApp } from "../support/app.ts";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";

const db = useDatabase();
let app: TestApp;
beforeAll(async () => {
  app = await startApp(db());
});
afterAll(() => app?.close());

const clientOf = async (user) => createClient({ url: `${app.url}/`, token: (await app.as(user)).token });

test("it asks, lists, proposes, confirms and downloads", async () => {
  const atlas = await clientOf(USERS.partner);
  const reply = await atlas.takeTurn({ body: { message: "how many matters for Acme Corp?" } });
  expect(Reply.parse(reply).next_message_md).toContain("Acme Corp has 4 matters.");

  const query = { client_id: "Sharma & Co", status: ["open", "closed"] };
  expect((await atlas.listRecords({ params: { record: "matters" }, query })).count).toBe(2);

  const { id } = await atlas.createProposal({ body: { operation: "add_note", matter_id: "m-1", body: "Rang back" } });
  expect((await atlas.confirmProposal({ params: { id } })).status).toBe("confirmed");
  const file = await atlas.downloadRecords({ params: { record: "notes", format: "csv" } });
  expect(await file.text()).toContain("Rang back");
});

test("it asks a function for the token at each call", async () => {
  const users = [USERS.partner, USERS.viewer];
  const atlas = createClient({ url: app.url, token: async () => (await app.as(users.shift())).token });
  expect([(await atlas.getMe()).user.role, (await atlas.getMe()).user.role]).toEqual(["partner", "viewer"]);
});

test("a failure is an AtlasError, with the server's code and details", async () => {
  const atlas = await clientOf(USERS.partner);
  const error = await atlas
    .listRecords({ params: { record: "matters" }, query: { client_id: "Sharma" } })
    .catch((e) => e);
  expect(error).toBeInstanceOf(AtlasError);
  expect(error).toMatchObject({ code: "conflict", details: { total: 2 } });
  await expect(createClient({ url: app.url }).getMe()).rejects.toMatchObject({ code: "unauthenticated" });
  expect(() => createClient({ url: "localhost:4180" })).toThrow("url must be");
});

test("a server that has gone is told from a call that was aborted", async () => {
  const gone = await startApp(db());
  await gone.close();
  await expect(createClient({ url: gone.url }).getHealth()).rejects.toMatchObject({ code: "unavailable" });
  const aborted = createClient({ url: app.url }).getHealth({ signal: AbortSignal.abort() });
  await expect(aborted).rejects.toMatchObject({ name: "AbortError" });
});

test.each(["", ".", ".."])("an id of %j reaches no other route", async (id) => {
  const atlas = await clientOf(USERS.partner);
  await expect(atlas.getRecord({ params: { record: "clients", id } })).rejects.toMatchObject({ code: "invalid" });
});
