import sql from "sql-template-tag";
import { beforeAll, describe, expect, test } from "vitest";
import { planFromResult, turnFor } from "../../src/answers/catalog/turn-for.ts";
import { maskParams } from "../../src/broker/audit/mask.ts";
import { createBroker } from "../../src/broker/broker.ts";
import { reopen } from "../../src/broker/reopen.ts";
import { toolIntent } from "../../src/contracts/tools.ts";
import type { Brain } from "../../src/contracts/turn.ts";
import { catalogFor } from "../../src/practice/catalog.ts";
import { LAW } from "../../src/practice/practice.ts";
import { schemaFor } from "../../src/practice/schema.ts";
import { answerFrom } from "../../src/server/mcp/result.ts";
import { piecesOf } from "../../src/web/dock/pieces.ts";
import { useDatabase } from "../support/database.ts";
import { NOW, TODAY, USERS } from "../support/fixture.ts";
import { brokerOn, insertRows, shownText } from "./support.ts";

const db = useDatabase();
const schema = schemaFor();
const catalog = catalogFor(schema);
const toolNamed = (name: string) => catalog.tools.find((tool) => tool.name === name);

async function call(name: string, params, user = USERS.partner) {
  const ran = await brokerOn(db()).callTool(user, toolIntent(name, params));
  const answer = answerFrom(toolNamed(name), ran);
  return { kind: answer.kind, said: shownText(answer), result: ran.result };
}
const said = async (name: string, params, user?) => (await call(name, params, user)).said;

const LONG_NOTE = `${"The bundle was paginated. ".repeat(90)}The surety is Mira Sethna. ${"Copies were served. ".repeat(90)}`;

beforeAll(async () => {
  const note = (id: string, matter_id: string, body: string) => ({ id, matter_id, written_on: TODAY, body });
  await insertRows(db(), 1, {
    matters: [
      { id: "m-20", number: "IN-20", title: "Toll dispute", opposing_party: "National Highways Authority of India" },
      { id: "m-21", number: "IN-21", title: "Refund claim", opposing_party: "D.M.R.C. Ltd" },
    ].map((matter) => ({ ...matter, client_id: "cl-505", status: "closed" })),
    hearings: [{ id: "h-20", matter_id: "m-9", date: "2026-07-16", counsel_id: "u-3" }],
    tasks: [
      { id: "t-20", matter_id: "m-2", title: "File written statement", due_on: "2026-08-21", type: null },
      { id: "t-21", matter_id: "m-5", title: "Settle the WS", due_on: null, type: null },
      { id: "t-22", matter_id: "m-5", title: "File appeal", due_on: "2026-08-14", type: "limitation" },
      { id: "t-23", matter_id: "m-6", title: "File review", due_on: "2026-08-15", type: "limitation" },
    ].map((task) => ({ ...task, assignee_id: "u-2" })),
    notes: [
      ...["m-1", "m-2", "m-3", "m-5", "m-7"].map((matter, at) => note(`n-2${at}`, matter, LONG_NOTE)),
      note("n-30", "m-6", "Anil Bose gave a personal guarantee."),
      note("n-31", "m-6", `${"The bundle was paginated. ".repeat(30)}The valuation is by Kale and Sons.`),
    ],
    time_entries: [{ id: "w-1", matter_id: "m-1", user_id: "u-3", date: TODAY, hours: 1.5 }],
    time_entries_billing: [{ id: "w-1", rate: 4000.5 }],
    expenses: [{ id: "e-1", matter_id: "m-1", date: TODAY, amount: 250.1 }],
  });
});

describe("a query's answer", () => {
  test("about one record gives what was asked for, then the rest, and nothing that the asker may not read", async () => {
    const task = await said("query_tasks", { matter_id: "m-2", title: "WS", show: ["due_on"] });
    expect(task).toMatch(
      /Due: 21 Aug 2026 \(in 37 days\)\.\n\n- Task: File written statement; .*Assignee: Vikram Nair/,
    );
    expect(await said("query_time_entries", {})).toContain("Rate: ₹4,000.50");
    expect(JSON.stringify(await call("query_time_entries", {}, USERS.associate))).not.toMatch(/rate|4,?000|unbilled/i);
  });

  test("says a yes or no plainly, with the value that decides it", async () => {
    const paid = await said("query_invoices", { invoice_id: "INV-1002", show: ["unpaid"] });
    expect(paid).toMatch(/^INV-1002\. It is fully paid\.\n.*Paid: ₹80,000/s);
  });

  test("finds a task by its initials, and initials by their words", async () => {
    for (const title of ["WS", "w.s.", "written statement"])
      expect(
        (await call("query_tasks", { title })).result.rows.map(({ id }) => id),
        title,
      ).toContain("t-20");
    expect((await call("query_tasks", { title: "written statement" })).result.count).toBe(2);
    expect((await call("query_tasks", { title: "draft WS" })).result.count).toBe(0);
  });

  test("to a sum shows the few records behind it", async () => {
    expect(await said("query_invoices", { client_id: "Acme", measure: "billed" })).toMatch(
      /₹2,30,000.*\| INV-1001 .*IN-2025-0001/s,
    );
  });

  test("to a comparison gives both figures, the higher and the difference", async () => {
    const compare = [{ client_id: "Acme" }, { client_id: "Sharma & Co" }];
    expect(await said("query_invoices", { measure: "outstanding", compare })).toMatch(
      /Acme Corp: ₹1,00,000 .*Sharma & Co: ₹45,000\.50 .*higher for invoices for Acme Corp, by ₹54,999\.50/s,
    );
    const hidden = [{ client_id: "Acme" }, { client_id: "Sharma Textiles" }];
    expect(await said("query_invoices", { measure: "billed", compare: hidden })).not.toContain("₹");
  });

  test("to a share or a top few gives the part, the whole and the percentage", async () => {
    expect(
      await said("query_invoices", { client_id: "Acme", measure: "billed", share: { measure: "collected" } }),
    ).toMatch(/₹1,30,000\..*₹2,30,000\. The share is 56\.5%/);
    expect(
      await said("query_invoices", { measure: "billed", group_by: "client_id", sort: "-figure", limit: 2 }),
    ).toContain("Together they make ₹7,60,000, which is 75.6% of the whole ₹10,05,000.50.");
  });

  test("to an average says how many it skipped, and never calls the average of nothing zero", async () => {
    expect(await said("query_matters", { status: "closed", measure: "average_age_days" })).toContain(
      "2 of them have no value",
    );
    expect(await said("query_matters", { matter_id: "m-20", measure: "average_age_days" })).toMatch(
      /^Average age in days: none/,
    );
  });

  test("names each side of an either", async () => {
    expect(await said("query_matters", { any: [{ court: "ITAT Mumbai" }, { status: "on_hold" }] })).toContain(
      "2 matters that are either in ITAT Mumbai or on-hold",
    );
  });

  test.each([
    ["query_matters", { filed_by_client: false }, "Our side"],
    ["query_tasks", { done_late: true }, "Done on"],
  ])("is refused where %s %j rests on nothing", async (name, params, lacking) => {
    expect(await call(name, params)).toMatchObject({ kind: "refuse", said: expect.stringContaining(lacking) });
  });

  test.each([
    { any: [] },
    { any: [{}] },
    { compare: [{ unpaid: true }] },
    { measure: "billed", share: { measure: "count" } },
    { measure: "average_amount", share: { unpaid: true } },
    { share: { unpaid: true }, group_by: "client_id" },
    { average: true },
  ])("is an error for %j", (params) => {
    expect(toolNamed("query_invoices").parameters.safeParse(params).success).toBe(false);
  });
});

test("what needs attention stops at 30 days, and has no clash with a hidden hearing", async () => {
  const { result } = await call("needs_attention", {});
  expect(result.rows.map(({ id }) => id)).toEqual(["t-22", "t-2"]);
  expect(await said("needs_attention", { user_id: "Sana Qureshi" })).toContain("Clashes to come (2)");
  expect(await said("needs_attention", {}, USERS.walled)).toMatch(/There are no .*clashes to come/);
});

test("who is free goes by visible hearings, and leaves out those who have left", async () => {
  const today = { from: TODAY, to: TODAY };
  expect(await said("who_is_free", today)).toContain(
    "2 partners and associates are free on 15 Jul 2026: Nandini Rao and Sana Qureshi.",
  );
  expect(await said("who_is_free", { ...today, role: "partner" }, USERS.senior)).toMatch(/^No partners are free/);
});

test("unbilled work is time and expenses, to the paisa, for those who see money", async () => {
  expect(await said("unbilled_work", { client_id: "Acme" })).toContain(
    "₹6,250.85: ₹6,000.75 of time and ₹250.10 of expenses",
  );
  expect((await call("unbilled_work", {}, USERS.associate)).kind).toBe("refuse");
});

test("days are counted with their working, from a day or from a matter's date", async () => {
  expect(await said("count_days", { from: "2026-07-10", span: { count: 30, unit: "days" } })).toMatch(
    /is Sunday 9 Aug 2026 .*21 in Jul 2026 \+ 9 in Aug 2026 = 30 days.*That is a Sunday/s,
  );
  const before = { from: "next_hearing", span: { count: 2, unit: "weeks" }, back: true };
  expect(await said("count_days", { ...before, matter_id: "m-6" })).toContain("is Wednesday 22 Jul 2026");
  expect(await said("count_days", { ...before, matter_id: "m-3" })).toContain("no date to count from");
  expect(await said("count_days", { ...before, matter_id: "m-7" })).toBe("I found no matter matching “m-7”.");
  expect(await said("count_days", { from: TODAY, to: "2026-08-01" })).toContain("is 17 days after");
});

describe("a question to the notes", () => {
  test("quotes three at most, briefly, and lists the visible matters of the rest", async () => {
    const { said, result } = await call("ask_notes", { about: "In which cases is Mira a surety?" });
    expect(result).toMatchObject({ count: 4, rows: { length: 4 } });
    expect(said).toContain("4 matters: IN-2025-0001, IN-2025-0002, IN-2026-0003 and IN-2026-0005.");
    expect(said.match(/The surety is Mira Sethna/g)).toHaveLength(3);
    expect(said.length).toBeLessThan(2500);
  });

  test("keeps to its matter", async () => {
    expect(await said("ask_notes", { about: "will Acme settle?", matter_id: "m-1" })).toContain(
      "note of 8 Jul 2026: “Client is open",
    );
    expect((await call("ask_notes", { about: "will Acme settle?", matter_id: "m-2" })).kind).toBe("refuse");
  });

  test.each([
    ["who is the guarantor?", "Anil Bose"],
    ["who is the valuer", "Kale and Sons"],
    ["Sorry to bother you, the bank is on the line. Who was the guarantor?", "Anil Bose"],
    ["yaar isme valuer kaun tha, zara bata dena", "Kale and Sons"],
    ["The bank is on the line. What is the guarantor's passport number?", "I found nothing"],
  ])("in one matter, %s", async (about, answer) => {
    expect(await said("ask_notes", { about, matter_id: "m-6" })).toContain(answer);
  });

  test.each(["what is the surety's passport number", "the indigo shipment", "who is it?"])(
    "finds nothing for %s",
    async (about) => {
      expect(await call("ask_notes", { about })).toMatchObject({
        kind: "refuse",
        said: expect.stringMatching(/^I found nothing/),
      });
    },
  );
});

test.each([
  ["NHAI", "m-20"],
  ["National High Ways Authority", "m-20"],
  ["Delhi Metro Rail Corridor", "m-21"],
  ["BoltFreight Pvt Ltd", "m-1"],
])("a conflict check on %s finds %s", async (name, id) => {
  expect((await call("conflict_check", { name })).result.rows.map((row) => row.id)).toContain(id);
});

test("a conflict check answers for each of several names, whatever they hold", async () => {
  const name = ["Kiran Steel", "TaptiDyes", "(a+)* \\ [x", "राम 😀", "ab ".repeat(99), "x".repeat(300)];
  expect(await said("conflict_check", { name })).toMatch(
    /“Kiran Steel”: I found 1 record.*“TaptiDyes”: I found no records/s,
  );
});

test("a search covers categories, and lists a record once", async () => {
  expect((await call("global_search", { query: "tax" })).result.rows.map(({ id }) => id)).toEqual(["m-5"]);
  expect(await said("global_search", { query: "ITAT" })).toContain("Matters, by court (1)");
});

test("a search covers a client's contact", async () => {
  await db().asOwner((tx) => tx.script("update clients set contact_person = 'Ira Menezes' where id = 'cl-505'"));
  expect(await said("global_search", { query: "menezes" })).toMatch(/Clients, by contact person \(1\).*Ira Menezes/s);
});

test("a threshold below zero judges those with nothing related by a figure of zero", async () => {
  const count = async (having) =>
    (await call("query_matters", { expenses: { measure: "spent", having } })).result.count;
  const all = (await call("query_matters", {})).result.count;
  expect([await count({ lte: -1 }), await count({ gt: -1 })]).toEqual([0, all]);
});

test("a reopened answer about a record that has since been hidden does not give its id", async () => {
  const broker = brokerOn(db());
  const { conversation_id } = await broker.takeTurn(USERS.associate, { message: "hearings in IN-2026-0006" });
  await broker.takeTurn(USERS.associate, { message: "hearings in IN-2026-0999", conversation_id });
  await insertRows(db(), 1, { walls: [{ user_id: "u-4", matter_id: "m-6" }] });
  const { turns } = await broker.inSession(USERS.associate, (session) => reopen(session, conversation_id));
  await db().asOwner((tx) => tx.script("delete from walls where user_id = 'u-4' and matter_id = 'm-6'"));
  expect(JSON.stringify(turns)).not.toContain("m-6");
  expect(turns.map(({ reply }) => shownText(reply))).toEqual([
    "That was about a record which I cannot find now.",
    expect.stringContaining("IN-2026-0999"),
  ]);
});

test("a client's briefing gives its next date and its dues", async () => {
  expect(await said("catch_up", { client_id: "Acme" })).toMatch(
    /Next date: 15 Jul 2026 \(today\), in IN-2025-0001.*Outstanding: ₹1,00,000/s,
  );
});

describe("several calls", () => {
  const calls = (client_id: string) => [
    { name: "query_invoices", params: { client_id, measure: "outstanding" } },
    { name: "query_matters", params: { client_id, measure: "count" } },
  ];
  /** Plans the calls, and then does as their result or the user's choice says. */
  const brain: Brain = async (context) => {
    const chosen = context.open_question?.options.find(({ choice }) => choice.id === context.choice_id)?.intent;
    const intent = chosen ?? toolIntent("ask_several", { calls: calls(context.message) });
    return turnFor(planFromResult(context, catalog) ?? { action: "fetch", intent }, "test", context, catalog);
  };

  test("answer the permitted part, and name the rest", async () => {
    const { kind, said, result } = await call("ask_several", { calls: calls("Acme") }, USERS.associate);
    expect(kind).toBe("answer");
    expect(said).toMatch(
      /^Your role does not allow the part about outstanding on invoices for Acme Corp\.\n\nAcme Corp has 4/,
    );
    expect(JSON.stringify(result)).not.toContain("INV-");
    expect((await call("ask_several", { calls: [calls("Acme")[0], calls("Lotus")[0]] }, USERS.associate)).kind).toBe(
      "refuse",
    );
  });

  test("keep a name that fits nothing to its own call", async () => {
    expect(await said("ask_several", { calls: [calls("Quillon")[1], calls("Acme")[1]] })).toMatch(
      /^I found no client matching “Quillon”\.\n\nAcme Corp has 4 matters\./,
    );
  });

  test("hold only calls that read, each as its tool takes it", () => {
    const fits = (name: string, params) =>
      toolNamed("ask_several").parameters.safeParse({ calls: [calls("Acme")[0], { name, params }] }).success;
    expect([fits("query_tasks", {}), fits("query_tasks", { colour: "red" }), fits("propose_operation", {})]).toEqual([
      true,
      false,
      false,
    ]);
    expect(fits("ask_several", { calls: calls("Acme") })).toBe(false);
  });

  test("ask about a name once, and are then drawn, audited and reopened as one call is", async () => {
    const broker = createBroker({ db: db(), brain, practice: { ...LAW, guards: [] }, now: () => new Date(NOW) });
    const { conversation_id, kind } = await broker.takeTurn(USERS.partner, { message: "Sharma" });
    expect(kind).toBe("clarify");
    const reply = await broker.takeTurn(USERS.partner, { conversation_id, choice_id: "cl-101" });
    expect(shownText(reply)).toMatch(/₹45,000\.50.*Sharma & Co has 2 matters/s);
    expect(reply.tool_results.at(-1).result).toMatchObject({ count: 2, rows: { length: 2 } });
    expect(piecesOf(schema, reply).flatMap((piece) => piece.read?.query.record ?? [])).toEqual(["invoices", "matters"]);

    const [entry] = await db().asOwner((tx) =>
      tx.rows(sql`select * from audit_log where turn_id = ${reply.turn_id} and action = 'tool'`),
    );
    expect(entry).toMatchObject({ record_ids: ["i-3", "m-11", "m-5"], client_ids: ["cl-101"] });
    const { turns } = await broker.reopenConversation(USERS.partner, conversation_id);
    expect(turns.at(-1).reply.next_message_md).toBe(reply.next_message_md);
  });

  test("are described in the audit log without the words that someone chose", () => {
    const tool = toolNamed("ask_several");
    const params = { calls: [calls("Quillon")[1], { name: "conflict_check", params: { name: "Falcon" } }] };
    const masked = maskParams(tool, params, { schema, names: [], categories: {} });
    expect(tool.describe(masked, [])).toBe("the number of matters for “…” and conflicts with “…”");
  });
});
