import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { Database } from "../../src/store/database.ts";
import { postgresDriver } from "../../src/store/postgres.ts";
import { startApp, type TestApp } from "../support/app.ts";
import { POSTGRES_URL, useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { relayTo } from "../support/relay.ts";

describe.skipIf(!POSTGRES_URL)("round trips to PostgreSQL, from the token to the commit", () => {
  const db = useDatabase({ kind: "server" });
  let relay: Awaited<ReturnType<typeof relayTo>>;
  let relayed: Database;
  let app: TestApp;
  beforeAll(async () => {
    relay = await relayTo((db().store as { url: string }).url);
    relayed = new Database(postgresDriver(relay.url));
    app = await startApp(relayed);
  });
  afterAll(async () => {
    await app.close();
    await relayed.close();
    relay.close();
  });

  test.each([
    ["how many matters for Acme Corp?", "answer"],
    ["matters for Sharma", "clarify"],
    ["open matters", "answer"],
    ["how many matters do I have?", "answer"],
    ["unpaid invoices", "answer"],
    ["dues by client", "answer"],
    ["who is the responsible lawyer on IN-2025-0001?", "answer"],
    ["how many matters for this client?", "answer", "/clients/cl-100"],
  ])("%s takes at most five", async (message, kind, page = undefined) => {
    const partner = await app.as(USERS.partner);
    const ask = async () => expect((await partner.ask(message, { page })).body.kind).toBe(kind);
    expect(await relay.roundTripsOf(ask)).toBeLessThanOrEqual(5);
  });

  test("a follow-up takes no more than a first question", async () => {
    const partner = await app.as(USERS.partner);
    const { conversation_id } = (await partner.ask("how many closed matters for Acme Corp?")).body;
    const ask = async () => expect((await partner.ask("and open ones?", { conversation_id })).body.kind).toBe("answer");
    expect(await relay.roundTripsOf(ask)).toBeLessThanOrEqual(5);
  });
});
