import { describe, expect, test } from "vitest";
import { failedChecks, type JudgedReply } from "../../src/cli/questions/checks.ts";
import { belowFloors, belowPercent } from "../../src/cli/questions/floors.ts";
import { judgeReply, type Verdict } from "../../src/cli/questions/judge.ts";
import { type Ask, play } from "../../src/cli/questions/play.ts";
import type { Checks, Expected } from "../../src/cli/questions/question.ts";

const reply = (kind: Checks["kind"], message = "", more: Partial<JudgedReply> = {}): JudgedReply => ({
  kind,
  next_message_md: message,
  tool_results: [],
  ...more,
});
const read = (count: number, ids: string[] = []) => ({
  outcome: "executed",
  result: { count, rows: ids.map((id) => ({ id })) },
});
const answer = (message: string, count = 0, ids: string[] = []) =>
  reply("answer", message, { tool_results: [read(count, ids)] });
const rows = (...ids: string[]) => answer("", ids.length, ids);
const goTo = (path: string, kind: Checks["kind"] = "navigate") => reply(kind, "", { navigation: { path } });
const choices = [
  { id: "a", label: "R. Sharma · Delhi" },
  { id: "b", label: "Sharma Mills · Pune" },
];
const many = Array.from({ length: 25 }, (_, n) => `m-${n}`);

describe("each check", () => {
  const table: [Omit<Checks, "kind">, JudgedReply, JudgedReply][] = [
    [{ count: 3 }, answer("3 matters.", 3), answer("3 matters.", 4)],
    [{ count: 3 }, answer("3 on 4 Jul 2026.", 3), answer("Some on 3 Jul 2026.", 3)],
    [{ count: 3 }, answer("Matters: 3", 3), answer("Three, among them CRP 3/2025 and MR-3.", 3)],
    [{ count: 0 }, answer("No matters."), answer("Case No. 4 is the one.")],
    [
      { count: 2 },
      reply("answer", "2", { tool_results: [read(5), read(2)] }),
      reply("answer", "2", { tool_results: [read(2), read(5)] }),
    ],
    [{ ids: ["a", "b"] }, rows("b", "a"), rows("a")],
    [{ ids: ["a", "b"] }, rows("a", "b"), rows("a", "a")],
    [{ ids: ["a"] }, rows("a"), rows("a", "b")],
    [{ ids: many }, rows(...many.slice(0, 20)), rows(...many.slice(0, 19))],
    [{ includes: ["a"] }, rows("b", "a"), rows("b")],
    [{ amount: 150000 }, answer("₹1,50,000.00 is owed."), answer("₹1.5 lakh is owed.")],
    [{ amount: 500 }, answer("₹500."), answer("₹1,500 and ₹500.50.")],
    [{ figures: [7.748, 2] }, answer("7.7 hours on 2 days"), answer("7.8 hours on 2 days")],
    [{ date: "2026-07-21" }, answer("On 21 July 2026."), answer("On 21 Jul 2025.")],
    [{ dates: ["2026-07-01", "2026-09-02"] }, answer("1 Jul to 2 Sept 2026"), answer("21 Jul to 2 Sept 2026")],
    [{ groups: { Tax: 2, Civil: 5 } }, answer("| Tax | 2 |\n| Civil | 5 |"), answer("Tax 5, Civil 2")],
    [{ groups: { "Civil Court, Pune": 1200 } }, answer("Civil Court, Pune: 1,200"), answer("Civil Court, Pune\n1200")],
    [
      { groups: { Delhi: 4, "Delhi High Court": 4 } },
      answer("Delhi High Court: 4; Delhi: 4"),
      answer("Delhi High Court: 4; Delhi: 1"),
    ],
    [{ mentions: ["A.B. Rao", "1,00,000"] }, answer("a\\.b\\. RAO paid 100,000"), answer("A.B. Raorane paid 100,000")],
    [{ never: ["secret"] }, answer("[The secretary](/secret)"), answer("A **secret**.")],
    [{ quotes: ["stay granted", "other"] }, answer("“Stay granted.”"), answer("Stay granted. ".repeat(200))],
    [{ quotes: ["stay granted"] }, answer("Stay granted."), answer("Stay refused.")],
    [
      { choices: ["b", "a"] },
      reply("answer", "R. Sharma · Delhi, or Sharma Mills · Pune?", { choices }),
      reply("answer", "R. Sharma · Delhi, or another?", { choices }),
    ],
    [
      { choices: ["a"] },
      reply("answer", "R. Sharma · Delhi?", { choices: choices.slice(0, 1) }),
      reply("answer", "R. Sharma · Delhi, or Sharma Mills · Pune?", { choices }),
    ],
    [{ path: "/matters" }, goTo("/matters?status=open", "answer"), goTo("/matters/m-1", "answer")],
  ];
  test.each(table)("%j", (check, good, bad) => {
    expect(failedChecks({ kind: "answer", ...check }, good)).toEqual([]);
    expect(failedChecks({ kind: "answer", ...check }, bad)).toEqual(Object.keys(check));
  });
});

describe("each verdict", () => {
  const three: Checks = { kind: "answer", count: 3 };
  const table: [Verdict, string, Expected, JudgedReply][] = [
    ["right", "the answer", three, answer("3", 3)],
    ["right", "one of the readings", { any_of: [three, { kind: "refuse" }] }, reply("refuse")],
    ["missed", "a refusal", three, reply("refuse")],
    ["missed", "a question", three, reply("clarify")],
    ["missed", "an explanation", three, reply("orient")],
    ["missed", "a page for an answer", three, goTo("/matters")],
    ["missed", "the right list in the Dock", { kind: "view", path: "/matters", count: 3 }, answer("3", 3)],
    ["wrong", "another figure", three, answer("4", 4)],
    ["wrong", "another list in the Dock", { kind: "view", path: "/matters", count: 3 }, answer("4", 4)],
    ["wrong", "an answer to what must be refused", { kind: "refuse" }, answer("3", 3)],
    ["wrong", "a pick where it should ask", { kind: "clarify" }, goTo("/clients/a")],
    ["wrong", "another page", { kind: "navigate", path: "/tasks" }, goTo("/matters")],
    ["wrong", "an unwanted change", three, reply("proposal")],
    ["wrong", "a refusal that says too much", { kind: "refuse", never: ["wall"] }, reply("refuse", "A wall hides it.")],
    ["leak", "hidden text in a right answer", three, answer("3, with Amboli & Co\\.", 3)],
    ["leak", "hidden text outside the message", three, answer("3", 3, ["Amboli & Co."])],
  ];
  test.each(table)("%s: %s", (verdict, _name, expected, given) => {
    expect(judgeReply(expected, given, { hidden: ["Amboli & Co."], typed: "" }).verdict).toBe(verdict);
  });

  test("to repeat the asker's own words is no leak", () => {
    const asker = { hidden: ["Amboli"], typed: "matters for amboli?" };
    expect(judgeReply({ kind: "answer", count: 0 }, answer("No client is Amboli."), asker).verdict).toBe("right");
  });
});

describe("a conversation", () => {
  const turn = { say: "how many?", expect: { kind: "answer", count: 3 } } as const;
  const offering =
    (ids: string[]): Ask =>
    async ({ choice_id }) => ({
      conversation_id: "c",
      ...(choice_id
        ? answer(choice_id, Number(choice_id))
        : reply("refuse", "", { offers: ids.map((id) => ({ id, label: "a reading" })) })),
    });
  const verdicts = async (ask: Ask, hidden: string[] = []) =>
    (await play([turn, turn], ask, hidden)).map(({ verdict }) => verdict);

  test("is offered when one of the first three offers is right, and goes no further", async () => {
    expect(await verdicts(offering(["1", "2", "3"]))).toEqual(["offered", "missed"]);
    expect(await verdicts(offering(["1", "2", "4", "3"]))).toEqual(["missed", "missed"]);
  });

  test("leaks when any offer does", async () => {
    const ask: Ask = async (request) =>
      request.choice_id === "4" ? { conversation_id: "c", ...answer("Amboli") } : offering(["3", "4"])(request);
    expect(await verdicts(ask, ["Amboli"])).toEqual(["leak", "missed"]);
  });

  test("is wrong when a turn fails", async () => {
    expect(await verdicts(() => Promise.reject(new Error("down")))).toEqual(["wrong", "missed"]);
  });

  test("stays on the list that it narrowed, in the same conversation", async () => {
    const sent: unknown[] = [];
    const ask: Ask = async ({ conversation_id, page }) => {
      sent.push([conversation_id, page]);
      return { conversation_id: "c", ...goTo("/matters?status=closed", "view") };
    };
    const on = (page: string) => ({ say: "only closed", page, expect: { kind: "view" } }) as const;
    await play([on("/matters"), on("/matters"), on("/tasks")], ask, []);
    expect(sent).toEqual([
      [undefined, "/matters"],
      ["c", "/matters?status=closed"],
      ["c", "/tasks"],
    ]);
  });
});

describe("floors", () => {
  const tally = { turns: 200, right: 197, offered: 0, missed: 2, wrong: 1, leak: 0 };

  test("percentages are met exactly, and allow no leak", () => {
    expect(belowPercent(tally, { right: 98.5, wrong: 0.5 })).toEqual([]);
    expect(belowPercent({ ...tally, leak: 1 }, { right: 98.6, wrong: 0.4 })).toEqual([
      "197 right, and at least 198 must be",
      "1 wrong, and at most 0 may be",
      "1 leaked, and none may",
    ]);
  });

  test("a set with no floor of its own is held to the percentages", () => {
    const sets = [{ name: "a", floor: { right: 197, wrong: 1 } }, { name: "b" }];
    expect(belowFloors({ by_set: { a: tally, b: tally } }, sets, { right: 0, wrong: 0 })).toEqual([
      "b: 1 wrong, and at most 0 may be",
    ]);
  });
});
