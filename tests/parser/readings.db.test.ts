import { describe, expect, test } from "vitest";
import { shownText, useDemoFirm } from "../reads/support.ts";
import { READINGS } from "./readings.ts";
import { conditionsOf } from "./support.ts";

const ask = useDemoFirm();

describe.each(Object.entries(READINGS))("%s", (_kind, cases) => {
  test.for(cases)("%s", async ([said, tool, params, page]) => {
    const reply = await ask(said.split(" → "), page);
    expect(reply.kind, shownText(reply)).toBe("answer");
    const last = reply.tool_results.at(-1);
    expect({ tool: last.tool, ...conditionsOf(last.params) }).toEqual({ tool, ...conditionsOf(params) });
  });
});

describe("known words that ask for what is not recorded", () => {
  test.each([
    ["invoices paid late", "invoices that are late"],
    ["who closed IB-1003", "when was IB-1003 closed"],
    ["matters opened by Farah", "matters led by Farah"],
    ["tasks assigned by Kavita", "tasks assigned to Kavita"],
    ["phone number of the opposing party in IB-1001", "opposing party and court of IB-1001"],
    ["Farah's phone number", "Acme Corp's phone number"],
    ["invoices sent by email", "invoices sent last month"],
    ["hearings last week where client appeared", "hearings last week by client"],
    ["hearings tomorrow attended by the client", "hearings tomorrow attended by Farah"],
    ["is the High Court closed on Friday?", "is anything listed in the High Court on Friday?"],
  ])("%s is refused, unlike %s", async (question, decoy) => {
    const refusal = await ask(question);
    expect(refusal).toMatchObject({ kind: "refuse", tool_results: [] });
    expect((await ask(decoy)).kind).toBe("answer");
  });
});

test.each([
  ["how many open matters, only the ones we are winning"],
  ["how many matters for Acme Corp discussed at the partners meeting"],
  ["list the open matters, older than my car"],
  ["overdue tasks not yet reviewed"],
  ["tasks in this matter", "/clients/cl-100"],
  ["open matters for this client", "/clients/cl-999"],
])("%s is not answered more widely than it was asked", async (question, page) => {
  expect((await ask(question, page)).kind).toBe("refuse");
});

test.each([
  "clients with only closed matters",
  "unbilled work on open matters",
  "matters against Oriel Traders lately",
  "matters where all tasks are done",
  "open matters under section 420",
  "how many matters did we lose in 2025",
  "invoices settled within 15 days of issue",
])("%s says more than a query can, and is refused", async (question) => {
  expect((await ask(question)).kind).toBe("refuse");
});

test.each([
  ["search the notes for any reference to the settlement", { body: "settlement" }],
  ["Oriel Traders wishes to retain us. Have we ever acted against them?", { name: "Oriel Traders" }],
  ["tasks completed late", { done_late: true }],
  ["hearings in Mumbai", { court: ["Bombay High Court", "NCLT Mumbai"] }],
  ["when did we last invoice Acme Corp?", { sort: "-issued_on", limit: 1 }],
  ["kitne clients Mumbai ke bahar ke hain", { not: { city: "Mumbai" } }],
  ["overdue invoices on which nothing at all has been paid", { overdue: true, nothing_paid: true }],
  ["Acme Corp has nothing outstanding, correct?", { unpaid: true, measure: "outstanding" }],
  ["Before I say yes to Oriel Traders, have we ever appeared against them?", { name: "Oriel Traders" }],
])("%s reads as %j", async (question, params) => {
  expect((await ask(question)).tool_results.at(-1).params).toMatchObject(params);
});

test("a subject in an earlier sentence is not dropped", async () => {
  const reply = await ask("Our tax practice is under review. How many are open?");
  if (reply.kind !== "refuse") expect(shownText(reply)).toMatch(/in Tax|I set aside “[^”]*tax/);
});

test("the sum of all bills is not given as that of the last one", async () => {
  const reply = shownText(await ask("how much was the last bill?"));
  expect(reply).toContain("The latest was issued on");
  expect(reply).not.toContain("Billed:");
});

test("a stray word in a conflict check does not hide the match", async () => {
  expect(shownText(await ask("conflict check oriel traders hopefully"))).toContain("IB-1001");
});

test("other days take the place of overdue, unless they narrow it", async () => {
  const paramsAfter = async (next) => (await ask(["my overdue tasks", next])).tool_results.at(-1).params;
  expect(await paramsAfter("and due next week?")).not.toHaveProperty("overdue");
  expect(await paramsAfter("which of those were due in June?")).toHaveProperty("overdue", true);
});

test("a word that is set aside is quoted where Atlas asks which record is meant", async () => {
  const reply = await ask("zorbishly, how many matters for Sharma?");
  expect(reply.kind).toBe("clarify");
  expect(shownText(reply)).toContain("I set aside “zorbishly”");
});

test.each([
  "matters for individuals rather than companies",
  "on which matters are Farah and I both working?",
  "email reminders to all clients with overdue bills",
])("“%s” is not answered as another question", async (question) => {
  const { kind, tool_results } = await ask(question);
  if (kind !== "refuse") expect(tool_results.at(-1).params.kind).toBe("individual");
});
