import { expect, test } from "vitest";
import { connectModel } from "../../src/brain/model/provider.ts";
import { BrainSettings, providerOf } from "../../src/brain/settings.ts";
import { readSettings } from "../../src/settings.ts";
import { completion, http, type Line, type Received, useProvider } from "./provider.ts";

const provider = useProvider();

function connect(env = {}) {
  const settings = providerOf(readSettings(BrainSettings, { ...provider.env(), ...env }));
  if (!settings) throw new Error("These settings give no provider.");
  const model = connectModel(settings);
  return () => model([{ role: "user", content: "json" }], new AbortController().signal);
}

const failing = (status: number, message: string, more = {}): Line => http(status, { error: { message, ...more } });

/** OpenAI's reasoning models object to one parameter at a time. */
const reasoning: Line = ({ body }: Received, response) => {
  const message =
    "max_tokens" in body
      ? "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead."
      : "Unsupported value: 'temperature' does not support 0 with this model. Only the default (1) value is supported.";
  if (!("max_tokens" in body || "temperature" in body)) return "{}";
  response.writeHead(400).end(JSON.stringify({ error: { message, type: "invalid_request_error" } }));
};

test("a reasoning model answers, even two calls at once, and is asked rightly from then on", async () => {
  provider.says(reasoning);
  const ask = connect();
  expect(await Promise.all([ask(), ask()])).toMatchObject([{ text: "{}" }, { text: "{}" }]);
  provider.requests.length = 0;
  await ask();
  expect(provider.requests).toMatchObject([
    { body: { max_completion_tokens: 16_000, response_format: { type: "json_object" } } },
  ]);
});

test("what a model rejects uses up none of the tries for a passing fault", async () => {
  const busy = http(503, {}, { "retry-after": "0" });
  provider.says(reasoning, reasoning, busy, busy, reasoning);
  expect((await connect()()).text).toBe("{}");
});

test("the output cap is a setting, under either name", async () => {
  provider.says("{}", reasoning);
  await connect()();
  await connect({ ATLAS_MODEL_OUTPUT_TOKENS: "500" })();
  expect(provider.requests.map(({ body }) => [body.max_tokens, body.max_completion_tokens, body.temperature])).toEqual([
    [2000, undefined, 0],
    [500, undefined, 0],
    [undefined, 500, 0],
    [undefined, 500, undefined],
  ]);
});

const [QUOTA, TOO_LONG, POLICY] = ["out of credit or quota", "too long for the model's context", "that keeps no data"];

test.each<[string, string, Line]>([
  ["OpenAI", QUOTA, failing(429, "You exceeded your current quota", { type: "insufficient_quota" })],
  ["OpenAI", QUOTA, failing(429, "Limit reached", { code: "project_spend_limit_exceeded" })],
  ["Anthropic", QUOTA, failing(400, "Your credit balance is too low to access the Anthropic API.")],
  ["OpenAI", TOO_LONG, failing(400, "Input tokens exceed the limit.", { code: "context_length_exceeded" })],
  ["OpenRouter", TOO_LONG, failing(200, "This endpoint's maximum context length is 4096 tokens.", { code: 400 })],
  ["Anthropic", TOO_LONG, failing(400, "prompt is too long: 9000 tokens > 8000 maximum")],
  ["llama.cpp", TOO_LONG, failing(400, "request (8293 tokens) exceeds the available context size (8192 tokens)")],
  [
    "vLLM",
    TOO_LONG,
    failing(400, "'max_tokens' or 'max_completion_tokens' is too large. This model's maximum context length is 4096"),
  ],
  ["a proxy", TOO_LONG, http(413, "<html>")],
  ["OpenRouter", POLICY, failing(404, "No endpoints found matching your data policy (Zero data retention).")],
  ["OpenRouter", POLICY, failing(404, "No endpoints available matching your guardrail restrictions and data policy.")],
  ["OpenRouter", "no such model", failing(404, "No endpoints found for acme/none.")],
  ["OpenAI", "more than the model allows", failing(400, "max_tokens is too large: 50000.")],
  ["OpenAI", "used all of ATLAS_MODEL_OUTPUT_TOKENS", http(200, completion("", "length"))],
])("%s: “%s” is named, and not retried", async (_, cause, line) => {
  provider.says(line);
  await expect(connect()()).rejects.toThrow(cause);
  expect(provider.requests).toHaveLength(1);
});

test("a minute's limit is retried, even where it is called a quota", async () => {
  const error = { code: 429, message: "You exceeded your current quota", status: "RESOURCE_EXHAUSTED" };
  provider.says(http(429, [{ error }], { "retry-after": "0" }), "{}");
  expect((await connect()()).text).toBe("{}");
});
