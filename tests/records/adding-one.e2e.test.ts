import { appendFileSync, cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { build } from "esbuild";
import { afterAll, beforeAll, expect, test } from "vitest";
import { issueCredential } from "../../src/access/auth/credentials.ts";
import { packagePath } from "../../src/package-path.ts";
import { openDatabase } from "../../src/store/open.ts";
import threads from "../../src/threads.json" with { type: "json" };
import { connect } from "../mcp/client.ts";
import { call, useProvider } from "../model/provider.ts";
import { httpClient } from "../support/app.ts";
import { atlas, startAtlas } from "../support/cli.ts";
import { createTestStore, type TestStore } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { scratchFolder } from "../support/scratch.ts";
import { adding, correcting, removing } from "../writes/support.ts";

const page = readFileSync(packagePath("docs/record-types.md"), "utf8");
const [migration, record, line, sheet] = [...page.matchAll(/^```\w+\n(.*?)^```/gms)].map(([, code]) => code);

/** The page's two rows are Acme's. This one is in m-7, which only the senior partner may see. */
const WALLED = "IN-2026-0007,02/07/2026,Dyeworks,900,Seepage near the vats,90000\n";

const copy = scratchFolder();
const inCopy = (path: string) => join(copy.path, path);
const bin = inCopy("dist/atlas.js");
const provider = useProvider();
const as = {};
let store: TestStore;
let server: Awaited<ReturnType<typeof startAtlas>>;

function buildCopy() {
  for (const path of ["src", "migrations", "package.json"])
    cpSync(packagePath(path), inCopy(path), { recursive: true });
  symlinkSync(packagePath("node_modules"), inCopy("node_modules"));
  writeFileSync(inCopy("migrations/900_site_visits.sql"), migration);
  mkdirSync(inCopy("src/practice/site-visits"));
  writeFileSync(inCopy("src/practice/site-visits/record.ts"), record);
  appendFileSync(inCopy("src/practice/records.ts"), line);
  return build({
    absWorkingDir: copy.path,
    entryPoints: { atlas: "src/cli/main.ts", ...threads },
    outdir: inCopy("dist"),
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    packages: "external",
  });
}

beforeAll(async () => {
  [store] = await Promise.all([createTestStore({ fixture: true }), buildCopy()]);
  const db = await openDatabase(store.store);
  const tokens = { host: await issueCredential(db, "service", { firmId: 1 }) };
  for (const name of ["admin", "partner", "associate", "senior", "otherFirm"])
    tokens[name] = await issueCredential(db, "token", USERS[name]);
  await db.close();

  writeFileSync(inCopy("site_visits.csv"), sheet + WALLED);
  const imported = await atlas(["import", inCopy("site_visits.csv"), "--firm", "iyer", ...store.flags], { bin });
  expect(imported).toMatchObject({ code: 0 });
  server = await startAtlas(["serve", "--port", "0", ...store.flags], { bin, env: provider.env() });
  for (const [name, { secret }] of Object.entries(tokens)) as[name] = httpClient(server.url, secret);
});

afterAll(async () => {
  await server?.stop();
  await store?.remove();
  copy.remove();
});

const list = async (user, search = "") => (await user.get(`/v1/records/site_visits?${search}`)).body;
const answer = async (user, message: string) => (await user.ask(message)).body;

async function write(user, operation) {
  const proposed = await user.post("/v1/proposals", operation);
  expect(proposed).toMatchObject({ status: 200 });
  const confirmed = await user.post(`/v1/proposals/${proposed.body.id}/confirm`);
  expect(confirmed).toMatchObject({ status: 200 });
  return confirmed.body;
}

test("what was imported is listed, searched and downloaded", async () => {
  expect((await list(as.partner, "show=allowance&show=premises&show=distance&show=visited_on")).rows).toMatchObject([
    { visited_on: "2026-07-01", premises: "Warehouse", distance: "42.5", allowance: "1500.00" },
    { visited_on: "2026-06-10", premises: "Factory", distance: "10", allowance: "500.00" },
  ]);
  expect((await list(as.partner, "findings=seepage")).rows).toMatchObject([{ premises: "Warehouse" }]);
  expect((await as.partner.get("/v1/downloads/site_visits/csv")).body).toMatch(/Warehouse,42.5,Seepage.*1500/);
});

test.each([
  ["search for counterfeit", /site visit/i],
  ["total distance of site visits by client", /52\.5 km.*Acme Corp/s],
  ["total allowance of site visits last month", /₹500.*10 km/s],
  ["how many site visits by premises", /Factory.*Warehouse|Warehouse.*Factory/s],
  ["how many matters have no site visits", /\b8\b/],
])("with no lesson, the parser answers “%s”", async (message, expected) => {
  expect((await answer(as.partner, message)).next_message_md).toMatch(expected);
  expect(provider.requests).toEqual([]);
});

test("the model is told of it, and plans with it", async () => {
  provider.says(call("query_site_visits", { measure: "distance" }, { cited: { "how far did we trudge": "measure" } }));
  const reply = await answer(as.partner, "how far did we trudge?");
  expect(provider.requests[0].prompt).toMatch(/query_site_visits: .*premises: category.*allowance: money/);
  expect(reply.next_message_md).toContain("52.5 km");
});

test("MCP reads it, and proposes a change to it", async () => {
  const requestInit = { headers: { authorization: `Bearer ${as.partner.token}` } };
  const mcp = await connect(new StreamableHTTPClientTransport(new URL("/mcp", server.url), { requestInit }));
  expect((await mcp.call("query_site_visits", { measure: "allowance" })).next_message_md).toContain("₹2,000");
  const changes = [{ action: "add", record: "site_visits", values: { matter_id: "m-1" } }];
  expect((await mcp.call("propose_changes", { changes })).kind).toBe("proposal");
});

test("walls hold, and so does the guard on money", async () => {
  const counts = await Promise.all(
    ["senior", "partner", "otherFirm"].map(async (name) => (await list(as[name])).count),
  );
  expect(counts).toEqual([3, 2, 0]);
  const [walled] = (await list(as.senior, "premises=Dyeworks")).rows;
  expect((await as.partner.get(`/v1/records/site_visits/${walled.id}`)).status).toBe(404);
  expect((await as.partner.post("/v1/proposals", adding("site_visits", { matter_id: "m-7" }))).status).toBe(404);
  expect((await answer(as.partner, "search for vats")).next_message_md).not.toMatch(/Dyeworks|Seepage/);

  expect((await answer(as.associate, "total allowance of site visits")).kind).toBe("refuse");
  expect((await as.associate.get("/v1/records/site_visits?allowance.gt=1000")).status).toBe(403);
  const { body } = await as.associate.get("/v1/downloads/site_visits/csv");
  expect(body).toContain("Warehouse");
  expect(body).not.toMatch(/Allowance|1500/);
});

test("one is added, corrected, removed and put back, and its history says so", async () => {
  const added = await write(
    as.partner,
    adding("site_visits", { matter_id: "m-5", premises: "Shop", allowance: "250" }),
  );
  const [{ id }] = added.changes;
  const path = `/v1/records/site_visits/${id}`;
  await write(as.associate, correcting("site_visits", id, { distance: "7" }));
  const removal = await write(as.associate, removing("site_visits", id));
  expect((await as.partner.get(path)).status).toBe(404);
  expect((await as.associate.post(`/v1/proposals/${removal.id}/undo`)).status).toBe(200);

  const stored = { visited_on: "2026-07-15", premises: "Shop", distance: "7", allowance: "250.00" };
  expect((await as.partner.get(`${path}/values`)).body.values).toMatchObject(stored);
  const historyFor = async (user) => (await user.get(`${path}/history`)).body.entries;
  expect(await historyFor(as.partner)).toHaveLength(4);
  expect(JSON.stringify(await historyFor(as.partner))).toContain("Allowance");
  expect(JSON.stringify(await historyFor(as.associate))).not.toMatch(/allowance/i);
});

test("it takes a field of the firm's own, and a host system syncs it", async () => {
  const field = { record: "site_visits", label: "Surveyor", type: "text" };
  expect((await as.admin.post("/v1/admin/fields", field)).status).toBe(200);
  const visit = { id: "v-1", matter_id: "m-6", visited_on: "2026-05-01", allowance: 75, own_surveyor: "K. Rao" };
  expect(await as.host.post("/v1/sync", { upsert: { site_visits: [visit] } })).toMatchObject({ status: 200 });
  const stored = () => as.partner.get("/v1/records/site_visits/v-1/values");
  expect((await stored()).body.values).toMatchObject({ allowance: "75.00", own_surveyor: "K. Rao" });
  expect(await as.host.post("/v1/sync", { delete: { matters: ["m-6"] } })).toMatchObject({ status: 200 });
  expect((await stored()).status).toBe(404);
});

test("an export holds every value", async () => {
  await atlas(["export", inCopy("exported"), "--firm", "iyer", ...store.flags], { bin });
  const exported = readFileSync(inCopy("exported/site_visits.csv"), "utf8");
  expect(exported).toContain("m-1,2026-07-01,Warehouse,42.5,Seepage along the north wall,1500.00");
  expect(exported).toContain("m-7,2026-07-02,Dyeworks,900,Seepage near the vats,90000.00");
});
