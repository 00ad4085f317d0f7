import { describe, expect, test } from "vitest";
import { z } from "zod";
import type { Catalog } from "../../src/answers/catalog/catalog.ts";
import { turnFor } from "../../src/answers/catalog/turn-for.ts";
import { checkPlan } from "../../src/answers/guards/check-plan.ts";
import { acceptTurn } from "../../src/answers/guards/check-turn.ts";
import { withoutQuotations } from "../../src/answers/guards/guard.ts";
import { checkValues } from "../../src/answers/guards/values.ts";
import { createBrain } from "../../src/brain/brain.ts";
import { modelPlanner } from "../../src/brain/model/planner.ts";
import { Context, type ContextInput } from "../../src/contracts/context.ts";
import { type Params, type ToolResult, toolIntent } from "../../src/contracts/tools.ts";
import type { Plan } from "../../src/contracts/turn.ts";
import { TODAY } from "../support/fixture.ts";
import { CATALOG } from "../support/schema.ts";

const granted_permissions = ["matters:read", "matters:write", "views:set"];
const contextOf = (message: string, more: Partial<ContextInput> = {}) =>
  Context.parse({ message, today: TODAY, granted_permissions, categories: { court: ["ITAT Mumbai"] }, ...more });
const fetch = (name: string, params: Params, more = {}): Plan => ({
  action: "fetch",
  intent: toolIntent(name, params),
  ...more,
});
const matters = (params: Params, more = {}) => fetch("query_matters", params, more);
const objections = (plan: Plan, context: Context) => checkPlan(plan, context, CATALOG, [checkValues]).join(" ");

const read = (record: string, rows: Params[], count = rows.length): ToolResult => ({
  tool: `query_${record}`,
  params: {},
  outcome: "executed",
  result: {
    query: { record, filters: [], measure: "count" },
    today: TODAY,
    count,
    rows,
    totals: {},
    names: [],
    unmatched: [],
  },
});
const afterStep = (result: ToolResult) =>
  contextOf("and so on", { tool_results: [result], step: toolIntent(result.tool, {}) });
const NOTES = [
  { id: "n-1", matter_id: "m-1" },
  { id: "n-2", matter_id: "m-2" },
];
const choices = ["cl-101", "cl-202"].map((id) => ({ entity_type: "client", id, label: `Sharma ${id}` }));
const ambiguous: ToolResult = {
  tool: "query_matters",
  params: { client_id: "Sharma" },
  outcome: "needs_clarification",
  result: { entity_type: "client", text: "Sharma", total: 2, misspelt: false },
  choices,
};
const onAcme = {
  current_context: { page: "/clients/cl-1", records: [{ entity_type: "client", id: "cl-1", label: "Acme" }] },
};
const earlier = {
  history: [
    { message: "before", intent: toolIntent("query_matters", { client_id: "cl-1", court: "Gone", about: "lease" }) },
  ],
};
const note = (body: string) => fetch("propose_operation", { operation: "add_note", matter_id: "Bolt", body });

test.each<[string, Plan, Context]>([
  ["a typed name", matters({ client_id: "acme corp" }), contextOf("matters for Acme Corporation")],
  ["the page's record", matters({ client_id: "cl-1" }), contextOf("matters here", onAcme)],
  [
    "what an earlier question held",
    matters({ client_id: "cl-1", court: "Gone", about: "lease" }),
    contextOf("again", earlier),
  ],
  ["the asker", matters({ lawyer_id: "me" }), contextOf("my matters")],
  ["a listed category", matters({ court: "ITAT Mumbai" }), contextOf("matters at the tax tribunal")],
  [
    "all the ids that a step found",
    fetch("query_hearings", { matter_id: ["m-2", "m-1"] }),
    afterStep(read("notes", NOTES)),
  ],
  [
    "an id that a step's name resolved to",
    matters({ client_id: "cl-1" }),
    afterStep({ ...read("notes", []), params: { client_id: "cl-1" } }),
  ],
  ["a note as typed", note("Call at 5!"), contextOf("note on Bolt: Call at 5!")],
])("%s passes", (_, plan, context) => expect(objections(plan, context)).toBe(""));

test.each<[string, Plan, Context, RegExp]>([
  ["an answer with no result", { action: "answer" }, contextOf("hi"), /no result/],
  ["an ungranted tool", fetch("query_invoices", {}), contextOf("bills"), /not among the available tools/],
  ["a condition on ungranted records", matters({ invoices: true }), contextOf("billed matters"), /may not read/],
  ["an unknown parameter", matters({ judge: "Rao" }), contextOf("before Rao"), /judge/],
  ["an empty id", matters({ client_id: " " }), contextOf("matters"), /client_id/],
  ["an id from nowhere", matters({ client_id: "cl-1" }), contextOf("matters for Acme"), /did not name/],
  ["such an id in a nested condition", matters({ not: { client_id: "cl-1" } }), contextOf("matters"), /did not name/],
  ["the page's id as another kind", matters({ matter_id: "cl-1" }), contextOf("here", onAcme), /did not name/],
  [
    "one of a step's ids",
    fetch("query_hearings", { matter_id: "m-1" }),
    afterStep(read("notes", NOTES)),
    /did not name/,
  ],
  [
    "the first page of them",
    fetch("query_hearings", { matter_id: ["m-1", "m-2"] }),
    afterStep(read("notes", NOTES, 30)),
    /did not name/,
  ],
  [
    "a pick among candidates",
    matters({ client_id: "cl-101" }),
    contextOf("Sharma", { tool_results: [ambiguous] }),
    /one thing to do: ask/,
  ],
  [
    "a call after the last",
    matters({ status: "open" }),
    contextOf("x", { tool_results: [read("notes", NOTES)] }),
    /one thing to do: answer/,
  ],
  ["a step made twice", fetch("query_notes", {}), afterStep(read("notes", NOTES)), /already run/],
  ["an invented route", { action: "navigate", route_key: "payroll" }, contextOf("payroll"), /not a page/],
  ["a forbidden route", { action: "navigate", route_key: "invoices" }, contextOf("bills"), /may not open/],
  [
    "choices that no result offered",
    {
      action: "ask",
      question: { options: choices.map((choice) => ({ choice, intent: toolIntent("query_matters", {}) })) },
    },
    contextOf("x"),
    /label must describe/,
  ],
  [
    "a refusal that quotes what was not typed",
    { action: "refuse", refusal: { reason: "not_recorded", words: ["7 matters"] } },
    contextOf("x"),
    /did not type/,
  ],
  [
    "an aside that was not typed",
    matters({}, { accounting: { set_aside: ["Acme owes 9"] } }),
    contextOf("matters"),
    /did not type/,
  ],
  [
    "words cited for no parameter",
    matters({}, { accounting: { cited: [{ words: "big", param: "saved" }] } }),
    contextOf("big matters"),
    /not a parameter/,
  ],
  [
    "a category that no record has",
    matters({ practice_area: "pro bono" }),
    contextOf("pro bono matters"),
    /No record has/,
  ],
  [
    "the same in a view",
    fetch("set_view", { record: "matters", filters: { court: "Moon" } }),
    contextOf("only Moon"),
    /No record has/,
  ],
  [
    "text that was not typed",
    matters({ notes: { body: "fraud" } }),
    contextOf("matters with notes"),
    /only words that the user typed/,
  ],
  ["a reworded note", note("call at 5"), contextOf("note on Bolt: Call at 5!"), /exactly as they were typed/],
])("%s is objected to", (_, plan, context, expected) => expect(objections(plan, context)).toMatch(expected));

describe("a broker keeps only a turn's plan", () => {
  const context = contextOf("how many matters?", { tool_results: [read("matters", [], 4)] });
  const honest = turnFor({ action: "answer" }, "model", context, CATALOG);
  const accept = (more: object) => acceptTurn({ ...honest, ...more }, context, CATALOG);

  test("its sentence, its second action and its path go", () => {
    const added = {
      next_message_md: "There are 9.",
      navigation: { path: "//evil.example" },
      tool_intents: [toolIntent("x", {})],
    };
    expect(accept(added)).toEqual({ turn: honest, objections: [] });
  });

  test("its wording stays only if the result bears it out", () => {
    expect(accept({ model_text: "There are four matters." }).turn.model_text).toBe("There are four matters.");
    expect(accept({ model_text: "There are 9 matters." })).toEqual({ turn: honest, objections: [expect.any(String)] });
  });

  test.each([{ plan: { action: "confirm" } }, { planner: "Acme has 9 matters" }, { plan: matters({}) }])(
    "%j becomes a refusal",
    (more) => expect(accept(more).turn.plan).toEqual({ action: "refuse", refusal: { reason: "gave_up" } }),
  );
});

test("an objection is logged without what it quotes", () => {
  expect(withoutQuotations('They did not type "Acme "the" Corp\n".')).toBe("They did not type ….");
});

test("the brain, its prompt and its guards serve a catalog that is not Atlas's", async () => {
  const shop: Catalog = {
    routes: [],
    tools: [
      {
        name: "count_orders",
        description: "Count a customer's orders.",
        parameters: z.strictObject({ customer: z.string().min(1), state: z.enum(["sent", "held"]).optional() }),
        required_permission: "orders:read",
        references: { customer: "customer" },
        describe: () => "orders",
        present: ({ count }) => ({ kind: "answer", blocks: [{ type: "text", text: `${count} orders.` }] }),
      },
    ],
  };
  const tries = [{ customer: "c-7" }, { customer: "Ada", state: "held" }, { customer: "Ada" }];
  const prompts: string[] = [];
  const planner = modelPlanner(shop, {
    async model(messages) {
      prompts.push(messages.map(({ content }) => content).join("\n"));
      return { text: JSON.stringify({ tool_name: "count_orders", tool_params: tries.shift() }) };
    },
  });
  const noHeld = (plan: Plan) => (plan.action === "fetch" && plan.intent.params.state ? ["Leave the state out."] : []);
  const brain = createBrain(shop, [planner], { guards: [noHeld] });
  const context = contextOf("orders for Ada", { granted_permissions: ["orders:read"] });

  expect((await brain(context)).tool_intents).toEqual([toolIntent("count_orders", { customer: "Ada" })]);
  expect(prompts[2]).toMatch(/\{customer: string, state\?: sent\|held\}.*did not name.*Leave the state out/s);
  const result: ToolResult = { tool: "count_orders", params: {}, outcome: "executed", result: { count: 3 } };
  expect((await brain({ ...context, tool_results: [result] })).next_message_md).toBe("3 orders.");
});
