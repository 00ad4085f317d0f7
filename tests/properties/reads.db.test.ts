import fc from "fast-check";
import { expect, test } from "vitest";
import { queryIntent } from "../../src/schema/params.ts";
import { addFirm, brokerOn } from "../reads/support.ts";
import { useDatabase } from "../support/database.ts";
import { TODAY } from "../support/fixture.ts";
import { FIRM } from "./firm.ts";
import { evaluate, hundredths, visibleTo } from "./oracle.ts";
import { queries } from "./queries.ts";
import { runs } from "./runs.ts";

const db = useDatabase({ fixture: false });

function essentials({ count, rows, totals, groups }, { groupBy }) {
  // An overpaid invoice has a balance of "0", and a settled one of "0.00".
  const keyOf = (key) => (groupBy === "balance" ? Number(key).toFixed(2) : key);
  if (groups)
    return { count, groups: groups.map(({ key, figure }) => ({ key: keyOf(key), figure: hundredths(figure) })) };
  const sums = Object.entries(totals).map(([measure, sum]) => [measure, hundredths(sum)]);
  return { count, ids: rows.map(({ id }) => id), totals: Object.fromEntries(sums) };
}

test("a generated query agrees with a plain evaluation in memory", async () => {
  const firmId = await addFirm(db(), "generated", FIRM);
  // A second firm with the same ids and no walls would double any figure that strayed into it.
  await addFirm(db(), "twin", { ...FIRM, walls: [] });
  const { callTool } = brokerOn(db());
  const options = runs(400);
  let withRecords = 0;

  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...FIRM.users), queries(), async (user, query) => {
      const { outcome, result } = await callTool({ firmId, userId: user.id }, queryIntent(query));
      const reachesInvoices = [query.record, ...query.filters.map(({ field }) => field)].includes("invoices");
      if (user.role === "associate" && reachesInvoices) return void expect(outcome).toBe("denied");
      expect(outcome).toBe("executed");
      expect(essentials(result, query)).toEqual(evaluate(visibleTo(FIRM, user.id, TODAY), query));
      if (result.count > 0) withRecords++;
    }),
    options,
  );
  expect(withRecords).toBeGreaterThan(options.numRuns / 2);
});
