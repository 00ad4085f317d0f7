import { describe, expect, test } from "vitest";
import { MUTATIONS } from "../../bench/guard/mutations.ts";
import { checkIntent } from "../../src/answers/guards/check-intent.ts";
import { checkPlan } from "../../src/answers/guards/check-plan.ts";
import { ALL_GUARDS } from "../../src/brain/guards.ts";
import { meaningGuard } from "../../src/brain/parser/guard/meaning.ts";
import { type Accounting, Context, type ContextInput } from "../../src/contracts/context.ts";
import { type Params, toolIntent } from "../../src/contracts/tools.ts";
import type { Plan } from "../../src/contracts/turn.ts";
import { requestsFor } from "../../src/practice/requests.ts";
import weights from "../../src/practice/weights.json" with { type: "json" };
import { recordNamed } from "../../src/schema/schema.ts";
import { PARTNER_PERMISSIONS, TODAY } from "../support/fixture.ts";
import { CATALOG, SCHEMA } from "../support/schema.ts";

const NAMES = { Bolt: "client", Kavya: "user" };
const categories = { court: ["Madras High Court", "Patna High Court", "NCLT Kochi"], city: ["Nagpur", "Indore"] };

function contextOf(message: string, more: Partial<ContextInput> = {}) {
  const mentions = Object.entries(NAMES).flatMap(([name, entity_type]) => {
    const start = message.indexOf(name);
    return start < 0 ? [] : { start, end: start + name.length, entity_type, match: "whole", is_unique: true };
  });
  return Context.parse({
    message,
    today: TODAY,
    granted_permissions: PARTNER_PERMISSIONS,
    categories,
    mentions,
    ...more,
  });
}

const query = (record: string, params: Params, accounting?: Accounting): Plan => ({
  action: "fetch",
  intent: toolIntent(`query_${record}`, params),
  accounting,
});

/** With a parser that is sure of nothing, the guard has only its own rules. */
const UNSURE = [meaningGuard(requestsFor, { ...weights, confidence: { never: 0 }, features: {} })];

const JUNE = { gte: "2026-06-01", lte: "2026-06-30" };
const THIS_WEEK = { gte: "2026-07-13", lte: "2026-07-19" };

type Right = [message: string, record: string, params: Params];

/** Any fitting of the weights reads these. */
const USUAL: Right[] = [
  ["closed matters of Bolt", "matters", { status: "closed", client_id: "Bolt" }],
  ["clients in Nagpur", "clients", { city: "Nagpur" }],
  ["invoices above 3 lakh", "invoices", { amount: { gt: "300000" } }],
  ["hearings in NCLT Kochi tomorrow", "hearings", { court: "NCLT Kochi", date: "2026-07-16" }],
];
const RIGHT: Right[] = [
  ...USUAL,
  ["matters not in Madras High Court", "matters", { not: { court: "Madras High Court" } }],
  ["matters closed last month", "matters", { closed_on: JUNE }],
  ["matters opened before 1 March 2024", "matters", { opened_on: { lt: "2024-03-01" } }],
  ["matters with no hearings", "matters", { hearings: false }],
  ["matters with a court", "matters", { court: true }],
  ["unpaid invoices not for Indore clients", "invoices", { unpaid: true, not: { city: "Indore" } }],
  ["paid invoices of Bolt under 50000", "invoices", { unpaid: false, client_id: "Bolt", amount: { lt: "50000" } }],
  ["invoices due this week", "invoices", { due_on: THIS_WEEK }],
  ["my overdue tasks", "tasks", { overdue: true, assignee_id: "me" }],
  ["I want the hearings of 29 July", "hearings", { date: "2026-07-29" }],
  ["tasks not due this week", "tasks", { not: { due_on: THIS_WEEK } }],
  ["overdue tasks assigned to Kavya", "tasks", { overdue: true, assignee_id: "Kavya" }],
];

describe.each([
  ["the parser's weights", ALL_GUARDS, USUAL],
  ["no weights", UNSURE, RIGHT],
])("with %s", (_, guards, right) => {
  const objections = (plan: Plan, message: string, more = {}) =>
    checkPlan(plan, contextOf(message, more), CATALOG, guards).join(" ");

  test.each(right)("“%s” passes as meant, and no mutation of it does", (message, record, params) => {
    const context = contextOf(message);
    const passes = (some: Params) => checkPlan(query(record, some), context, CATALOG, guards).length === 0;
    const mutants = Object.values(MUTATIONS)
      .flatMap((mutate) => mutate(params, recordNamed(SCHEMA, record)))
      .filter((some) => checkIntent(toolIntent(`query_${record}`, some), context, CATALOG).length === 0);
    expect(objections(query(record, params), message)).toBe("");
    expect(mutants.length).toBeGreaterThan(1);
    expect(mutants.filter(passes)).toEqual([]);
  });

  test.each<[string, Plan, RegExp]>([
    ["closed matters", query("matters", { show: ["status"] }), /"closed"/],
    ["closed matters", query("matters", { status: "open" }), /"closed"/],
    ["invoices above 3 lakh", query("invoices", { amount: { gt: "30000" } }), /that value of amount/],
    ["matters not in NCLT Kochi", query("matters", { court: "NCLT Kochi", show: ["title"] }), /Put it under not/],
    ["matters in Madras High Court", query("matters", { court: "Patna High Court" }), /value of court/],
    ["matters in Madras High Court", query("matters", { court: categories.court.slice(0, 2) }), /value of court/],
    ["invoices above 3 lakh", query("invoices", { amount: "300000" }), /value of amount/],
    ["matters closed last month", query("matters", { opened_on: JUNE }), /closed_on/],
    ["tasks due this week", query("tasks", { due_on: { gte: "2026-07-14", lte: "2026-07-20" } }), /"this week"/],
    ["Kavya's clients", query("clients", { not: { matters: { lawyer_id: "Kavya" } } }), /matters/],
    ["closed matters", query("tasks", {}), /leaves out/],
    ["matters of Bolt", query("matters", {}, { set_aside: ["of Bolt"] }), /"Bolt"/],
    [
      "closed matters",
      query("matters", { measure: "count" }, { cited: [{ words: "closed", param: "measure" }] }),
      /"closed"/,
    ],
    ["zorbish matters", query("matters", {}, { set_aside: ["zorbish"] }), /may be a condition/],
    ["which matters are zorbish", query("matters", {}, { set_aside: ["zorbish"] }), /may be a condition/],
    [
      "zorbish matters of Bolt",
      query("matters", { client_id: "Bolt" }, { cited: [{ words: "zorbish", param: "client_id" }] }),
      /does not come from "zorbish"/,
    ],
    [
      "zorbish invoices",
      query("invoices", { amount: { gt: "5" } }, { cited: [{ words: "zorbish", param: "amount" }] }),
      /does not come from/,
    ],
  ])("“%s” is not %j", (message, plan, expected) => expect(objections(plan, message)).toMatch(expected));

  test("an unknown word may be cited for a part that has no other words", () => {
    const cited = [{ words: "zorbish", param: "status" }];
    expect(objections(query("matters", { status: "closed" }, { cited }), "zorbish matters")).toBe("");
    expect(objections(query("matters", { status: "closed" }), "zorbish matters")).toMatch(/Cite it/);
  });

  test("a word that holds no condition may be set aside, and may not be cited for the day", () => {
    const intent = toolIntent("get_agenda", { user_id: "me", from: "2026-07-16", to: "2026-07-16" });
    const said = (accounting: Accounting) =>
      objections({ action: "fetch", intent, accounting }, "what should I cram for tomorrow?");
    expect(said({ set_aside: ["cram"] })).toBe("");
    expect(said({ cited: [{ words: "cram", param: "from" }] })).toMatch(/does not come from "cram"/);
  });

  test("each of several calls is checked, and together they cover the message", () => {
    const several = (unpaid?: boolean): Plan => ({
      action: "fetch",
      intent: toolIntent("ask_several", {
        calls: [
          { name: "query_matters", params: { status: "closed" } },
          { name: "query_invoices", params: unpaid === undefined ? {} : { unpaid } },
        ],
      }),
    });
    const message = "list closed matters and list unpaid invoices";
    expect(objections(several(true), message)).toBe("");
    for (const plan of [several(false), several(), query("matters", { status: "closed" })])
      expect(objections(plan, message)).toMatch(/unpaid/);
  });

  test("an offer may leave words out, and may not turn them round", () => {
    const offering = (params: Params): Plan => ({
      action: "refuse",
      refusal: { reason: "not_recorded", offers: [toolIntent("query_invoices", params)] },
    });
    expect(objections(offering({ unpaid: true }), "zorbish unpaid invoices of Bolt")).toBe("");
    expect(objections(offering({ not: { client_id: "Bolt" }, limit: 7 }), "zorbish invoices of Bolt")).toMatch(
      /opposite/,
    );
  });

  test("a follow-up keeps the conditions that it points at", () => {
    const history = [{ message: "before", intent: toolIntent("query_matters", { court: "NCLT Kochi" }) }];
    const said = (params: Params) => objections(query("matters", params), "which of those are closed?", { history });
    expect(said({ court: "NCLT Kochi", status: "closed" })).toBe("");
    expect(said({ status: "closed" })).toMatch(/court/);
    expect(said({ not: { court: "NCLT Kochi" }, status: "closed" })).toMatch(/court/);
  });
});
