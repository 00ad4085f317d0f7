import { expect, test, vi } from "vitest";
import { DownloadFormat } from "../../src/contracts/endpoints/records.ts";
import { MAX_MESSAGE_LENGTH, MAX_NESTING } from "../../src/contracts/limits.ts";
import { ReportFormat, ReportName } from "../../src/contracts/report.ts";
import { MAX_BODY_BYTES } from "../../src/server/input.ts";
import { appForTest } from "../support/app.ts";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";

const db = useDatabase();
const TURNS = "/v1/dock/turns";
const ALL_MATTERS = { query: { record: "matters", filters: [] } };

async function signedIn(env?) {
  const app = await appForTest(db(), env);
  const client = await app.as(USERS.partner);
  const post = (body, init = {}) =>
    fetch(app.url + TURNS, {
      method: "POST",
      body,
      duplex: "half",
      ...init,
      headers: { authorization: `Bearer ${client.token}`, ...init.headers },
    });
  return { app, client, post };
}

const nested = (depth: number) =>
  `{"query":{"record":"matters","filters":${'[{"field":"tasks","where":'.repeat(depth)}[]${"}]".repeat(depth)}}}`;

test.each([
  ["not JSON", "{message:", 400, "not valid JSON"],
  ["empty", "", 400, "Send a message"],
  ["a list", "[]", 400, "expected object"],
  ["a blank message", '{"message":"  "}', 400, "Send a message"],
  ["a number for a message", '{"message":4}', 400, "message:"],
  ["a NUL", '{"message":"a\\u0000"}', 400, "not text"],
  ["a NUL in a query", '{"query":{"record":"a\\u0000","filters":[]}}', 400, "query.record: holds a character"],
  ["half a character", '{"query":{"record":"matters","filters":[{"field":"\\ud800"}]}}', 400, "filters.0.field: holds"],
  ["nested 1,000 deep", nested(1000), 400, `more than ${MAX_NESTING} levels`],
  ["not UTF-8", Buffer.from('{"message":"Soci\xe9t\xe9"}', "latin1"), 400, "not UTF-8"],
  ["a long message", JSON.stringify({ message: "x".repeat(MAX_MESSAGE_LENGTH + 1) }), 400, "longer than"],
  ["a malformed conversation id", '{"message":"hi","conversation_id":"7"}', 400, "conversation_id:"],
  ["an unknown conversation", `{"message":"hi","conversation_id":"${crypto.randomUUID()}"}`, 404, "no such"],
  ["too large", " ".repeat(MAX_BODY_BYTES + 1), 413, "larger than"],
  ["too large, with no length given", new Blob([" ".repeat(MAX_BODY_BYTES + 1)]).stream(), 413, "larger than"],
])("a body that is %s gets its cause", async (_, body, status, cause) => {
  const response = await (await signedIn()).post(body);
  expect(await response.json()).toEqual({
    error: { code: expect.any(String), message: expect.stringContaining(cause) },
  });
  expect(response.status).toBe(status);
});

test("a bad path gets the same shape of error", async () => {
  const { client } = await signedIn();
  const codeAt = async (path) => (await client.get(path)).body.error.code;
  expect(await codeAt("/v1/nothing")).toBe("not_found");
  expect(await codeAt("/v1/dock/conversations/%E0%A4")).toBe("not_found");
  expect(await codeAt("/v1/dock/conversations/%00")).toBe("invalid");
});

test("so do a wrong method and an address that is too long to read", async () => {
  const { client } = await signedIn();
  const wrong = await client.send("PUT", "/v1/dock/conversations/7", {});
  expect([wrong.status, wrong.headers.get("allow"), wrong.body.error.code]).toEqual([405, "GET, DELETE", "invalid"]);
  const long = await client.get(`/v1/records/matters?title=${"a".repeat(17_000)}`);
  expect([long.status, long.body.error.code]).toEqual([431, "too_large"]);
});

test("every report and a list download in each format, whose media type the OpenAPI document names", async () => {
  const { app, client } = await signedIn();
  const { paths } = (await client.get("/openapi.json")).body;
  const sent = {
    "/v1/downloads/{record}/{format}": DownloadFormat.options.map((format) => `/v1/downloads/hearings/${format}`),
    "/v1/reports/{report}/{format}": ReportName.options.flatMap((name) =>
      ReportFormat.options.map(
        (format) => `/v1/reports/${name}/${format}?${name === "bill" ? "invoice_id=i-1" : "client_id=cl-100"}`,
      ),
    ),
  };
  for (const [declared, files] of Object.entries(sent))
    for (const file of files) {
      const response = await fetch(app.url + file, { headers: { authorization: `Bearer ${client.token}` } });
      expect(Object.keys(paths[declared].get.responses[200].content), file).toContain(
        response.headers.get("content-type"),
      );
    }
});

test("a NUL or deep nesting is refused in an address and in a tool's arguments too", async () => {
  const { client } = await signedIn();
  const deep = `${"a.".repeat(1900)}a=1`;
  const problemAt = async (path) => (await client.get(path)).body.error.message;
  for (const list of ["/v1/records/matters", "/v1/downloads/matters/csv"]) {
    expect(await problemAt(`${list}?${deep}`)).toContain("levels deep");
    expect(await problemAt(`${list}?a%00=1`)).toContain("not text");
  }
  expect((await client.ask("how many matters?", { page: `/matters?${deep}` })).status).toBe(200);
  const params = { name: "query_matters", arguments: JSON.parse(nested(1000)) };
  const message = { jsonrpc: "2.0", id: 1, method: "tools/call", params };
  const { body } = await client.send("POST", "/mcp", message, { accept: "application/json, text/event-stream" });
  expect(body.result.structuredContent.error.message).toContain("levels deep");
});

test("a sync drops a NUL from a value, and refuses one elsewhere", async () => {
  const host = await (await signedIn()).app.asService(2);
  const sync = async (batch) => (await host.post("/v1/sync", batch)).status;
  expect(await sync({ upsert: { clients: [{ id: "cl\0-100", city: "How\0rah\ud800" }] } })).toBe(200);
  expect(await sync({ delete: { notes: ["\0"], matter_team: [{ matter_id: "\0", user_id: "\ud800" }] } })).toBe(200);
  expect(await sync({ upsert: { "\0": [] } })).toBe(400);
  expect(await sync({ upsert: { clients: [{ id: "cl-100", "\0": "x" }] } })).toBe(400);
});

test("a conversation belongs to one user, who can reopen and delete it", async () => {
  const { app, client } = await signedIn();
  const { conversation_id } = (await client.post(TURNS, ALL_MATTERS)).body;
  const path = `/v1/dock/conversations/${conversation_id}`;
  for (const other of [await app.as(USERS.admin), await app.as({ firmId: 2, userId: "u-2" })]) {
    expect((await other.get("/v1/dock/conversations")).body).toEqual({ conversations: [], count: 0 });
    const attempts = [other.get(path), other.delete(path), other.ask("and?", { conversation_id })];
    for (const { status } of await Promise.all(attempts)) expect(status).toBe(404);
  }
  expect((await client.get(path)).body.turns[0].reply.tool_results[0].result.count).toBe(10);
  expect((await client.delete(path)).body).toEqual({ deleted: true });
  expect((await client.get(path)).status).toBe(404);
});

const STREAM = { headers: { accept: "text/event-stream" } };
const eventsOf = async (response) =>
  [...(await response.text()).matchAll(/^event: (.+)\ndata: (.+)$/gm)].map(([, name, data]) => [
    name,
    JSON.parse(data),
  ]);

test("a stream gives progress and then the reply, or an error", async () => {
  const { post } = await signedIn();
  expect(await eventsOf(await post('{"message":"how many matters for Acme Corp?"}', STREAM))).toEqual([
    ["progress", { next_message_md: expect.stringContaining("…") }],
    ["reply", expect.objectContaining({ kind: "answer", next_message_md: expect.stringContaining("4 matters") })],
  ]);
  const lost = JSON.stringify({ message: "hi", conversation_id: crypto.randomUUID() });
  expect(await eventsOf(await post(lost, STREAM))).toMatchObject([["error", { error: { code: "not_found" } }]]);
});

test.each([
  ["a request", {}],
  ["a stream", STREAM],
])("the turn is cancelled when %s is abandoned, and that is no fault", async (_, init) => {
  const { app, post } = await signedIn();
  const leaving = new AbortController();
  let wasCancelled = false;
  app.services.broker.takeTurn = (_user, _request, { signal }) =>
    new Promise((_resolve, reject) => {
      signal.addEventListener("abort", () => {
        wasCancelled = true;
        reject(signal.reason);
      });
      leaving.abort();
    });
  await expect(post('{"message":"hi"}', { ...init, signal: leaving.signal }).then(eventsOf)).rejects.toThrow("aborted");
  await vi.waitFor(() => expect(wasCancelled && app.logged.length > 0).toBe(true), 30_000);
  expect(app.logged.join("")).not.toContain("fault");
});

test("a fault shows the caller a reference, and the log its place but not its text", async () => {
  const { app, client } = await signedIn();
  vi.spyOn(console, "error").mockImplementationOnce(() => {});
  app.services.broker.takeTurn = () => Promise.reject(new TypeError("Project Falcon\n    at the takeover"));
  const { status, body } = await client.ask("hi");
  const fault = app.logged.map((line) => JSON.parse(line)).find(({ msg }) => msg === "fault");
  expect([status, body.error.message]).toEqual([500, expect.stringContaining(fault.reference)]);
  expect(fault.err.stack[0]).toContain("requests.db.test.ts");
  expect(JSON.stringify([body, app.logged])).not.toMatch(/Falcon|takeover/);
});

test("the log says who called which route, and holds no question, record or token", async () => {
  const { app, client } = await signedIn();
  await client.ask("how many matters for Acme Corp?", { page: "/clients/cl-100" });
  await client.get("/v1/dock/conversations/Acme?q=Acme");
  expect(JSON.parse(app.logged[0])).toMatchObject({ route: TURNS, status: 200, firm: 1, user: "u-2" });
  expect(app.logged.join("")).not.toMatch(new RegExp(`Acme|cl-100|${client.token.split(".")[2]}`));
});

test("a route cannot act as the database's owner", async () => {
  const { app } = await signedIn();
  await expect(app.services.db.asOwner(async () => {})).rejects.toThrow("may not act as the database's owner");
});

test("only an allowed origin may call from a browser, and never with the session", async () => {
  const { app, client } = await signedIn({ ATLAS_ALLOWED_ORIGINS: "https://a.example, https://B.example/" });
  const preflight = { "access-control-request-method": "POST", "access-control-request-headers": "authorization" };
  const allowed = await app.anonymous.send("OPTIONS", TURNS, undefined, { ...preflight, origin: "https://b.example" });
  expect(allowed.headers.get("access-control-allow-origin")).toBe("https://b.example");
  expect(allowed.headers.get("access-control-allow-headers")).toBe("authorization");
  expect(allowed.headers.has("access-control-allow-credentials")).toBe(false);

  const originShown = async (caller, origin) =>
    (await caller.send("GET", "/v1/me", undefined, { origin })).headers.get("access-control-allow-origin");
  expect(await originShown(app.anonymous, "https://a.example")).toBe("https://a.example");
  expect(await originShown(client, "https://a.example.evil.example")).toBeNull();
});

test("replies and errors alike carry the security headers", async () => {
  const { client } = await signedIn();
  for (const path of ["/v1/me", "/v1/nothing"]) {
    expect(Object.fromEntries((await client.get(path)).headers)).toMatchObject({
      "cache-control": "no-store",
      "x-content-type-options": "nosniff",
      "content-security-policy": expect.stringMatching(/^default-src 'none'.*frame-ancestors 'none'/),
    });
  }
});

test("metrics count turns, for this machine or for the bearer of their token", async () => {
  const { app, client } = await signedIn();
  await client.post(TURNS, ALL_MATTERS);
  const { body } = await app.anonymous.get("/metrics");
  expect(body).toMatch(/^atlas_turns_total\{kind="answer",planner="\w+"\} 1$/m);
  expect(body).toContain(`atlas_http_request_duration_seconds_count{method="POST",route="${TURNS}",status="200"} 1`);
  expect((await app.anonymous.send("GET", "/metrics", undefined, { forwarded: "for=203.0.113.9" })).status).toBe(401);

  const token = "sixteen-characters";
  const guarded = (await appForTest(db(), { ATLAS_METRICS_TOKEN: token })).anonymous;
  expect((await guarded.get("/metrics")).status).toBe(401);
  expect((await guarded.send("GET", "/metrics", undefined, { authorization: `Bearer ${token}` })).status).toBe(200);
});
