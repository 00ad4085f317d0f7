import { onTestFinished } from "vitest";
import { issueCredential } from "../../src/access/auth/credentials.ts";
import { createLog } from "../../src/log.ts";
import { listen } from "../../src/server/listen.ts";
import { createServices, type Services } from "../../src/server/services.ts";
import { type Environment, readSettings, Settings } from "../../src/settings.ts";
import type { Database, Identity } from "../../src/store/database.ts";
import { NOW } from "./fixture.ts";

/** Calls a server. A body is sent as JSON, and a reply's is parsed when it is JSON. */
export function httpClient(url: string, token?: string, shared: Record<string, string> = {}) {
  async function send(method: string, path: string, body?: unknown, headers: Record<string, string> = {}) {
    const response = await fetch(url + path, {
      method,
      redirect: "manual",
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body !== undefined && { "content-type": "application/json" }),
        ...shared,
        ...headers,
      },
      body: JSON.stringify(body),
    });
    const text = await response.text();
    const isJson = response.headers.get("content-type")?.includes("json");
    return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
  }
  return {
    token,
    send,
    get: (path: string) => send("GET", path),
    post: (path: string, body: unknown = {}) => send("POST", path, body),
    delete: (path: string) => send("DELETE", path),
    ask: (message: string, more = {}) => send("POST", "/v1/dock/turns", { message, ...more }),
  };
}

/** The real server, in this process, on a free port, with "today" fixed. Closing it leaves `db` open. */
export async function startApp(db: Database, variables: Environment = {}, overrides: Partial<Services> = {}) {
  const env = { ATLAS_NOW: NOW, ATLAS_PORT: "0", ATLAS_TURNS_PER_MINUTE: "100000", ...variables };
  const logged: string[] = [];
  const log = createLog("info", {
    write(line) {
      logged.push(line);
      if (line.includes('"level":"error"')) console.error(line);
    },
  });
  const services = { ...createServices(db, readSettings(Settings, env), env, log), ...overrides };
  const { url, close } = await listen(services);
  return {
    url,
    close,
    services,
    logged,
    anonymous: httpClient(url),
    as: async (user: Identity) => httpClient(url, (await issueCredential(db, "token", user)).secret),
    asService: async (firmId: number) => httpClient(url, (await issueCredential(db, "service", { firmId })).secret),
  };
}
export type TestApp = Awaited<ReturnType<typeof startApp>>;

/** An app that closes when the test ends. */
export async function appForTest(...args: Parameters<typeof startApp>) {
  const app = await startApp(...args);
  onTestFinished(app.close);
  return app;
}
