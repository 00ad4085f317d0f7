import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, beforeEach } from "vitest";
import { startApp, type TestApp } from "../support/app.ts";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";

export const KEY = "sk-test-0123456789";

export interface Received {
  body: { messages: { role: string; content: string }[] } & Record<string, unknown>;
  prompt: string;
  authorization?: string;
  /** Settles when the exchange ends, with whether Atlas hung up before the reply was sent. */
  abandoned: Promise<boolean>;
}

/** A reply's object, its raw text, or a function that gives either or writes the response itself. */
export type Line = object | string | ((request: Received, response: ServerResponse) => unknown);

export const call = (tool_name: string, tool_params: unknown, more = {}) => ({
  next_message_md: "Checking.",
  route_key: null,
  tool_name,
  tool_params,
  ...more,
});
export const prose = (next_message_md: string) => ({
  next_message_md,
  route_key: null,
  tool_name: null,
  tool_params: null,
});

export const completion = (content: string | null, finish_reason = "stop") => ({
  choices: [{ message: { role: "assistant", content }, finish_reason }],
  usage: { prompt_tokens: 100, completion_tokens: 10 },
});

export const http =
  (status: number, body: unknown, headers = {}): Line =>
  (_: Received, response: ServerResponse) => {
    response.writeHead(status, { "content-type": "application/json", ...headers });
    response.end(typeof body === "string" ? body : JSON.stringify(body));
  };
export const hang: Line = () => undefined;

/** An OpenAI-compatible server on loopback that says its lines in order, and the last one for ever. */
export function useProvider() {
  let lines: Line[] = [];
  const requests: Received[] = [];
  const server = createServer(async (request, response) => {
    const abandoned = once(response, "close").then(() => !response.writableEnded);
    const body: Received["body"] = JSON.parse(await text(request));
    const prompt = (body.messages ?? []).map(({ content }) => content).join("\n");
    const received = { body, prompt, authorization: request.headers.authorization, abandoned };
    requests.push(received);
    const line = lines.length > 1 ? lines.shift() : lines[0];
    const said = typeof line === "function" ? line(received, response) : line;
    if (said === undefined) return;
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify(completion(typeof said === "string" ? said : JSON.stringify(said))));
  });
  beforeAll(async () => void (await once(server.listen(0, "127.0.0.1"), "listening")));
  beforeEach(() => void requests.splice(0));
  afterAll(() => server.close().closeAllConnections());
  return {
    requests,
    says(...script: Line[]) {
      lines = script;
    },
    env: () => ({
      ATLAS_MODEL_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
      ATLAS_MODEL: "scripted",
      ATLAS_MODEL_KEY: KEY,
    }),
  };
}

/** The real server and database, with a scripted provider. Each set of variables gets one server. */
export function useAtlasWithModel(shared: Record<string, string> = { ATLAS_PLANNER: "model" }) {
  const db = useDatabase();
  const provider = useProvider();
  const apps = new Map<string, TestApp>();
  afterAll(() => Promise.all([...apps.values()].map((running) => running.close())));

  async function app(env: Record<string, string> = {}) {
    const running = apps.get(JSON.stringify(env)) ?? (await startApp(db(), { ...provider.env(), ...shared, ...env }));
    apps.set(JSON.stringify(env), running);
    return running;
  }
  async function ask(message: string | null, { as = USERS.partner, env = {}, ...more }: Asking = {}) {
    const { status, body } = await (await (await app(env)).as(as)).post("/v1/dock/turns", { message, ...more });
    if (status !== 200) throw new Error(`The turn failed with ${status}: ${JSON.stringify(body)}`);
    return body;
  }
  return { db, provider, app, ask };
}

interface Asking {
  as?: typeof USERS.partner;
  env?: Record<string, string>;
  conversation_id?: string;
  choice_id?: string;
  page?: string;
}
