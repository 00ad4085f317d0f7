import { beforeAll, describe, expect, test } from "vitest";
import { planFromResult, turnFor } from "../../src/answers/catalog/turn-for.ts";
import { chosenOptions } from "../../src/answers/guards/origin.ts";
import { createBroker } from "../../src/broker/broker.ts";
import type { Proposal } from "../../src/contracts/proposal.ts";
import { toolIntent } from "../../src/contracts/tools.ts";
import { PROPOSE_CHANGES } from "../../src/practice/changes/tool.ts";
import { LAW } from "../../src/practice/practice.ts";
import { useDatabase } from "../support/database.ts";
import { NOW, USERS } from "../support/fixture.ts";
import { OWN, useWrites } from "./support.ts";

const { admin, partner, associate, walled, accounts, viewer } = USERS;

const add = (record, values) => ({ action: "add", record, values });
const change = (record, where, values) => ({ action: "change", record, where, values });
const outcome = (values, said?) => ({ action: "outcome", values, said });
const UNDO = { action: "undo" };

function useChanges() {
  const db = useDatabase();
  const writes = useWrites(db);
  const catalog = LAW.catalogFor(LAW.schemaFor(OWN));
  beforeAll(() => writes.declare(OWN));
  let call = {};
  // It makes the call that the test gives it, or the one that was chosen. The guards still check both.
  const brain = async (context) => {
    const intent = chosenOptions(context)[0]?.intent ?? toolIntent(PROPOSE_CHANGES, call);
    return turnFor(planFromResult(context, catalog) ?? { action: "fetch", intent }, "test", context, catalog);
  };
  const broker = () => createBroker({ db: db(), brain, practice: LAW, now: () => new Date(NOW) });
  /** The message is the call itself, so that all its words were typed. */
  function say(user, changes, { conversation_id, amends }: { conversation_id?: string; amends?: true } = {}) {
    call = JSON.parse(JSON.stringify({ changes: [changes].flat(), amends }));
    return broker().takeTurn(user, { message: JSON.stringify(call), conversation_id });
  }
  const choose = (user, { conversation_id }, choice_id) => broker().takeTurn(user, { conversation_id, choice_id });
  return { ...writes, say, choose, broker };
}

const lines = ({ next_message_md }) => next_message_md.replace(/\n+(- )?/g, " | ");

describe("a stated change", () => {
  const { say, choose, query, tool, broker, get, act, add: keep } = useChanges();
  beforeAll(() =>
    query(`
      with t as (insert into tasks (firm_id, id, matter_id, title, status) values
        (1, 't-20', 'm-6', 'File written statement', 'open'), (1, 't-21', 'm-6', 'File written statement', 'done'),
        (1, 't-22', 'm-6', 'Pay process fee', 'open'), (1, 't-23', 'm-2', 'Pay process fee', 'open')),
      e as (insert into expenses (firm_id, id, matter_id, date, head, amount) values (1, 'e-1', 'm-1', '2026-07-01', 'Photocopying', 90))
      insert into invoices (firm_id, id, matter_id, number, issued_on, due_on, amount) values
        (1, 'i-20', 'm-2', 'INV-0900', '2026-06-01', '2026-07-01', 80000)`),
  );

  test.each([
    [
      "initials, among open tasks",
      change("tasks", { title: "the WS task" }, { due_on: "2026-07-31" }),
      "Due: none → 31 Jul",
    ],
    [
      "most of the words",
      change("tasks", { title: "process fee paid", matter_id: "m-6" }, { status: "done" }),
      "Complete a task: IN-2026-0006",
    ],
    ["a done task, to reopen", change("tasks", { title: "WS" }, { status: "open" }), "Status: done → open"],
    [
      "the coming hearing",
      change("hearings", { matter_id: "m-1" }, { time: false }),
      "Hearing on 15 Jul 2026: | Time: 10:30 → none",
    ],
    [
      "the namesake that has such a task",
      change("tasks", { matter_id: "Acme", title: "rejoinder" }, { priority: "low" }),
      "IN-2025-0001",
    ],
    [
      "the client's matter that is listed today",
      outcome({ client_id: "cl-100", next_date: "2026-08-12" }, "judge on leave"),
      "Outcome: none → adjourned | Proceedings: none → judge on leave | New hearing: | Date: 12 Aug",
    ],
    [
      "the namesake that is listed that day",
      outcome({ matter_id: "Acme", date: "2026-07-16", next_date: "2026-07-23" }),
      "Date: 16 Jul 2026 → 23 Jul 2026",
    ],
    [
      "the coming hearing, when there was none",
      outcome({ matter_id: "m-6", next_date: "2026-08-12" }),
      "Date: 5 Aug 2026 → 12 Aug 2026",
    ],
    [
      "a hearing that the diary lacks",
      outcome({ matter_id: "m-6", outcome: "heard" }, "notice issued"),
      "Date: 15 Jul 2026 | Counsel: Sana Qureshi | Outcome: heard | Proceedings: notice issued",
    ],
    ["the only open matter", add("notes", { client_id: "cl-101", body: "Called" }), "IN-2026-0005"],
    [
      "the firm's spelling",
      add("expenses", { matter_id: "m-1", head: "photocopy", amount: "850" }),
      "Head: Photocopying",
    ],
    [
      "the bill that it settles",
      add("payments", { client_id: "cl-100", amount: "72000", tds_percent: "10" }),
      "INV-0900 | Received: 15 Jul 2026 | Amount: ₹72,000 | TDS: ₹8,000",
    ],
    ["the balance", add("payments", { matter_id: "m-5" }), "Amount: ₹45,000.50"],
    ["the usual terms", add("invoices", { matter_id: "m-1", amount: "500" }), "Issued: 15 Jul 2026 | Due: 14 Aug 2026"],
    [
      "a title from the parties",
      add("matters", { client_id: "cl-100", opposing_party: "Zephyr" }),
      "Title: Acme Corp v. Zephyr",
    ],
    [
      "a day counted from the card's own next date",
      [
        outcome({ matter_id: "m-1", next_date: "2026-08-19" }),
        add("tasks", {
          matter_id: "m-1",
          title: "Reply",
          due_from: "next_hearing",
          due_span: { count: 2, unit: "weeks" },
          due_back: true,
        }),
      ],
      "Due: 5 Aug 2026 | 2 weeks before the next hearing, 19 Aug 2026, is 5 Aug 2026.",
    ],
  ])("takes %s", async (_, changes, expected) => {
    const reply = await say(partner, changes);
    expect(lines(reply)).toContain(expected);
    expect(reply.kind).toBe("proposal");
  });

  test("a new matter gets its number on confirming, and no card foretells it", async () => {
    const opening = (opposing_party) => say(partner, add("matters", { client_id: "cl-100", opposing_party }));
    const replies = [await opening("Yarrow"), await opening("Xenia")];
    expect(JSON.stringify(replies)).not.toContain("IN-2026-001");
    const saved: Proposal[] = [];
    for (const { proposal } of replies) saved.push((await act(partner, proposal.id, "confirm")).body);
    expect(saved.map(({ changes }) => changes[0].values?.number)).toEqual(["IN-2026-0011", "IN-2026-0012"]);
    for (const { id } of saved) await act(partner, id, "undo");
  });

  test("a hidden matter does not move that number, and whoever sees both is asked which", async () => {
    await query(`insert into matters (firm_id, id, number, title, client_id)
      values (1, 'm-unseen', 'IN-2026-0011', 'Sharma Textiles v. Loom', 'cl-303')`);
    const { proposal } = await say(partner, add("matters", { client_id: "cl-100", opposing_party: "Yarrow" }));
    const { changes } = (await act(partner, proposal.id, "confirm")).body;
    expect(changes[0].values.number).toBe("IN-2026-0011");
    const noting = { operation: "add_note", matter_id: "IN-2026-0011", body: "x" };
    expect((await tool(USERS.senior, noting)).outcome).toBe("needs_clarification");
    expect((await tool(partner, noting)).outcome).toBe("proposal");
    await act(partner, proposal.id, "undo");
    await query("delete from matters where id = 'm-unseen'");
  });

  test.each([
    [change("tasks", {}, { status: "done" }), "Please say which task you mean."],
    [change("tasks", { title: "that one" }, { status: "done" }), "Please say which task you mean."],
    [change("tasks", { title: "dye samples" }, { status: "done" }), "so I have proposed nothing"],
    [add("expenses", { matter_id: "m-1", head: "Taxi" }), "To add an expense I need the amount."],
    [add("payments", { client_id: "cl-202" }), "I found no unpaid invoices"],
    [outcome({ matter_id: "m-2", date: "2026-07-16", outcome: "heard" }), "has not come yet"],
    [
      [
        change("tasks", { title: "rejoinder" }, { priority: "low" }),
        { action: "remove", record: "tasks", where: { title: "rejoinder" } },
      ],
      "cannot both be made",
    ],
  ])("is refused with a reason: %#", async (changes, reason) => {
    const reply = await say(partner, changes);
    expect(reply).toMatchObject({ kind: "refuse", next_message_md: expect.stringContaining(reason) });
  });

  test("asks which, and the choice settles that change alone", async () => {
    const asked = await say(partner, [
      add("notes", { matter_id: "m-1", body: "Called" }),
      change("tasks", { title: "process fee" }, { status: "done" }),
    ]);
    expect(asked.choices?.map(({ id }) => id)).toEqual(["t-22", "t-23"]);
    const { proposal } = await choose(partner, asked, "t-23");
    expect(proposal?.changes.map(({ record, subject }) => [record, subject?.id])).toEqual([
      ["notes", "m-1"],
      ["tasks", "m-2"],
    ]);
  });

  test("never takes another record for the one that was chosen", async () => {
    const asked = await say(partner, change("tasks", { title: "process fee" }, { priority: "high" }));
    await query("update tasks set status = 'done' where id = 't-23'");
    expect((await choose(partner, asked, "t-23")).next_message_md).toContain("has changed since");
  });

  test("labels records that have no name, again on reopening", async () => {
    for (const own_paper of ["Order", "Decree"]) await keep(partner, "own_copies", { matter_id: "m-9", own_paper });
    const copies = change("own_copies", { matter_id: "m-9" }, { own_applied: "2026-07-14" });
    const asked = await say(associate, copies);
    const labels = ["Decree", "Order"].map((paper) => `IN-2026-0009 · Lotus Hotels v. Coral Caterers · ${paper}`);
    expect(asked.choices?.map(({ label }) => label).sort()).toEqual(labels);
    expect((await broker().reopenConversation(associate, asked.conversation_id)).turns[0]?.reply.choices).toEqual(
      asked.choices,
    );
    expect((await choose(associate, asked, asked.choices?.[0]?.id)).kind).toBe("proposal");
    expect((await say(walled, copies)).next_message_md).toContain("no matter matching");
  });

  test("takes the permissions of the records and fields that it touches", async () => {
    const outcomeFor = async (user, one) => (await tool(user, { changes: [one] }, PROPOSE_CHANGES)).outcome;
    const [payment, note] = [add("payments", { invoice_id: "i-3" }), add("notes", { matter_id: "m-1", body: "x" })];
    const claim = change("matters", { matter_id: "m-1" }, { own_claim: "5000" });
    const byRole = async (user) => [
      await outcomeFor(user, payment),
      await outcomeFor(user, note),
      await outcomeFor(user, claim),
    ];
    expect(await byRole(accounts)).toEqual(["proposal", "denied", "proposal"]);
    expect(await byRole(associate)).toEqual(["denied", "proposal", "denied"]);
    expect(await byRole(viewer)).toEqual(["denied", "denied", "denied"]);
  });

  test("is in the audit log without its words, when it came to nothing", async () => {
    await tool(partner, { changes: [outcome({ matter_id: "Nobody", outcome: "secretly stayed" })] }, PROPOSE_CHANGES);
    const { body } = await get(admin, "/v1/admin/audit");
    const entry = JSON.stringify(body.entries.find(({ outcome }) => outcome === "not_proposed"));
    expect(entry).toContain("A proposal to record an outcome");
    expect(entry).not.toMatch(/Nobody|secretly/);
  });

  test("a question about one day's hearing means the namesake that is listed then", async () => {
    const on = (date) => tool(partner, { matter_id: "Acme", date }, "query_hearings");
    expect(await on("2026-07-16")).toMatchObject({ outcome: "executed", params: { matter_id: "m-2" } });
    expect((await on("2026-07-17")).outcome).toBe("needs_clarification");
  });
});

describe("a card made from words", () => {
  const { say, act, query, get, history, broker } = useChanges();
  const notes = (...matters) => matters.map((matter_id) => add("notes", { matter_id, body: "Met counsel" }));
  const kept = () => query("select matter_id from notes where body = 'Met counsel' order by 1");

  test("is written whole, and taken back whole once that is confirmed", async () => {
    expect((await say(partner, UNDO)).next_message_md).toContain("no change that can be taken back");
    const closing = [{ result: "Settled" }, { status: "closed" }].map((set) =>
      change("matters", { matter_id: "m-5" }, set),
    );
    const { proposal, conversation_id } = await say(partner, [...notes("m-9"), ...closing]);
    expect((await say(partner, UNDO, { conversation_id })).next_message_md).toContain("Press Cancel");
    expect((await act(partner, proposal?.id ?? "", "confirm")).status).toBe(200);
    // One who is walled off from the other matter still sees this one's history.
    expect(await history(walled, "matters", "m-5")).toHaveLength(1);

    const undoing = await say(partner, UNDO, { conversation_id });
    expect(lines(undoing)).toMatch(/Remove: Note “Met counsel”.*Status: closed → open/);
    expect(await kept()).toHaveLength(1);
    const id = undoing.proposal?.id ?? "";
    expect((await act(partner, id, "confirm")).body.status).toBe("confirmed");
    expect(await kept()).toEqual([]);
    expect(await query("select status, result from matters where id = 'm-5'")).toEqual([
      { status: "open", result: null },
    ]);
    expect((await get(partner, `/v1/proposals/${proposal?.id}`)).body.status).toBe("undone");
    expect((await act(partner, id, "undo")).status).toBe(409);
  });

  test("writes nothing if any of its matters has changed", async () => {
    const { proposal } = await say(partner, notes("m-1", "m-2"));
    await query("update matters set court = 'Madras High Court' where id = 'm-2'");
    expect((await act(partner, proposal?.id ?? "", "confirm")).status).toBe(409);
    expect(await kept()).toEqual([]);
  });

  test("is hidden once any of its matters is", async () => {
    const { proposal, conversation_id } = await say(associate, notes("m-1", "m-6"));
    await query("insert into walls (firm_id, user_id, matter_id, reason) values (1, 'u-4', 'm-6', 'Conflict')");
    expect((await get(associate, `/v1/proposals/${proposal?.id}`)).status).toBe(404);
    expect(JSON.stringify(await broker().reopenConversation(associate, conversation_id))).not.toContain("Metro");
  });

  test("gives way to its amendment, which keeps the proceedings", async () => {
    const first = await say(partner, outcome({ matter_id: "m-1", next_date: "2026-08-11" }, "witness absent"));
    const amending = { conversation_id: first.conversation_id, amends: true as const };
    const second = await say(partner, outcome({ matter_id: "m-1", next_date: "2026-08-12" }), amending);
    expect(lines(second)).toContain("witness absent | New hearing: | Date: 12 Aug 2026");
    expect((await get(partner, `/v1/proposals/${first.proposal?.id}`)).body).toMatchObject({
      status: "cancelled",
      replaced_by: second.proposal?.id,
    });
    await act(partner, second.proposal?.id ?? "", "confirm");
    const late = await say(partner, outcome({ matter_id: "m-1", next_date: "2026-08-13" }), amending);
    expect(late.next_message_md).toContain("already saved");
  });
});
