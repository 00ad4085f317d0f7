import { once } from "node:events";
import { existsSync } from "node:fs";
import { request } from "node:http";
import { connect } from "node:net";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { storeFiles } from "../../src/store/embedded/layout.ts";
import { httpClient } from "../support/app.ts";
import { startAtlas } from "../support/cli.ts";
import { runCommand } from "../support/command.ts";
import { createTestStore, type TestStore } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";

let embedded: TestStore;
beforeAll(async () => {
  embedded = await createTestStore({ kind: "embedded", fixture: true });
});
afterAll(() => embedded.remove());

/** The token is made by a second process, beside the running server. */
async function serve() {
  const server = await startAtlas(["serve", "--port", "0", ...embedded.flags]);
  onTestFinished(() => server.stop("SIGKILL"));
  const { stdout } = await runCommand(["token", "--user", USERS.partner.email, ...embedded.flags]);
  return { ...server, token: stdout.trim() };
}

test("a killed server leaves no lock, and loses nothing that it acknowledged", async () => {
  const killed = await serve();
  const { conversation_id } = (await httpClient(killed.url, killed.token).ask("hello")).body;
  await killed.stop("SIGKILL");

  const { url } = await serve();
  expect((await httpClient(url, killed.token).get(`/v1/dock/conversations/${conversation_id}`)).body.title).toBe(
    "hello",
  );
});

test("SIGTERM lets a request finish, takes no new one, and ends though a connection is idle", async () => {
  const { url, token, output, stop } = await serve();
  const idle = connect(Number(new URL(url).port), "127.0.0.1").on("error", () => {});
  const headers = { authorization: `Bearer ${token}`, expect: "100-continue" };
  const underWay = request(`${url}/v1/dock/turns`, { method: "POST", headers });
  await once(underWay, "continue");

  const ended = stop("SIGTERM");
  await vi.waitUntil(() => output.stderr.includes("draining"), 30_000);
  await expect(fetch(`${url}/readyz`)).rejects.toThrow("fetch failed");
  const [response] = await once(underWay.end('{"message":"hello"}'), "response");
  expect(JSON.parse(`${await response.toArray()}`)).toHaveProperty("turn_id");

  expect((await ended).code).toBe(0);
  expect(existsSync(storeFiles(embedded.store.directory).holder)).toBe(false);
  idle.destroy();
});
