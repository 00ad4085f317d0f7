import sql, { raw } from "sql-template-tag";
import { afterAll, beforeAll } from "vitest";
import type { OwnFieldType, OwnSchema } from "../../src/contracts/own.ts";
import { toolIntent } from "../../src/contracts/tools.ts";
import type { Identity } from "../../src/store/database.ts";
import { saveOwnSchema } from "../../src/store/own-schema.ts";
import { startApp, type TestApp } from "../support/app.ts";
import type { TestDatabase } from "../support/database.ts";

export const adding = (record: string, values: object) => ({ operation: "add_record", record, values });
export const correcting = (record: string, id: string, values: object) => ({
  operation: "correct_record",
  record,
  id,
  values,
});
export const removing = (record: string, id: string) => ({ operation: "remove_record", record, id });

const own = { words: [], headings: [], hidden: false };
const field = (record: string, label: string, type: OwnFieldType) => ({
  ...own,
  record,
  label,
  type,
  name: `own_${label.toLowerCase()}`,
  guarded: type === "money",
});

/** One field of each kind on matters, and a type of the firm's own under matters and under clients. */
export const OWN: OwnSchema = {
  types: [
    { ...own, name: "own_copies", label: "Certified copies", singular: "Certified copy", parent: "matters" },
    { ...own, name: "own_retainers", label: "Retainers", singular: "Retainer", parent: "clients" },
  ],
  fields: [
    field("matters", "Almirah", "text"),
    field("matters", "Zone", "category"),
    field("matters", "Volumes", "number"),
    field("matters", "Claim", "money"),
    field("matters", "Review", "date"),
    field("matters", "Insured", "yes_no"),
    field("matters", "Junior", "colleague"),
    field("own_copies", "Paper", "text"),
    field("own_copies", "Applied", "date"),
    field("own_copies", "Fee", "money"),
    field("own_retainers", "Scope", "text"),
  ],
};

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
  const write = async (user: Identity, operation: object) => {
    const { status, body } = await act(user, (await propose(user, operation)).id, "confirm");
    if (status !== 200) throw new Error(body.error.message);
    return body;
  };
  const get = async (user: Identity, path: string) => (await app.as(user)).get(path);
  return {
    app: () => app,
    get,
    /** Gives the new record's id. */
    add: async (user: Identity, record: string, values: object): Promise<string> =>
      (await write(user, adding(record, values))).changes[0].id,
    stored: async (user: Identity, record: string, id: string) =>
      (await get(user, `/v1/records/${record}/${id}/values`)).body.values,
    history: async (user: Identity, record: string, id: string) =>
      (await get(user, `/v1/records/${record}/${id}/history`)).body.entries,
    declare: (own: OwnSchema) => db().asLoader(1, (tx) => saveOwnSchema(tx, own)),
    form,
    act,
    propose,
    write,
    tool: (user: Identity, params: Record<string, unknown>, name = "propose_operation") =>
      app.services.broker.callTool(user, toolIntent(name, params)),
    /** As the owner, past every policy. */
    query: (text: string) => db().asOwner((tx) => tx.rows<Record<string, unknown>>(sql`${raw(text)}`)),
  };
}
