import { expect, test } from "vitest";
import { checkPlan } from "../../src/answers/guards/check-plan.ts";
import { brainWithModel } from "../../src/brain/from-settings.ts";
import { ALL_GUARDS } from "../../src/brain/guards.ts";
import { PROMPT_TOKENS, tokensIn } from "../../src/brain/model/budget.ts";
import { ModelReply } from "../../src/brain/model/reply.ts";
import { toPlan } from "../../src/brain/model/to-plan.ts";
import { BrainSettings } from "../../src/brain/settings.ts";
import { Context, type ContextInput } from "../../src/contracts/context.ts";
import { MAX_OWN_FIELDS, MAX_OWN_TYPES, type OwnSchema } from "../../src/contracts/own.ts";
import { toolIntent } from "../../src/contracts/tools.ts";
import type { Plan } from "../../src/contracts/turn.ts";
import { EXAMPLE_REPLIES, guideFor } from "../../src/practice/guide.ts";
import { readSettings } from "../../src/settings.ts";
import { PARTNER_PERMISSIONS, TODAY } from "../support/fixture.ts";
import { CATALOG, SCHEMA } from "../support/schema.ts";

const contextOf = (message: string, more: Partial<ContextInput> = {}) =>
  Context.parse({
    message,
    today: TODAY,
    granted_permissions: PARTNER_PERMISSIONS,
    ...more,
  });
const times = <Item>(length: number, make: (at: number) => Item) => Array.from({ length }, (_, at) => make(at));

const shared = { words: [], headings: [], hidden: false };
const own: OwnSchema = {
  types: times(MAX_OWN_TYPES, (at) => ({
    ...shared,
    name: `own_zqsheet_${at}`,
    label: `Zqsheets ${at}`,
    singular: `Zqsheet ${at}`,
    parent: "matters",
  })),
  fields: times(MAX_OWN_FIELDS, (at) => ({
    ...shared,
    record: at % 2 ? "matters" : `own_zqsheet_${at % MAX_OWN_TYPES}`,
    guarded: false,
    type: "category" as const,
    ...(at === MAX_OWN_FIELDS - 1
      ? { name: "own_zqalmirah", label: "Almirah" }
      : {
          name: `own_zqcolumn_with_a_long_name_${at}`,
          label: `Zqcolumn with a long heading, as registers have ${at}`,
        }),
  })),
};
const categories = {
  ...Object.fromEntries(own.fields.map(({ name }) => [name, times(50, (at) => `Zqvalue ${at}`)])),
  own_zqalmirah: ["Zqteak"],
};

/** Each request that the model is sent, when it always gives this reply. */
async function requestsFor(context: Context, reply: object, env = {}) {
  const sent: string[] = [];
  const settings = readSettings(BrainSettings, { ATLAS_PLANNER: "model", ...env });
  await brainWithModel(settings, async (messages) => {
    sent.push(messages.map(({ content }) => content).join(""));
    return { text: JSON.stringify(reply) };
  })(context);
  return sent;
}

test("the prompt keeps to its budget with the most own fields and a large result, and has the field that is asked about", async () => {
  const rows = times(50, (at) => ({ id: `n-${at}`, matter_id: `m-${at}`, body: "बहस ".repeat(900) }));
  const result = {
    query: { record: "notes", filters: [] },
    today: TODAY,
    count: 50,
    rows,
    totals: {},
    names: [],
    unmatched: [],
  };
  const context = contextOf("matters with notes, by almirah", {
    own,
    categories,
    history: times(6, () => ({ message: "word ".repeat(400) })),
    step: toolIntent("query_notes", {}),
    tool_results: [{ tool: "query_notes", params: {}, outcome: "executed", result }],
  });
  const [prompt = ""] = await requestsFor(context, { refuse: "not_understood" });
  expect(tokensIn(prompt)).toBeLessThanOrEqual(PROMPT_TOKENS);
  expect(prompt).toContain("own_zqalmirah: category");
  expect(prompt).toContain('"id":"n-0"');
});

test("private mode names no field of the firm's own, in a placeholder or in an objection", async () => {
  const context = contextOf("matters in almirah Zqteak", { own, categories });
  const sent = await requestsFor(context, { tool_name: "query_matters" }, { ATLAS_PRIVATE: "1" });
  expect(sent.at(-1)).toMatch(/rejected:.*VALUE_1/s);
  expect(sent.join()).not.toMatch(/zq|own_/i);
});

test("private mode hides a bare number that names a record, and leaves the schema's words and a day", async () => {
  const message = "open matters billed in 4417 on 15 July";
  const mention = (text: string, entity_type: string, match: "part" | "number") => {
    const start = message.indexOf(text);
    return { start, end: start + text.length, entity_type, match };
  };
  const mentions = [
    mention("matters", "client", "part"),
    mention("4417", "invoice", "number"),
    mention("15", "invoice", "number"),
  ];
  const [prompt] = await requestsFor(
    contextOf(message, { mentions }),
    { refuse: "not_understood" },
    { ATLAS_PRIVATE: "1" },
  );
  expect(prompt).toContain("open matters billed in INVOICE_1 on 15 July");
});

test.each(EXAMPLE_REPLIES)("the example “%s” passes the guards", (message, reply) => {
  const context = contextOf(message);
  const reading = { context, catalog: CATALOG, guide: guideFor(SCHEMA), mayOffer: () => true };
  expect(checkPlan(toPlan(ModelReply.parse(reply), reading) as Plan, context, CATALOG, ALL_GUARDS)).toEqual([]);
});
