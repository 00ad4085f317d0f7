import { expect, test } from "vitest";
import { align } from "../../src/brain/parser/align.ts";
import { answersToo } from "../../src/brain/parser/answers-too.ts";
import { partsOf } from "../../src/brain/parser/params.ts";
import { hear } from "../../src/brain/parser/parser.ts";
import { requestsFor } from "../../src/practice/requests.ts";
import { saidIn } from "../../training/said.ts";
import { TODAY } from "../support/fixture.ts";
import { CATALOG, SCHEMA } from "../support/schema.ts";
import { contextOf } from "./support.ts";

const requests = requestsFor(SCHEMA);

/** Readings are written as lessons have them. */
function serves(message: string, ...readings) {
  const context = contextOf(message, "Acme");
  const { whole: clause, situation } = hear(context, CATALOG, requests);
  const [one, other] = readings.map((reading) => {
    const { request, said } = saidIn(reading, context, requests);
    const parts = align({ request, parts: partsOf(SCHEMA, said) }, clause, situation);
    return [{ request, parts, clause, follows: false, amends: false }];
  });
  return [answersToo(one, other, TODAY), answersToo(other, one, TODAY)];
}

const ACME = { client_id: "Acme" };
const TOMORROW = "2026-07-16";

test.each([
  ["tasks in Acme", { tasks: ACME }, { tasks: { matter_id: "Acme" } }],
  ["Acme status", { catch_up: ACME }, { clients: ACME }],
  ["me tomorrow", { agenda: { user_id: "me", date: TOMORROW } }, { hearings: { counsel_id: "me", date: TOMORROW } }],
  [
    "no next date",
    { matters: { no_next_date: true } },
    { matters: { status: "open", not: { hearings: { when: "upcoming" } } } },
  ],
])("either reading of “%s” serves the other", (message, one, other) =>
  expect(serves(message, one, other)).toEqual([true, true]),
);

test.each([
  ["Acme", { open: ACME }, { catch_up: ACME }],
  ["Acme dates", { hearings: ACME }, { hearings: { ...ACME, sort: "date", limit: 1 } }],
  ["Acme bills", { invoices: ACME }, { invoices: { ...ACME, measure: "outstanding" } }],
  ["Acme rejoinder", { tasks: { ...ACME, title: "rejoinder" } }, { tasks: ACME }],
  ["notes on limitation", { ask_notes: {} }, { notes: { body: "limitation" } }],
  ["Acme heard, next 3 August", { outcome: { ...ACME, next_date: "2026-08-03" } }, { outcome: ACME }],
])("the fuller reading of “%s” serves the other, which does not serve it", (message, one, other) =>
  expect(serves(message, one, other)).toEqual([true, false]),
);

test.each([
  ["closed matters of Acme", { matters: { ...ACME, status: "closed" } }, { matters: ACME }],
  ["Acme tomorrow", { hearings: { ...ACME, date: TOMORROW } }, { agenda: { date: TOMORROW } }],
  ["Acme dates", { hearings: ACME }, { hearings: { ...ACME, when: "past", sort: "-date", limit: 1 } }],
  ["unpaid Acme bills", { invoices: { ...ACME, unpaid: true } }, { invoices: ACME }],
  ["matters opposite Acme", { matters: ACME }, { matters: { opposing_party: "Acme" } }],
  ["next date", { matters: { no_next_date: true } }, { matters: { no_next_date: false } }],
  ["notes on costs", { ask_notes: {} }, { notes: { body: "costs", written_on: TODAY } }],
  ["my day tomorrow", { hearings: { date: TOMORROW } }, { agenda: { user_id: "me", date: TOMORROW } }],
  ["Acme phone", { open: ACME }, { clients: { ...ACME, show: ["phone"] } }],
  ["matters but Acme", { matters: ACME }, { matters: { not: ACME } }],
  ["Acme rejoinder done", { tasks: ACME }, { change_tasks: { where: ACME, set: { status: "done" } } }],
])("neither reading of “%s” serves the other", (message, one, other) =>
  expect(serves(message, one, other)).toEqual([false, false]),
);
