import { expect, test } from "vitest";
import { readerFor } from "../../src/library/experimental.ts";
import { acceptTurn, Context, createBrain } from "../../src/library/index.ts";

// A trade that shares no record type with a law firm, nor with the example.
const RECORDS = {
  growers: {
    singular: "grower",
    permission: "read",
    named: true,
    fields: { name: { type: "text" }, district: { type: "category" } },
  },
  deliveries: {
    singular: "delivery",
    permission: "read",
    belongsTo: "growers",
    fields: {
      delivered_on: { type: "date", label: "delivery date", verbs: ["delivered"] },
      weight: { type: "number", unit: "kg" },
      grade: { type: "option", options: ["premium", "standard"] },
      rejected: { type: "flag" },
    },
  },
};
const { catalog, parser, guards, queryOf } = readerFor(RECORDS);
const brain = createBrain(catalog, [parser], { guards });

function contextOf(message) {
  const start = message.indexOf("Lakshmi");
  return Context.parse({
    message,
    today: "2026-07-15",
    granted_permissions: ["read"],
    categories: { district: ["Wayanad", "Idukki"] },
    mentions: start < 0 ? [] : [{ start, end: start + 7, entity_type: "grower", match: "whole", is_unique: true }],
  });
}

test.each([
  ["how many growers in Idukki", "growers", { district: "Idukki", measure: "count" }],
  ["rejected deliveries of Lakshmi", "deliveries", { rejected: true, grower_id: "Lakshmi" }],
  ["deliveries last month", "deliveries", { delivered_on: { gte: "2026-06-01", lte: "2026-06-30" } }],
  ["total weight of deliveries by district", "deliveries", { measure: "weight", group_by: "district" }],
  ["list the premium deliveries", "deliveries", { grade: "premium" }],
  ["growers with no deliveries", "growers", { deliveries: false }],
])("“%s” is read from the schema alone", async (message, record, params) => {
  const [intent] = (await brain(contextOf(message))).tool_intents;
  expect(intent).toEqual({ name: `query_${record}`, plane: "server", params });
  expect(queryOf(intent).record).toBe(record);
});

test.each([
  "organic deliveries of Lakshmi",
  "overdue deliveries",
  "my deliveries",
  "deliveries that were unpaid",
  "morning deliveries",
  "deliveries tomorrow at 3 pm",
])("“%s” holds a condition that this schema lacks, and is refused", async (message) =>
  expect((await brain(contextOf(message))).kind).toBe("refuse"),
);

test("the guard turns back another planner's call that drops or inverts a condition", async () => {
  const context = contextOf("rejected deliveries of Lakshmi");
  const turn = await brain(context);
  const objectionsTo = (params) =>
    acceptTurn(
      { ...turn, plan: { action: "fetch", intent: { ...turn.tool_intents[0], params } } },
      context,
      catalog,
      guards,
    ).objections;
  expect(objectionsTo({ rejected: true, grower_id: "Lakshmi" })).toEqual([]);
  expect(objectionsTo({ grower_id: "Lakshmi" }).join()).toContain('"rejected"');
  expect(objectionsTo({ rejected: false, grower_id: "Lakshmi" }).join()).toContain("rejected");
});

test.each([
  [[RECORDS.growers], /object keyed by each type's name/],
  [{ growers: { ...RECORDS.growers, fields: [] } }, /object keyed by each field's name/],
  [{ deliveries: RECORDS.deliveries }, /belong to growers, which must be named and come before them/],
  [{ growers: { ...RECORDS.growers, fields: { district: { type: "category" } } } }, /need a text field "name"/],
  [{ growers: { ...RECORDS.growers, fields: { name: { type: "string" } } } }, /growers\.fields\.name\.type/],
  [{ growers: { ...RECORDS.growers, fields: { name: { type: "text" }, limit: { type: "number" } } } }, /field "limit"/],
  [{ ...RECORDS, deliveries: { ...RECORDS.deliveries, fields: { grower_id: { type: "text" } } } }, /field "grower_id"/],
])("a faulty schema is refused with its cause", (records, cause) => expect(() => readerFor(records)).toThrow(cause));

test("record types that nothing ties are no condition on each other", () => {
  const sheds = { singular: "shed", permission: "read", fields: { label: { type: "text" } } };
  const [growers] = readerFor({ ...RECORDS, sheds }).catalog.tools;
  expect([{ deliveries: true }, { sheds: true }].map((params) => growers.parameters.safeParse(params).success)).toEqual(
    [true, false],
  );
});

test("a context that is used again is read for its new message", async () => {
  const context = contextOf("how many growers");
  await brain(context);
  context.message = "how many deliveries";
  expect((await brain(context)).tool_intents[0].name).toBe("query_deliveries");
});

test("the next one is not answered with all of them", async () => {
  const { kind, tool_intents } = await brain(contextOf("when is Lakshmi's next delivery?"));
  if (kind !== "refuse") expect(tool_intents[0].params).toMatchObject({ sort: "delivered_on", limit: 1 });
});
