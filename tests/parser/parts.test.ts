import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gistOf } from "../../src/brain/parser/gist.ts";
import { partsOf, saidBy } from "../../src/brain/parser/params.ts";
import { requestsFor } from "../../src/practice/requests.ts";
import { schemaFor } from "../../src/practice/schema.ts";
import { queryIntent } from "../../src/schema/params.ts";
import { queries } from "../properties/queries.ts";
import { runs } from "../properties/runs.ts";
import { TODAY } from "../support/fixture.ts";

const schema = schemaFor();

describe("parts and parameters are inverse", () => {
  const andBack = (where, values = {}) => saidBy(partsOf(schema, { where, values }));

  test("over generated queries with no junction, share or comparison", () => {
    const params = queries(schema).map(({ share: _share, compare: _compare, filters, ...query }) => {
      const plain = filters.filter(({ of, having }) => !of && having?.measure !== "count");
      return queryIntent({ ...query, filters: plain }).params;
    });
    fc.assert(
      fc.property(params, (where) => {
        expect(andBack(where).where).toEqual(where);
      }),
      runs(300),
    );
  });

  test.each([
    { any: [{ court: "Supreme Court" }, { practice_area: "Tax" }] },
    { any: [{ opened_on: "2026-07-01" }, { opened_on: "2026-07-09" }] },
    { all: [{ tasks: { priority: "high" } }, { tasks: { priority: "low" } }] },
    { measure: "count", status: "open", share: { practice_area: "Tax" } },
    { measure: "billed", share: { measure: "collected" } },
    { measure: "count", compare: [{ court: "Supreme Court" }, { court: "NCLT" }] },
    { matter_id: "m-1", show: ["judge", "stage"] },
  ])("for %j", (where) => {
    expect(andBack(where)).toEqual({ where, values: {} });
  });

  test("for a change", () => {
    const said = { where: { title: "reply" }, values: { due_on: "2026-07-20", assignee_id: "Sana" } };
    expect(andBack(said.where, said.values)).toEqual(said);
  });
});

describe("a gist", () => {
  const gist = (name: string, where) => {
    const request = requestsFor(schema).all.find((one) => one.name === name);
    return gistOf([{ request, parts: partsOf(schema, { where, values: {} }) }], schema, TODAY);
  };

  test.each([
    ["the order of conditions", "matters", { status: "open", court: "NCLT" }, { court: "NCLT", status: "open" }],
    ["a count beside a list", "matters", { measure: "count" }, {}],
    ["the facts asked for", "matters", { matter_id: "m-1", show: ["judge"] }, { matter_id: "m-1" }],
    ["what would be assumed", "tasks", { status: "open" }, {}],
    ["what another condition implies", "invoices", { overdue: true, unpaid: true }, { overdue: true }],
  ])("ignores %s", (_what, name, one, other) => {
    expect(gist(name, one)).toBe(gist(name, other));
  });

  test.each([
    ["a condition", "matters", { status: "open" }, {}],
    ["a value", "tasks", { status: "done" }, { status: "open" }],
    ["a negation", "matters", { not: { court: "NCLT" } }, { court: "NCLT" }],
    ["a bound", "invoices", { amount: { gt: "5" } }, { amount: { lt: "5" } }],
    ["a field", "invoices", { due_on: TODAY }, { issued_on: TODAY }],
    ["an average", "invoices", { measure: "average_amount" }, {}],
    [
      "the sum of a group",
      "invoices",
      { group_by: "court", measure: "billed" },
      { group_by: "court", measure: "outstanding" },
    ],
    ["a related record", "clients", { matters: true }, { matters: false }],
  ])("keeps %s", (_what, name, one, other) => {
    expect(gist(name, one)).not.toBe(gist(name, other));
  });
});
