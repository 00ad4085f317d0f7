import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { Ajv2020 } from "ajv/dist/2020.js";
import sql from "sql-template-tag";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { revokeCredential } from "../../src/access/auth/credentials.ts";
import { PAGE_SIZE } from "../../src/contracts/limits.ts";
import { appForTest, startApp, type TestApp } from "../support/app.ts";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { RECORDS } from "../support/schema.ts";
import { connect } from "./client.ts";

const db = useDatabase();
let app: TestApp;
beforeAll(async () => {
  app = await startApp(db());
});
afterAll(() => app?.close());

async function as(user) {
  const http = await app.as(user);
  const requestInit = { headers: { authorization: `Bearer ${http.token}` } };
  return { http, ...(await connect(new StreamableHTTPClientTransport(new URL("/mcp", app.url), { requestInit }))) };
}
const rows = (query) => db().asOwner((tx) => tx.rows(query));
const names = (tools) => tools.map(({ name }) => name);

describe("the list of tools", () => {
  test("holds ask, a query for each record type, the digests and the proposal, and nothing that confirms", async () => {
    const mcp = await as(USERS.partner);
    const queries = RECORDS.map(({ name }) => `query_${name}`);
    const digests =
      "global_search catch_up get_agenda conflict_check needs_attention who_is_free unbilled_work count_days ask_notes";
    const others = [...digests.split(" "), "ask_several", "propose_operation", "propose_changes"];
    expect(names(await mcp.tools())).toEqual(["ask", ...queries, ...others]);
    expect(mcp.faults).toEqual([]);
  });

  test("speaks only of what the role grants", async () => {
    const tools = await (await as(USERS.viewer)).tools();
    expect(names(tools)).toContain("query_matters");
    expect(JSON.stringify(tools)).not.toMatch(/invoices|propose_/);
    expect(tools.every(({ annotations }) => annotations.readOnlyHint)).toBe(true);
    expect(names(await (await as(USERS.guest)).tools())).toEqual(["ask"]);
  });

  test("follows a change of role within one connection", async () => {
    const mcp = await as(USERS.accounts);
    expect(names(await mcp.tools())).toContain("query_invoices");
    await rows(sql`update users set role = 'viewer' where firm_id = 1 and id = ${USERS.accounts.userId}`);
    expect(names(await mcp.tools())).not.toContain("query_invoices");
    expect(await mcp.call("query_invoices")).toMatchObject({ kind: "refuse", isError: true });
  });

  test("has schemas that are valid, and admit what the broker does", async () => {
    const mcp = await as(USERS.partner);
    const ajv = new Ajv2020({ validateFormats: false, allowUnionTypes: true });
    const checks = {};
    for (const { name, inputSchema } of await mcp.tools()) checks[name] = ajv.compile(inputSchema);
    const params = {
      not: { status: ["closed", "on_hold"] },
      opened_on: { gte: "2025-01-01" },
      hearings: { date: "2026-07-21" },
      invoices: true,
    };
    expect(checks.query_matters(params)).toBe(true);
    expect((await mcp.call("query_matters", params)).tool_results[0].result.rows).toMatchObject([{ id: "m-5" }]);
    expect(checks.query_matters({ measure: "colour" })).toBe(false);
  });

  test("takes a range, a list or a flag that a client sends as text, and leaves other text alone", async () => {
    const mcp = await as(USERS.partner);
    const filtersOf = async (params) => (await mcp.call("query_matters", params)).tool_results[0].result.query.filters;
    const params = { opened_on: { gte: "2025-01-01" }, status: ["open", "closed"], invoices: true };
    const quoted = Object.fromEntries(Object.entries(params).map(([name, value]) => [name, JSON.stringify(value)]));
    expect(await filtersOf(quoted)).toEqual(await filtersOf(params));
    expect(await filtersOf({ title: "[2024]" })).toEqual([{ field: "title", values: ["[2024]"] }]);
  });
});

describe("a read", () => {
  test("gives code's wording with the result, as text and as structure, and is audited", async () => {
    const mcp = await as(USERS.associate);
    const answer = await mcp.call("query_matters", { client_id: "acme", measure: "count" });
    expect(answer).toMatchObject({
      kind: "answer",
      isError: false,
      next_message_md: expect.stringContaining("Acme Corp has 4 matters."),
      tool_results: [{ outcome: "executed", result: { count: 4 } }],
    });
    expect(answer.texts[0]).toBe(answer.next_message_md);
    expect(JSON.parse(answer.texts[1]).tool_results).toEqual(answer.tool_results);
    const logged = await rows(sql`select action, tool, outcome from audit_log where user_id = 'u-4'`);
    expect(logged).toEqual([{ action: "mcp", tool: "query_matters", outcome: "executed" }]);
  });

  test.each([
    ["global_search", { query: "settlement" }, "twelve lakh"],
    ["catch_up", { matter_id: "IN-2025-0001" }, "File rejoinder"],
    ["get_agenda", { user_id: "me", from: "2026-07-15", to: "2026-07-15" }, "Bolt Freight"],
    ["conflict_check", { name: "Kiran Steel" }, "IN-2024-0004"],
  ])("%s answers", async (tool, params, expected) => {
    expect((await (await as(USERS.partner)).call(tool, params)).next_message_md).toContain(expected);
  });

  test("of an ambiguous name gives the choices that the user may see, and an id settles it", async () => {
    const mcp = await as(USERS.partner);
    const { kind, choices, texts } = await mcp.call("query_matters", { client_id: "Sharma" });
    expect([kind, choices.map(({ id }) => id)]).toEqual(["clarify", ["cl-202", "cl-101"]]);
    expect(texts[0]).toContain("Which do you mean?");
    expect((await mcp.call("query_matters", { client_id: "cl-101" })).tool_results[0].result.count).toBe(2);
  });

  test("of a hidden record is that of one that never existed", async () => {
    const mcp = await as(USERS.walled);
    const about = async (client_id) =>
      JSON.stringify(await mcp.call("catch_up", { client_id })).replaceAll(client_id, "NAME");
    expect(await about("Zenith Pharma")).toBe(await about("Quorum Tyres"));
    expect(await about("cl-404")).toBe(await about("cl-999"));
  });

  test("that is not granted is denied and audited, also through a related record", async () => {
    const mcp = await as(USERS.viewer);
    const denied = { isError: true, tool_results: [{ outcome: "denied" }] };
    expect(await mcp.call("query_invoices")).toMatchObject(denied);
    expect(await mcp.call("query_clients", { invoices: true })).toMatchObject(denied);
    expect(await mcp.call("propose_operation", { operation: "add_note", matter_id: "m-1", body: "x" })).toMatchObject(
      denied,
    );
    expect(await rows(sql`select 1 from audit_log where user_id = 'u-6' and outcome = 'denied'`)).toHaveLength(3);
  });

  test("that is not granted can break neither the writing nor the reading of the audit log", async () => {
    const mcp = await as(USERS.guest);
    for (const params of [{ court: "\0" }, { "\0": 1 }, { client_id: "\ud800" }])
      expect(await mcp.call("query_matters", params)).toMatchObject({ error: { code: "invalid" } });
    for (const tool of ["query_matters", "catch_up", "get_agenda", "propose_operation"])
      expect((await mcp.call(tool, { judge: [{}], not: 7, client_id: 5, operation: null })).kind).toBe("refuse");
    const { body } = await (await app.as(USERS.admin)).get(`/v1/admin/audit?user_id=${USERS.guest.userId}`);
    expect(body.entries.map(({ outcome }) => outcome)).toEqual(["denied", "denied", "denied", "denied"]);
  });

  test("gives more than a page of rows when limit asks for them", async () => {
    await rows(
      sql`insert into clients (firm_id, id, name) select 2, 'x-' || n, 'Estate ' || n from generate_series(1, 60) n`,
    );
    const mcp = await as({ firmId: 2, userId: "u-2" });
    const read = async (params) => (await mcp.call("query_clients", params)).tool_results[0].result;
    expect([(await read({})).rows.length, (await read({ limit: 100 })).rows.length]).toEqual([PAGE_SIZE, 61]);
  });

  test.each([
    ["query_matters", { colour: "red" }, "colour"],
    ["query_matters", { not: { colour: "red" } }, "colour"],
    ["query_matters", { hearings: { colour: "red" } }, "colour"],
    ["query_matters", { client_id: "" }, "client_id"],
    ["ask", { message: "how many matters", court: "Delhi" }, "court"],
    ["ask", {}, "message"],
  ])("%s with %j is an error that names %s", async (tool, params, cause) => {
    const result = await (await as(USERS.partner)).call(tool, params);
    expect(result).toMatchObject({
      isError: true,
      error: { code: "invalid", message: expect.stringContaining(cause) },
    });
  });
});

describe("ask", () => {
  test("holds a conversation", async () => {
    const mcp = await as(USERS.partner);
    const { kind, conversation_id } = await mcp.call("ask", { message: "how many matters for Sharma?" });
    expect(kind).toBe("clarify");
    const chosen = await mcp.call("ask", { conversation_id, choice_id: "cl-101" });
    expect(chosen.next_message_md).toContain("Sharma & Co has 2 matters.");
    const stranger = await (await as(USERS.senior)).call("ask", { conversation_id, message: "and closed ones?" });
    expect(stranger.error.code).toBe("not_found");
  });

  test("gives a page as a link", async () => {
    const { url } = await (await as(USERS.partner)).call("ask", { message: "open IN-2025-0001" });
    expect(url).toBe(`${app.url}/matters/m-1`);
  });
});

describe("a write", () => {
  const written = async (title) => (await rows(sql`select 1 from tasks where title ilike ${title}`)).length;

  test("is a proposal with a link, and is written only when confirmed there", async () => {
    const mcp = await as(USERS.partner);
    const task = { operation: "add_task", matter_id: "IN-2025-0001", title: "Index the exhibits" };
    const { kind, proposal, url, texts } = await mcp.call("propose_operation", task);
    expect([kind, url]).toEqual(["proposal", `${app.url}/proposals/${proposal.id}`]);
    expect(texts[0]).toContain(url);
    await expect(mcp.call("confirm_proposal", { id: proposal.id })).rejects.toThrow("There is no tool");
    expect(await written(task.title)).toBe(0);
    await mcp.http.post(`/v1/proposals/${proposal.id}/confirm`);
    expect(await written(task.title)).toBe(1);
  });

  test("can be to any record that the role may change", async () => {
    const mcp = await as(USERS.partner);
    const values = { invoice_id: "i-3", amount: "15,000" };
    const { proposal, url, texts } = await mcp.call("propose_changes", {
      changes: [{ action: "add", record: "payments", values }],
    });
    expect([proposal.status, url]).toEqual(["pending", `${app.url}/proposals/${proposal.id}`]);
    expect(texts[0]).toContain("₹15,000");
    expect(await mcp.call("propose_changes", { changes: [{ action: "remove" }] })).toMatchObject({
      isError: true,
    });
    const hers = (await (await as(USERS.associate)).tools()).find(({ name }) => name === "propose_changes");
    expect(hers.description).toContain("hours* (number)");
    expect(hers.description).not.toMatch(/payments:|rate|invoice_id/);
  });

  test("asked for in words cannot be confirmed in words or by a choice", async () => {
    const mcp = await as(USERS.partner);
    const { conversation_id, proposal, url } = await mcp.call("ask", {
      message: "add a task to IN-2025-0001: paginate the brief",
    });
    expect(url).toBe(`${app.url}/proposals/${proposal.id}`);
    for (const reply of [{ choice_id: proposal.id }, { message: "yes" }, { message: "confirm it" }])
      await mcp.call("ask", { conversation_id, ...reply });
    expect((await mcp.http.get(`/v1/proposals/${proposal.id}`)).body.status).toBe("pending");
    expect(await written("paginate the brief")).toBe(0);
  });
});

describe("the endpoint", () => {
  const PING = { jsonrpc: "2.0", id: 1, method: "ping" };
  const accept = "application/json, text/event-stream";
  const failure = (status, code) => ({ status, body: { error: { code, message: expect.any(String) } } });

  test("needs a user's token, at every message", async () => {
    expect(await app.anonymous.post("/mcp", PING)).toMatchObject(failure(401, "unauthenticated"));
    expect(await (await app.asService(1)).post("/mcp", PING)).toMatchObject(failure(401, "unauthenticated"));
    const mcp = await as(USERS.partner);
    await revokeCredential(db(), { secret: mcp.http.token });
    await expect(mcp.tools()).rejects.toThrow("revoked");
  });

  test.each([
    ["text that is not JSON", "{", {}, 400, -32_700],
    ["no body", "", {}, 400, -32_700],
    ["a batch", [PING, PING], {}, 400, -32_600],
    ["what is no message", { jsonrpc: "2.0" }, {}, 400, -32_600],
    ["an unknown version", PING, { "mcp-protocol-version": "1900-01-01" }, 400, -32_000],
    [
      "another origin, before it looks at the token",
      PING,
      { origin: "https://a.example", authorization: "" },
      403,
      -32_000,
    ],
    ["a client that takes no stream", PING, { accept: "application/json" }, 406, -32_000],
    ["another type of body", PING, { "content-type": "text/plain" }, 415, -32_000],
  ])("turns away %s, with a JSON-RPC error that has no id", async (_, message, headers, status, code) => {
    const authorization = `Bearer ${(await app.as(USERS.partner)).token}`;
    const reply = await fetch(`${app.url}/mcp`, {
      method: "POST",
      headers: { accept, authorization, "content-type": "application/json", ...headers },
      body: typeof message === "string" ? message : JSON.stringify(message),
    });
    const error = { code, message: expect.any(String) };
    expect([reply.status, await reply.json()]).toEqual([status, { jsonrpc: "2.0", error }]);
  });

  test("answers a request that it cannot serve under its id, and a notification with nothing", async () => {
    const { send } = await app.as(USERS.partner);
    const post = (message) => send("POST", "/mcp", { ...PING, ...message }, { accept, origin: app.url });
    const error = (code) => ({ status: 200, body: { id: 1, error: { code } } });
    expect(await post({ method: "resources/list" })).toMatchObject(error(-32_601));
    expect(await post({ method: "tools/call", params: { name: "none" } })).toMatchObject(error(-32_602));
    expect(await post({ method: "tools/call", params: { arguments: 7 } })).toMatchObject(error(-32_602));
    for (const method of ["initialize", "tools/list"])
      expect(await post({ method, params: { protocolVersion: 7, cursor: 7 } })).toMatchObject(error(-32_602));
    expect((await post({ id: undefined, method: "notifications/initialized" })).status).toBe(202);
  });

  test.each(["GET", "DELETE"])("has no stream and no session for %s, and checks its origin too", async (method) => {
    expect(await app.anonymous.send(method, "/mcp")).toMatchObject(failure(405, "invalid"));
    expect((await app.anonymous.send(method, "/mcp", undefined, { origin: "https://a.example" })).status).toBe(403);
  });

  test("counts each message as a turn", async () => {
    const { send } = await (await appForTest(db(), { ATLAS_TURNS_PER_MINUTE: "1" })).as(USERS.otherFirm);
    expect((await send("POST", "/mcp", PING, { accept })).status).toBe(200);
    expect(await send("POST", "/mcp", PING, { accept })).toMatchObject(failure(429, "rate_limited"));
  });
});
