import { expect, test } from "vitest";
import { brainFromSettings } from "../../src/brain/from-settings.ts";
import { connectModel } from "../../src/brain/model/provider.ts";
import { BrainSettings, providerOf } from "../../src/brain/settings.ts";
import { readSettings } from "../../src/settings.ts";
import { completion } from "./provider.ts";

const LOCAL = { ATLAS_MODEL_URL: "http://127.0.0.1:9/v1", ATLAS_MODEL: "small" };

/** The request that these settings would send. It goes nowhere. */
async function requestFor(env: Record<string, string>) {
  const provider = providerOf(readSettings(BrainSettings, env));
  if (!provider) throw new Error("These settings give no provider.");
  const requests: Request[] = [];
  const fetch = async (url: string | URL | Request, init?: RequestInit) => {
    requests.push(new Request(url, init));
    return Response.json(completion("{}"));
  };
  await connectModel({ ...provider, fetch })([{ role: "user", content: "json" }], new AbortController().signal);
  const [request] = requests;
  return { url: request?.url, key: request?.headers.get("authorization"), body: await request?.json() };
}

test("an OpenRouter key alone selects DeepSeek, from providers that keep nothing", async () => {
  expect(await requestFor({ OPENROUTER_API_KEY: "or-key" })).toMatchObject({
    url: "https://openrouter.ai/api/v1/chat/completions",
    key: "Bearer or-key",
    body: {
      model: "deepseek/deepseek-v3.2",
      response_format: { type: "json_object" },
      provider: { data_collection: "deny", zdr: true },
    },
  });
});

test("another endpoint gets neither OpenRouter's key nor its options", async () => {
  const { url, key, body } = await requestFor({ ...LOCAL, OPENROUTER_API_KEY: "or-key" });
  expect([url, key]).toEqual(["http://127.0.0.1:9/v1/chat/completions", null]);
  expect(body).not.toHaveProperty("provider");
});

test.each([
  [{ ATLAS_PLANNER: "model" }, /ATLAS_PLANNER=model needs a model/],
  [{ ATLAS_WORDING: "model" }, /ATLAS_WORDING=model needs a model/],
  [{ ATLAS_PLANNER: "gpt" }, /ATLAS_PLANNER/],
  [{ ATLAS_PRIVATE: "maybe" }, /ATLAS_PRIVATE: must be 1 or 0/],
  [{ ATLAS_MODEL_URL: LOCAL.ATLAS_MODEL_URL }, /needs ATLAS_MODEL/],
  [{ ATLAS_MODEL: "small" }, /ATLAS_MODEL_URL is not set/],
  [{ ...LOCAL, ATLAS_MODEL_URL: "localhost:8080" }, /ATLAS_MODEL_URL: must be an http/],
  [{ ...LOCAL, ATLAS_MODEL_KEY: "two\nlines" }, /^ATLAS_MODEL_KEY: must hold no space or unusual character$/],
  [{ ATLAS_BRAIN_URL: "http://127.0.0.1:9" }, /ATLAS_BRAIN_SECRET/],
])("%j is rejected at the start, by name", (env, message) => {
  expect(() => brainFromSettings(env)).toThrow(message);
});
