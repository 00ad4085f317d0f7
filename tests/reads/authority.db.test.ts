import { expect, test } from "vitest";
import { toolIntent } from "../../src/contracts/tools.ts";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { brokerOn, converse, insertRows, parserBrain, shownText } from "./support.ts";

const db = useDatabase();

test.each(["unpaid invoices", "clients with an overdue invoice"])(
  "a brain that grants itself billing gets no %s",
  async (message) => {
    const forging = (context) =>
      parserBrain(Object.assign(context, { granted_permissions: [...context.granted_permissions, "billing:read"] }));
    const { takeTurn } = brokerOn(db(), forging);
    expect((await takeTurn(USERS.partner, { message })).kind).toBe("answer");
    const reply = await takeTurn(USERS.associate, { message });
    expect(reply.kind).toBe("refuse");
    expect(JSON.stringify(reply)).not.toMatch(/INV-|Acme|executed/);
  },
);

test.each([
  ["guest", "query_matters", {}],
  ["guest", "global_search", { query: "Acme" }],
  ["viewer", "query_invoices", {}],
  ["associate", "query_clients", { not: { invoices: { overdue: true } } }],
])("a %s is denied %s %j", async (role, name, params) => {
  expect((await brokerOn(db()).callTool(USERS[role], toolIntent(name, params))).outcome).toBe("denied");
});

test.each([{ client_id: "" }, { client_id: [] }, { colour: "red" }, { opened_on: {} }, { firm_id: 2 }])(
  "%j is rejected, and widens nothing",
  async (params) => {
    const call = brokerOn(db()).callTool(USERS.partner, toolIntent("query_matters", params));
    await expect(call).rejects.toMatchObject({ code: "invalid" });
  },
);

test("another firm's client gives none, and a shared id is each firm's own", async () => {
  const foreign = await converse(db(), USERS.otherFirm, "how many matters for Acme Corp?");
  expect(foreign).toMatchObject({ kind: "answer", tool_results: [{ result: { count: 0 } }] });
  const own = await converse(db(), USERS.otherFirm, "how many matters for this client?", "/clients/cl-100");
  expect(shownText(own)).toContain("Hooghly Jute Mills has 1 matter.");
});

test.each(["partner", "otherFirm"])("a conversation is not there for the %s", async (other) => {
  const broker = brokerOn(db());
  const { conversation_id } = await converse(db(), USERS.admin, "matters for Acme Corp");
  const missing = { code: "not_found" };
  await expect(broker.takeTurn(USERS[other], { conversation_id, message: "list them" })).rejects.toMatchObject(missing);
  await expect(broker.reopenConversation(USERS[other], conversation_id)).rejects.toMatchObject(missing);
  await expect(broker.deleteConversation(USERS[other], conversation_id)).rejects.toMatchObject(missing);
  expect((await broker.reopenConversation(USERS.admin, conversation_id)).turns).toHaveLength(1);
});

test("a choice that was not offered is rejected", async () => {
  const { conversation_id } = await converse(db(), USERS.partner, "matters for Sharma");
  for (const choice_id of ["cl-303", "cl-100"]) {
    await expect(brokerOn(db()).takeTurn(USERS.partner, { conversation_id, choice_id })).rejects.toMatchObject({
      code: "invalid",
    });
  }
});

test("a conversation reopens under today's walls and today's role", async () => {
  const user = USERS.accounts;
  const { conversation_id } = await converse(db(), user, [
    "list the open matters",
    "unpaid invoices",
    "matters for Sharma",
  ]);
  const reopened = async () => JSON.stringify(await brokerOn(db()).reopenConversation(user, conversation_id));
  const secrets = ["Metro Builders", "INV-1001", "R. Sharma", "cl-202"];
  const before = await reopened();
  expect(secrets.filter((text) => before.includes(text))).toEqual(secrets);

  await insertRows(db(), 1, { walls: [{ user_id: user.userId, client_id: "cl-202" }] });
  await db().asOwner((tx) => tx.script("update users set role = 'viewer' where id = 'u-5'"));
  const after = await reopened();
  expect(secrets.filter((text) => after.includes(text))).toEqual([]);
  expect(after).toContain("Bolt Freight");
});
