import fc from "fast-check";
import { expect, test } from "vitest";
import { schemaFor } from "../../src/practice/schema.ts";
import { queryIntent } from "../../src/schema/params.ts";
import { addFirm, brokerOn } from "../reads/support.ts";
import { useDatabase } from "../support/database.ts";
import { TODAY } from "../support/fixture.ts";
import { firmWith } from "./firm.ts";
import { evaluate, hundredths, isFigure, visibleTo } from "./oracle.ts";
import { queries } from "./queries.ts";
import { seed } from "./runs.ts";
import { someSchemas } from "./schemas.ts";

const db = useDatabase({ fixture: false });

function essentials(world, { count, rows, totals, groups, group_average, parts }, { groupBy }) {
  const keyOf = (key) => (key !== null && isFigure(world, groupBy) ? String(hundredths(key)) : key);
  if (groups)
    return {
      count,
      groups: groups.map(({ key, figure }) => ({ key: keyOf(key), figure: hundredths(figure) })),
      mean: group_average && hundredths(group_average),
    };
  const sums = Object.entries(totals).map(([measure, sum]) => [measure, hundredths(sum)]);
  return {
    count,
    parts: parts?.map(({ figure }) => hundredths(figure)),
    ids: rows.map(({ id }) => id),
    totals: Object.fromEntries(sums),
  };
}

const SCHEMAS = someSchemas(2).map((own, at) => [at, own]);

test.each(SCHEMAS)("a generated query agrees with a plain evaluation in memory, over schema %i", async (at, own) => {
  const firm = firmWith(own);
  // The firms share their ids and many names of fields, so a figure that strayed into another would be wrong.
  const firmId = await addFirm(db(), `generated-${at}`, firm, own);
  if (at === 0) await addFirm(db(), "twin", { ...firm, walls: [] }, own);
  const worlds = new Map(firm.users.map(({ id }) => [id, visibleTo(own, firm, id, TODAY)]));
  const { callTool } = brokerOn(db());
  const options = { seed: seed + at, numRuns: 100 };
  let withRecords = 0;

  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...worlds.keys()), queries(schemaFor(own)), async (userId, query) => {
      const world = worlds.get(userId);
      const { outcome, result } = await callTool({ firmId, userId }, queryIntent(query));
      expect(outcome === "executed" ? essentials(world, result, query) : outcome).toEqual(evaluate(world, query));
      if (result?.count > 0) withRecords++;
    }),
    options,
  );
  expect(withRecords).toBeGreaterThan(options.numRuns / 3);
});
