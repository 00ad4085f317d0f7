import { describe, expect, test } from "vitest";
import { pathOf } from "../../src/answers/catalog/route.ts";
import { listPath, toSearch } from "../../src/schema/list-path.ts";
import { shownFields } from "../../src/schema/shown.ts";
import { suggestionsFor } from "../../src/web/pages/suggestions.ts";
import { partsOf, recordsInGroup } from "../../src/web/records/reading.ts";
import { shortcutsFor } from "../../src/web/records/shortcuts.ts";
import { TODAY, USERS } from "../support/fixture.ts";
import { CATALOG, RECORDS, SCHEMA } from "../support/schema.ts";
import { A_DOCUMENT, useApp, WHOLE_PRACTICE } from "./site.ts";

const app = useApp(WHOLE_PRACTICE + A_DOCUMENT);

describe.each(RECORDS)("for $name", (record) => {
  test("each bar of each chart leads to exactly the records that it counts", async () => {
    const partner = await app().as(USERS.partner);
    const since = record.dateField ? [{ field: record.dateField, range: { gt: "2025-04-10", lte: "2026-07-16" } }] : [];
    const periods = ["week", "month", "quarter", "year", "financial_year"];
    const groupings = [
      ...shownFields(record, ["billing:read"]).map((groupBy) => ({ groupBy })),
      ...(record.dateField ? periods.map((period) => ({ groupBy: record.dateField, period })) : []),
    ];
    for (const grouping of groupings) {
      const query = { record: record.name, filters: since, ...grouping };
      for (const { key, figure } of (await partner.get(`/v1/records/${record.name}?${toSearch(query)}`)).body.groups) {
        const behind = recordsInGroup(record, query, key);
        if (!behind) continue;
        const path = listPath(behind);
        expect([path, (await partner.get(`/v1/records${path}`)).body.count]).toEqual([path, Number(figure)]);
      }
    }
  });

  test("each shortcut is a filter that the server takes", async () => {
    const partner = await app().as(USERS.partner);
    for (const { filter } of shortcutsFor(SCHEMA, record, (await partner.get("/v1/me")).body)) {
      const { body } = await partner.get(`/v1/records${listPath({ record: record.name, filters: [filter] })}`);
      expect(body.query.filters).toEqual([filter]);
    }
  });
});

test("a shortcut by a colleague's role reads as a phrase", async () => {
  const { body: me } = await (await app().as(USERS.partner)).get("/v1/me");
  const hearings = RECORDS.find(({ name }) => name === "hearings");
  expect(shortcutsFor(SCHEMA, hearings, me).map(({ label }) => label)).toEqual(
    expect.arrayContaining(["With a partner", "With an associate", "With a clerk"]),
  );
});

test("a reading without any one of its chips is still a query", async () => {
  const partner = await app().as(USERS.partner);
  const query = {
    record: "invoices",
    filters: [{ field: "unpaid" }],
    measure: "billed",
    groupBy: "issued_on",
    period: "month",
    having: { gt: "1000" },
    sort: { field: "figure", direction: "desc" },
    limit: 2,
  };
  const parts = partsOf(SCHEMA, query, []);
  expect(parts.map(({ label }) => label)).toEqual(["Unpaid", "By month", "More than ₹1,000", "First 2"]);
  for (const { without } of parts)
    expect((await partner.post("/v1/dock/turns", { query: without })).body.kind).toBe("answer");
});

test.each(["partner", "associate", "guest"])("Atlas takes up every question that it suggests to a %s", async (role) => {
  const user = await app().as(USERS[role]);
  const { permissions } = (await user.get("/v1/me")).body;
  const unanswered = [];
  for (const route of CATALOG.routes.filter(({ variantOf }) => !variantOf)) {
    const page = pathOf(route, TODAY).replace(":id", route.entity_type === "client" ? "cl-100" : "m-1");
    for (const question of suggestionsFor(SCHEMA, page, permissions)) {
      const { kind } = (await user.ask(question, { page })).body;
      const wanted = question.startsWith("Only") ? ["view"] : ["answer", "orient"];
      if (!wanted.includes(kind)) unanswered.push(`${page}: ${question} (${kind})`);
    }
  }
  expect(unanswered).toEqual([]);
});
