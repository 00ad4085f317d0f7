import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, readFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { join } from "node:path";
import { Ajv } from "ajv";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { GUARDED_LAW } from "../../src/assemble.ts";
import { remoteBrain, TURN_PATH } from "../../src/brain/remote.ts";
import { createBroker } from "../../src/broker/broker.ts";
import { Context } from "../../src/contracts/context.ts";
import { jsonSchemas } from "../../src/contracts/json-schemas.ts";
import { packagePath } from "../../src/package-path.ts";
import { httpClient } from "../support/app.ts";
import { atlas, startAtlas } from "../support/cli.ts";
import { NOW, TODAY, USERS } from "../support/fixture.ts";
import { scratchFolder } from "../support/scratch.ts";
import { call, hang, http, useAtlasWithModel } from "./provider.ts";

const { db, provider, app, ask } = useAtlasWithModel({});
const secret = "a-secret-of-enough-length";
const ACME = "how many matters for Acme Corp?";
const context = Context.parse({ message: ACME, today: TODAY, granted_permissions: ["matters:read"] });
const committed = (name: string) => JSON.parse(readFileSync(packagePath("schemas", name), "utf8"));

let brain: Awaited<ReturnType<typeof startAtlas>>;
const reach = () => ({ ATLAS_BRAIN_URL: brain.url, ATLAS_BRAIN_SECRET: secret });
beforeAll(async () => {
  const env = { ...provider.env(), ATLAS_PLANNER: "model", ATLAS_BRAIN_SECRET: secret, ATLAS_MODEL_SECONDS: "3600" };
  brain = await startAtlas(["brain", "--port", "0"], { env });
});
afterAll(async () => expect((await brain.stop()).code).toBe(0));

describe("atlas brain", () => {
  test("plans for a server that reaches it", async () => {
    provider.says(call("query_matters", { client_id: "Acme Corp", measure: "count" }));
    expect(await ask(ACME, { env: reach() })).toMatchObject({
      next_message_md: expect.stringContaining("Acme Corp has 4 matters."),
      planner: "model",
    });
  });

  test("answers only those with the secret, and names what is wrong with a context", async () => {
    expect((await httpClient(brain.url).get("/healthz")).status).toBe(200);
    expect((await httpClient(brain.url).post(TURN_PATH, context)).status).toBe(401);
    expect((await httpClient(brain.url, `${secret}x`).post(TURN_PATH, context)).status).toBe(401);
    expect((await httpClient(brain.url, secret).get("/")).status).toBe(404);
    const { status, body } = await httpClient(brain.url, secret).post(TURN_PATH, { ...context, today: "soon" });
    expect([status, body.error.message]).toEqual([400, expect.stringContaining("today")]);
    expect(provider.requests).toHaveLength(0);
  });

  test.each([
    [{ ATLAS_BRAIN_SECRET: "another-secret-entirely" }, "different ATLAS_BRAIN_SECRET"],
    [{ ATLAS_PRIVATE: "1" }, "ATLAS_PRIVATE is set here but not for the brain"],
  ])("with %j on the server alone, nothing is sent and the log says why", async (env, cause) => {
    const running = await app({ ...reach(), ...env });
    const { status, body } = await (await running.as(USERS.partner)).ask(ACME);
    expect([status, body.error.message]).toEqual([503, expect.stringContaining("cannot reach its brain")]);
    expect(running.logged.join("")).toContain(cause);
    expect(provider.requests).toHaveLength(0);
  });

  test("cancels the model's call when the broker hangs up", async () => {
    provider.says(hang);
    const broker = new AbortController();
    const turn = remoteBrain({ url: brain.url, secret, seconds: 3600 })(context, broker.signal);
    await vi.waitUntil(() => provider.requests.length, 60_000);
    broker.abort();
    await expect(turn).rejects.toThrow(/abort/i);
    expect(await provider.requests[0]?.abandoned).toBe(true);
  });

  test("will not start without a secret", async () => {
    expect(await atlas(["brain"])).toMatchObject({ code: 2, stderr: expect.stringContaining("ATLAS_BRAIN_SECRET") });
  });
});

test.each([
  ["drops the connection", (_: unknown, response: ServerResponse) => void response.destroy()],
  ["sends something else", http(200, { answer: "Acme Corp has 9 matters." })],
])("a brain that %s is reported as unavailable", async (_, line) => {
  provider.says(line);
  const turn = remoteBrain({ url: provider.env().ATLAS_MODEL_URL, secret, seconds: 60 })(context);
  await expect(turn).rejects.toMatchObject({ code: "unavailable" });
});

test("the bundle runs alone in an empty folder, and holds no database code", async () => {
  const folder = scratchFolder();
  copyFileSync(packagePath("dist/brain.mjs"), join(folder.path, "brain.mjs"));
  expect(readFileSync(join(folder.path, "brain.mjs"), "utf8")).not.toMatch(/pglite|set_config|search_ids/i);

  const env = { ...provider.env(), ATLAS_PLANNER: "model", ATLAS_BRAIN_SECRET: secret, ATLAS_BRAIN_PORT: "0" };
  const child = spawn(process.execPath, ["brain.mjs"], { cwd: folder.path, env, stdio: ["ignore", "pipe", "inherit"] });
  try {
    const url = String(await once(child.stdout, "data")).match(/http\S+/)?.[0] ?? "";
    provider.says(call("query_matters", { client_id: "Acme Corp" }));
    const turn = await remoteBrain({ url, secret, seconds: 60 })(context);
    expect(turn.tool_intents).toEqual([{ name: "query_matters", plane: "server", params: { client_id: "Acme Corp" } }]);
  } finally {
    child.kill();
    folder.remove();
  }
});

describe("the committed schemas", () => {
  test.each(Object.entries(jsonSchemas()))("%s is what the code declares (npm run schemas)", (name, schema) => {
    expect(committed(name)).toEqual(schema);
  });

  test("describe all that the broker sends and the built brain returns", async () => {
    const ajv = new Ajv({ validateFormats: false });
    const check = (name: string, sent: unknown) => {
      const schema = { ...committed(name), additionalProperties: false };
      expect(ajv.validate(schema, JSON.parse(JSON.stringify(sent))) || ajv.errorsText()).toBe(true);
    };
    const actions = new Set<string>();
    const broker = createBroker({
      practice: GUARDED_LAW,
      db: db(),
      now: () => new Date(NOW),
      async brain(sent) {
        check("context.json", sent);
        const { body } = await httpClient(brain.url, secret).post(TURN_PATH, sent);
        check("turn.json", body);
        actions.add(body.plan.action);
        return body;
      },
    });
    provider.says(
      call("global_search", { query: "Sharma" }),
      call("query_matters", { client_id: "Sharma" }),
      call("query_matters", { client_id: "cl-101" }),
      { route_key: "clients" },
      { orient: "page" },
      { refuse: "out_of_scope" },
    );
    let conversation_id: string | undefined;
    for (const message of [
      "how many matters for Sharma?",
      "the Mumbai one",
      "show my clients",
      "what is this page?",
      "sing",
    ])
      ({ conversation_id } = await broker.takeTurn(USERS.partner, {
        message,
        conversation_id,
        page: "/clients/cl-100",
      }));
    expect([...actions].sort()).toEqual(["answer", "ask", "fetch", "navigate", "orient", "refuse"]);
  });
});
