import { expect, test } from "vitest";
import { createBroker } from "../../src/broker/broker.ts";
import type { Reply } from "../../src/contracts/dock.ts";
import { toolIntent } from "../../src/contracts/tools.ts";
import { LAW } from "../../src/practice/practice.ts";
import { toResult } from "../../src/server/mcp/result.ts";
import { useDatabase } from "../support/database.ts";
import { NOW, USERS } from "../support/fixture.ts";

const db = useDatabase();
const matters = (params) => toolIntent("query_matters", params);
const ACME = { client_id: "Acme Corp" };

/** A broker whose brain refuses everything with these offers. */
function offering(refusal, user = USERS.partner) {
  const plan = { action: "refuse" as const, refusal: { reason: "not_understood", ...refusal } };
  const brain = async () => ({ plan, planner: "builtin", next_message_md: "", tool_intents: [], is_terminal: true });
  const broker = createBroker({ practice: LAW, db: db(), brain, now: () => new Date(NOW) });
  return {
    broker,
    ask: (message, more = {}) => broker.takeTurn(user, { message, ...more }),
    click: ({ conversation_id, offers }: Partial<Reply>, index, as = user) =>
      broker.takeTurn(as, { conversation_id, choice_id: offers?.[index]?.id }),
  };
}

test("each offer says what tells it from the others, and each runs, in any order", async () => {
  const { ask, click } = offering({
    offers: [
      matters({ ...ACME, measure: "count" }),
      matters({ ...ACME, show: ["court"] }),
      matters({ ...ACME, sort: "-opened_on", limit: 2 }),
    ],
  });
  const miss = await ask("Acme Corp whatsits");
  expect(miss.kind).toBe("refuse");
  expect(miss.next_message_md).toContain("These are the nearest things I can answer:");
  expect(miss.offers?.map(({ label }) => label)).toEqual([
    "The number of matters for “Acme Corp”",
    "Matters for “Acme Corp”, with court",
    "Matters for “Acme Corp”, only the 2 latest by opened",
  ]);
  expect((await click(miss, 2)).next_message_md).toContain("Here are the 2 latest");
  expect(await click(miss, 0)).toMatchObject({ kind: "answer", tool_results: [{ result: { count: 4 } }] });
});

test("the older `nearest` is one offer, and a typed number does not choose it", async () => {
  const { ask } = offering({ nearest: matters(ACME) });
  const { offers, conversation_id } = await ask("Acme Corp whatsits");
  expect(offers).toHaveLength(1);
  expect((await ask("1", { conversation_id })).kind).toBe("refuse");
});

test("an MCP client is given the offers with their ids", async () => {
  const miss = await offering({ offers: [matters(ACME)] }).ask("Acme Corp whatsits");
  expect((await toResult(miss, () => "")).structuredContent?.offers).toEqual([
    { id: `${miss.turn_id}.1`, label: "Matters for “Acme Corp”" },
  ]);
});

test("an offer of a change says what it would propose, and gives only a card", async () => {
  const params = { operation: "add_task", title: "call Acme", assignee_id: "me", due_on: "2026-07-16" };
  const { ask, click } = offering({ offers: [toolIntent("propose_operation", params)] });
  const miss = await ask("call Acme tomorrow");
  expect(miss.offers?.[0]?.label).toBe("A proposal to add a task: “call Acme”, for me, due 16 Jul 2026");
  expect((await click(miss, 0)).proposal?.status).toBe("pending");
});

test("offers of changes differ by their values", async () => {
  const task = (values) => ({ action: "add", record: "tasks", values: { title: "call Acme", ...values } });
  const changes = [
    task({ due_on: "2026-07-16", assignee_id: "me" }),
    task({ due_from: "next_hearing", due_span: { count: 2, unit: "days" }, due_back: true }),
    { action: "change", record: "tasks", where: { title: "call" }, values: { status: "done" } },
  ];
  const offers = changes.map((change) => toolIntent("propose_changes", { changes: [change] }));
  expect((await offering({ offers }).ask("call Acme")).offers?.map(({ label }) => label)).toMatchInlineSnapshot(`
    [
      "A proposal to add a task (task “call Acme”, due 16 Jul 2026, assignee me)",
      "A proposal to add a task (task “call Acme”, due 2 days before the next hearing)",
      "A proposal to correct a task about “call” (status done)",
    ]
  `);
});

test("an offer with an ambiguous name asks about it", async () => {
  const { ask, click } = offering({ offers: [matters({ client_id: "Sharma" })] });
  expect((await click(await ask("Sharma whatsits"), 0)).choices).toHaveLength(2);
});

test.each([
  ["a name that was not typed", matters({ client_id: "Zenith" }), USERS.partner],
  ["a category that no record has", matters({ court: "Moon Court" }), USERS.partner],
  ["what the role may not read", toolIntent("query_invoices", {}), USERS.associate],
])("the guards stop an offer of %s", async (_, offer, user) => {
  expect((await offering({ offers: [offer] }, user).ask("whatsits")).offers).toBeUndefined();
});

test("offers survive reopening, and belong to their conversation", async () => {
  const { broker, ask, click } = offering({ offers: [matters({ client_id: "cl-100" })] });
  const miss = await ask("this client's whatsits", { page: "/clients/cl-100" });
  const [reopened] = (await broker.reopenConversation(USERS.partner, miss.conversation_id)).turns;
  expect(reopened?.reply.offers).toEqual(miss.offers);
  expect(miss.offers?.[0]?.label).toContain("Acme Corp");
  await expect(click(miss, 0, USERS.admin)).rejects.toThrow("no such conversation");
  const { conversation_id } = await ask("whatsits");
  await expect(click({ ...miss, conversation_id }, 0)).rejects.toThrow("not one of the choices");
});
