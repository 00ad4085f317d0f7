// One server on an embedded store, on a machine whose disk fills and whose threads stop where they are told to.
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, expect, test, vi } from "vitest";
import { issueCredential } from "../../src/access/auth/credentials.ts";
import { openDatabase } from "../../src/store/open.ts";
import { httpClient } from "../support/app.ts";
import { startAtlas } from "../support/cli.ts";
import { createTestStore, type TestStore } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { scratchFolder } from "../support/scratch.ts";

const machine = scratchFolder();
const steer = (name: string, value: unknown) => writeFileSync(join(machine.path, name), String(value));
const clear = (...names: string[]) => names.map((name) => rmSync(join(machine.path, name), { force: true }));
const soon = (read: () => unknown) => expect.poll(read, { timeout: 30_000 });

let embedded: TestStore;
let server: Awaited<ReturnType<typeof startAtlas>>;
let admin: ReturnType<typeof httpClient>;
beforeAll(async () => {
  embedded = await createTestStore({ kind: "embedded", fixture: true });
  const db = await openDatabase(embedded.store);
  const { secret } = await issueCredential(db, "token", USERS.admin).finally(() => db.close());
  const NODE_OPTIONS = `--require ${JSON.stringify(join(import.meta.dirname, "machine.cjs"))}`;
  const env = { NODE_OPTIONS, MACHINE_FOLDER: machine.path };
  server = await startAtlas(["serve", "--port", "0", ...embedded.flags], { env });
  admin = httpClient(server.url, secret);
});
afterEach(() => clear("room", "stall", "stalled"));
afterAll(() => server.stop("SIGKILL").then(embedded.remove).finally(machine.remove));

const upload = (name: string) =>
  admin.post("/v1/imports", { files: [{ name: "clients.csv", base64: btoa(`Name\n${name}\n`) }] });
const download = () => admin.get("/v1/downloads/clients/csv");
const DISK_FULL = { status: 503, body: { error: { message: expect.stringMatching(/disk .* is full/) } } };

/** Gives the request's reply, which must not have come while `meanwhile` ran. */
async function whileStalled<Reply>(point: string, request: () => Promise<Reply>, meanwhile: () => Promise<void>) {
  steer("stall", point);
  const onReply = vi.fn((reply: Reply) => reply);
  const reply = request().then(onReply);
  await soon(() => existsSync(join(machine.path, "stalled"))).toBe(true);
  await meanwhile();
  expect(onReply).not.toHaveBeenCalled();
  clear("stall");
  return reply;
}

test("a turn is not acknowledged until it is flushed, and the server answers while the store is busy", async () => {
  const alive = async () => expect((await admin.get("/healthz")).status).toBe(200);
  expect((await whileStalled("flushing the log", () => admin.ask("hello"), alive)).status).toBe(200);
});

test.each([
  ["reading an upload", () => upload("Kaveri Mills"), '"added":1'],
  ["making a download", download, "Kaveri Mills"],
])("questions are answered while a thread is %s", async (point, request, expected) => {
  const { body } = await whileStalled(point, request, async () => expect((await admin.ask("hello")).status).toBe(200));
  expect(JSON.stringify(body)).toContain(expected);
});

test("a refusal in another thread keeps its status and its words", async () => {
  expect(await admin.get("/v1/downloads/clients/pdf")).toMatchObject({
    status: 404,
    body: { error: { message: expect.stringContaining("The formats are") } },
  });
});

test("with 12 MB left, questions are answered and changes are refused, until there is room", async () => {
  steer("room", 12_000_000);
  expect(await admin.get("/readyz")).toMatchObject(DISK_FULL);
  expect((await admin.ask("how many open matters")).body.tool_results[0].result.count).toBeGreaterThan(0);
  expect(await upload("Narmada Steel")).toMatchObject(DISK_FULL);
  expect(
    await admin.post("/v1/admin/users", { name: "Ira Sen", email: "ira@iyer.example", role: "partner" }),
  ).toMatchObject(DISK_FULL);
  expect((await download()).body).toMatch(/^(?![\s\S]*Narmada)[\s\S]*Acme/);
  await soon(() => server.output.stderr).toContain("changes are refused");

  clear("room");
  expect((await admin.get("/readyz")).status).toBe(200);
  expect((await upload("Narmada Steel")).status).toBe(200);
});

test("with nothing left, PostgreSQL's panic is told as a full disk, and the store comes back whole", async () => {
  steer("room", 0);
  for (const time of ["as it panics", "as it fails to start"])
    expect(await admin.ask("hello"), time).toMatchObject(DISK_FULL);
  expect((await admin.get("/healthz")).status).toBe(200);

  clear("room");
  await soon(async () => (await admin.get("/readyz")).status).toBe(200);
  expect((await download()).body).toContain("Narmada Steel");
});

test("SIGTERM is obeyed on a full disk", async () => {
  steer("room", 0);
  expect((await server.stop()).code).toBe(0);
});
