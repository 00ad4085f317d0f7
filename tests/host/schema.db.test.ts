import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { httpClient } from "../support/app.ts";
import { runCommand } from "../support/command.ts";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { scratchFolder } from "../support/scratch.ts";
import { useWrites } from "../writes/support.ts";
import { hostOf } from "./support.ts";

const db = useDatabase();
const { app, stored, query, get } = useWrites(db);
const scratch = scratchFolder();
afterAll(scratch.remove);
let host: Awaited<ReturnType<typeof hostOf>>;
beforeAll(async () => {
  host = await hostOf(app());
});

const summonses = { name: "own_summonses", label: "Summonses", singular: "Summons", parent: "matters" };
const witness = { name: "own_witness", record: "own_summonses", label: "Witness", type: "text" };
const batta = { name: "own_batta", record: "own_summonses", label: "Batta", type: "text" };
const words = { matters: ["engagement"], "matters.status.on_hold": ["snoozed"] };
const FILE = { record_types: [summonses], fields: [witness, batta], words };
const put = async (file: object, search = "") => (await host.send("PUT", `/v1/schema${search}`, file)).body;
const declared = () => query("select declared from own_schemas");

async function apply(text: string) {
  const path = join(scratch.path, "schema.json");
  writeFileSync(path, text);
  return runCommand(["schema", "apply", path, "--firm", "iyer", ...db().flags]);
}

test("a file's types, fields and words can be synced and asked about, and applying it again changes nothing", async () => {
  expect((await put(FILE, "?dry_run=true")).added).toEqual(["own_summonses", "own_witness", "own_batta"]);
  expect(await declared()).toEqual([]);
  expect((await apply(`\ufeff${JSON.stringify(FILE)}`)).stdout).toContain("Added own_summonses.");
  expect(await put(FILE)).toEqual({ added: [], changed: [], unlisted: [] });
  expect(await query("select 1 from audit_log where tool = 'apply_schema'")).toHaveLength(1);

  const own_summonses = [{ id: "s-1", matter_id: "m-1", own_witness: "Dr Oak", own_batta: "Rs. 1,500" }];
  await host.post("/v1/sync", { upsert: { own_summonses } });
  const client = await app().as(USERS.partner);
  const read = async (message: string) => (await client.ask(message)).body.tool_results.at(-1);
  expect((await read("how many summonses?")).result.count).toBe(1);
  expect(await read("how many snoozed engagements?")).toMatchObject({ tool: "query_matters", result: { count: 1 } });
});

test("a changed file converts and guards values, and keeps what it leaves out", async () => {
  expect(await put({ fields: [{ ...batta, label: "Witness fee", type: "money" }] })).toEqual({
    added: [],
    changed: [{ name: "own_batta", change: expect.stringMatching(/renamed.*money.*billing:read/) }],
    unlisted: ["own_summonses", "own_witness"],
  });
  expect(await stored(USERS.partner, "own_summonses", "s-1")).toMatchObject({
    own_batta: "1500.00",
    own_witness: "Dr Oak",
  });
  // Leaving out `guarded` opens nothing.
  await put(FILE);
  expect(await stored(USERS.associate, "own_summonses", "s-1")).not.toHaveProperty("own_batta");
  await put({
    fields: [
      { ...witness, label: "Batta" },
      { ...batta, label: "Witness" },
    ],
  });
  const { own } = (await get(USERS.partner, "/v1/me")).body;
  expect(own.fields.map(({ label }) => label)).toEqual(["Batta", "Witness"]);
  expect(await query("select 1 from teachings")).toHaveLength(3);
  await put({ ...FILE, words: { clients: ["party"] } });
  expect(await query("select title, meaning from teachings order by 1")).toEqual([
    { title: "parties", meaning: "clients" },
    { title: "party", meaning: "client" },
  ]);
});

const fresh = { ...witness, name: "own_fresh", label: "Fresh" };
test.each([
  [{ fields: [fresh, { ...witness, type: "date" }] }, /own_witness: 1 value would be lost.*Dr Oak/],
  [{ fields: [fresh, { ...witness, record: "matters" }] }, /own_witness: It is a field of own_summonses/],
  [{ fields: [fresh, { ...fresh, record: "matters" }] }, /own_fresh: Two things have this name/],
  [{ fields: [{ ...fresh, label: "witness" }] }, /own_fresh: own_witness is called "witness" too/],
  [{ fields: [{ ...fresh, name: "fresh" }] }, /fields.0.name: must be own_/],
  [
    { fields: [{ ...fresh, record: "cases" }], words: { "matters.x": ["y"] } },
    /no record type "cases".*\nwords.matters.x/,
  ],
  [{ record_types: [{ ...summonses, parent: "clients" }] }, /It belongs to matters/],
  [{ words: { constructor: ["y"] } }, /no such built-in record type/],
  [{ words: { clients: ["brief"], matters: ["Brief"] } }, /words.matters: .Brief. has another meaning/],
  [{ words: { matters: ["client"] } }, /words.matters: .client. is already a word for clients/],
  [{ words: { "matters.title": ["Invoices"] } }, /.Invoices. is already a word for invoices/],
  [{ words: { tasks: ["summons"] } }, /already a word for own_summonses/],
  [{ types: [] }, /Unrecognized key: "types"/],
])("a wrong file changes nothing, and says what is wrong: %#", async (file, why) => {
  const before = await declared();
  expect((await put(file)).error.message).toMatch(why);
  expect(await declared()).toEqual(before);
});

test("a refused sync says to apply the schema first, or names the record", async () => {
  const refusal = async (upsert: object) => (await host.post("/v1/sync", { upsert })).body.error;
  for (const upsert of [{ own_renewals: [] }, { matters: [{ id: "m-1", own_renewed: true }] }])
    expect((await refusal(upsert)).message).toMatch(/"own_renew.*Apply the schema/);
  expect((await refusal({ renewals: [] })).message).not.toContain("schema");
  const lost = { id: "x-7", matter_id: "m-404" };
  expect((await refusal({ own_summonses: [lost] })).message).toContain('own_summonses row 1 (id "x-7"), column');
  expect((await refusal({ tasks: [{ ...lost, title: "Lost" }] })).details.problems).toMatchObject([{ id: "x-7" }]);
});

test("a host's user who has no address is named by id, and a firm is never guessed", async () => {
  await host.post("/v1/sync", { upsert: { users: [{ id: "77", name: "Tara Sen", role: "viewer" }] } });
  const token = (...flags: string[]) => runCommand(["token", "--user", ...flags, ...db().flags]);
  const me = async (...flags: string[]) =>
    (await httpClient(app().url, (await token(...flags)).stdout.trim()).get("/v1/me")).body.user.name;
  expect(await me("77")).toBe("Tara Sen");
  expect((await runCommand(["ask", "--as", "77", "how many matters?", ...db().flags])).code).toBe(0);
  expect((await token("u-2")).stderr).toContain("Say which with --firm: bose, iyer.");
  expect(await me("u-2", "--firm", "bose")).toBe("Imran Shaikh");
  expect((await token("78")).stderr).toContain("No active user has the id or address 78.");
});

test("broken JSON, a user's token and a token from before are refused", async () => {
  expect(await apply("{")).toMatchObject({ code: 2, stderr: expect.stringContaining("is not JSON") });
  expect((await (await app().as(USERS.admin)).send("PUT", "/v1/schema", FILE)).status).toBe(401);
  await query("update credentials set powers = default");
  expect((await put(FILE)).error.code).toBe("forbidden");
});
