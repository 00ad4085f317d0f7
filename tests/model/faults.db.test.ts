import { describe, expect, test, vi } from "vitest";
import { useQuickPauses } from "../support/built-ins.ts";
import { USERS } from "../support/fixture.ts";
import { call, completion, hang, http, KEY, type Line, type Received, useAtlasWithModel } from "./provider.ts";

useQuickPauses();
const { provider, app, ask } = useAtlasWithModel();
const ACME = "how many matters for Acme Corp?";
const params = { client_id: "Acme Corp", measure: "count" };
const good = call("query_matters", params);
const json = JSON.stringify(good);
const ANSWER = "Acme Corp has 4 matters.";
const NOW = { "retry-after": "0" };

describe("a reply is read at the first try", () => {
  test.each<[string, Line]>([
    ["in a code fence", `Here it is:\n\`\`\`json\n${json}\n\`\`\`\nAnything else {at all}?`],
    ["after reasoning that holds a draft", `<think>Maybe {"tool_name": "query_tasks"}? No.</think>${json}`],
    ["after prose with a stray brace and quote", `A 5" file { hmm. ${json}`],
    ["with braces inside its strings", { ...good, next_message_md: 'A } and a \\" {' }],
    ["with tool_params as a string", call("query_matters", JSON.stringify(params))],
    ["with a list as a string", call("query_matters", { ...params, client_id: '["Acme Corp"]' })],
    ["with empty strings for absent fields", call("query_matters", { ...params, court: "" }, { route_key: "" })],
    [
      "with “null” for them",
      call("query_matters", { ...params, status: "null" }, { route_key: "null", cited: "null" }),
    ],
    ["with a comma too many", json.replace(/\}$/, ",}")],
    ["with other names for its fields", { name: "matters", arguments: params }],
    ["with its conditions wrapped", call("query_matters", { filters: { client_id: "Acme Corp" }, measure: "Count" })],
    ["as a list of one call", { calls: [good] }],
    ["with nulls and empty lists", call("query_matters", { ...params, opened_on: { gte: null }, show: [] })],
  ])("%s", async (_, line) => {
    provider.says(line);
    expect((await ask(ACME)).next_message_md).toContain(ANSWER);
    expect(provider.requests).toHaveLength(1);
  });

  test("with bounds and an order as other APIs write them", async () => {
    provider.says(call("query_invoices", { amount: { $gt: 60_000 }, sort: { field: "amount", direction: "DESC" } }));
    const { tool_results } = await ask("invoices above 60000, largest first");
    expect(tool_results[0].result.query).toMatchObject({
      filters: [{ field: "amount", range: { gt: "60000" } }],
      sort: { field: "amount", direction: "desc" },
    });
    expect(provider.requests).toHaveLength(1);
  });

  test("with a category in another spelling", async () => {
    provider.says(call("query_matters", { court: "delhi high court" }));
    expect((await ask("how many matters in delhi high court?")).tool_results[0].result.count).toBe(3);
  });
});

describe("an empty client_id", () => {
  test.each([[""], [" "], ["null"], [null], [[]], [[""]]])("(%j) does not become the whole firm", async (client_id) => {
    provider.says(call("query_matters", { client_id }));
    expect(await ask(ACME)).toMatchObject({ kind: "refuse", tool_results: [] });
  });

  test("does not widen a follow-up", async () => {
    provider.says(good, call("query_matters", { client_id: "", status: "closed" }));
    const { conversation_id } = await ask(ACME);
    expect((await ask("how many of those are closed?", { conversation_id })).kind).toBe("refuse");
  });

  test("is absent when the question names nobody", async () => {
    provider.says(call("query_matters", { client_id: "" }));
    expect((await ask("how many matters do we have?")).tool_results[0].result.count).toBe(10);
  });
});

const failure = (code: number) => ({ error: { code, message: `Refused ${KEY} for Acme Corp` } });
const PASSING: [string, Line, string][] = [
  ["a reply cut off", http(200, completion(json.slice(0, -9), "length")), "cut off"],
  ["a blank reply", "   ", "no JSON object"],
  ["a null reply", http(200, completion(null)), "no JSON object"],
  ["200 with an error body", http(200, failure(502), NOW), '"status":502'],
  ["200 with no choices", http(200, { choices: [] }), "holds no completion"],
  ["200 with a page of HTML", http(200, "<html>"), "holds no completion"],
  ["an error while replying", http(200, completion("{", "error")), "failed while replying"],
  ["429", http(429, failure(429), NOW), "limiting the rate"],
  ["503", http(503, "upstream down", NOW), '"status":503'],
  ["a dropped connection", (_, response) => void response.destroy(), "cannot be reached"],
];
const LASTING: [string, Line, string][] = [
  ["401", http(401, failure(401)), "rejected the key"],
  ["402", http(402, failure(402)), "out of credit"],
  ["200 with a 402 in its body", http(200, failure(402)), "out of credit"],
  ["429 with a long Retry-After", http(429, failure(429), { "retry-after": "120" }), "limiting the rate"],
];

async function expectPlainMessage(cause: string, env = {}) {
  const { logged } = await app(env);
  logged.length = 0;
  const reply = await ask(ACME, { env });
  expect(reply).toMatchObject({ kind: "refuse", tool_results: [] });
  expect(reply.next_message_md).toMatch(/Please try/);
  expect(logged.join("")).toContain(cause);
  expect(logged.join("")).not.toMatch(new RegExp(`${KEY}|Acme`));
}

describe.each(PASSING)("%s", (_, line, cause) => {
  test("once, is retried to the right answer", async () => {
    provider.says(line, good);
    expect((await ask(ACME)).next_message_md).toContain(ANSWER);
  });

  test("for ever, ends in a plain message, and the log names the cause", async () => {
    provider.says(line);
    await expectPlainMessage(cause);
    expect(provider.requests).toHaveLength(3);
  });
});

test.each(LASTING)("%s is not retried, and the log names the cause", async (_, line, cause) => {
  provider.says(line);
  await expectPlainMessage(cause);
  expect(provider.requests).toHaveLength(1);
});

test("Retry-After is waited out", async () => {
  // The deadline falls inside the wait, so a second request could only be an early one.
  provider.says(http(429, failure(429), { "retry-after": "9" }), good);
  await expectPlainMessage("no reply within 2 s", { ATLAS_MODEL_SECONDS: "2" });
  expect(provider.requests).toHaveLength(1);
});

test("a server with no JSON mode is asked without it", async () => {
  provider.says(http(400, failure(400)), good);
  expect((await ask(ACME)).next_message_md).toContain(ANSWER);
  expect(provider.requests.map(({ body }) => "response_format" in body)).toEqual([true, false]);
});

test("a hang ends at the deadline, and the call is cancelled", async () => {
  provider.says(hang);
  await expectPlainMessage("no reply within 2 s", { ATLAS_MODEL_SECONDS: "2" });
  expect(await provider.requests[0]?.abandoned).toBe(true);
});

test("a client that disconnects cancels the call", async () => {
  provider.says(hang);
  const running = await app({ ATLAS_MODEL_SECONDS: "3600" });
  const client = new AbortController();
  const turn = fetch(`${running.url}/v1/dock/turns`, {
    method: "POST",
    headers: { authorization: `Bearer ${(await running.as(USERS.partner)).token}`, "content-type": "application/json" },
    body: JSON.stringify({ message: ACME }),
    signal: client.signal,
  });
  await vi.waitUntil(() => provider.requests.length, 60_000);
  client.abort();
  await expect(turn).rejects.toThrow();
  expect(await provider.requests[0]?.abandoned).toBe(true);
});

describe("the same call for ever", () => {
  test("is run once and answered from", async () => {
    provider.says({ ...good, is_step: true });
    const reply = await ask(ACME);
    expect(reply.next_message_md).toContain(ANSWER);
    expect(reply.tool_results).toHaveLength(1);
  });

  test("with a difference each time, stops after four reads", async () => {
    provider.says((_: Received) =>
      call("query_matters", { ...params, limit: provider.requests.length }, { is_step: true }),
    );
    expect((await ask(ACME)).tool_results.length).toBeLessThanOrEqual(4);
    expect(provider.requests).toHaveLength(7);
  });
});

test("an answer survives a model that fails to word it", async () => {
  provider.says(good, http(401, failure(401)));
  expect((await ask(ACME, { env: { ATLAS_WORDING: "model" } })).next_message_md).toContain(ANSWER);
});
