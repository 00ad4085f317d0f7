import sql, { raw } from "sql-template-tag";
import { afterAll, beforeAll } from "vitest";
import { toolIntent } from "../../src/contracts/tools.ts";
import type { Identity } from "../../src/store/database.ts";
import { startApp, type TestApp } from "../support/app.ts";
import type { TestDatabase } from "../support/database.ts";

/** A server on the suite's database, and short ways to write through it and to look behind it. */
export function useWrites(db: () => TestDatabase) {
  let app: TestApp;
  beforeAll(async () => {
    app = await startApp(db());
  });
  afterAll(() => app?.close());

  const form = async (user: Identity, operation: object) => (await app.as(user)).post("/v1/proposals", operation);
  const act = async (user: Identity, id: string, step: string) =>
    (await app.as(user)).post(`/v1/proposals/${id}/${step}`);
  const propose = async (user: Identity, operation: object) => {
    const { status, body } = await form(user, operation);
    if (status !== 200) throw new Error(body.error.message);
    return body;
  };
  return {
    app: () => app,
    form,
    act,
    propose,
    write: async (user: Identity, operation: object) => {
      const { status, body } = await act(user, (await propose(user, operation)).id, "confirm");
      if (status !== 200) throw new Error(body.error.message);
      return body;
    },
    tool: (user: Identity, params: Record<string, unknown>, name = "propose_operation") =>
      app.services.broker.callTool(user, toolIntent(name, params)),
    /** As the owner, past every policy. */
    query: (text: string) => db().asOwner((tx) => tx.rows<Record<string, unknown>>(sql`${raw(text)}`)),
  };
}
