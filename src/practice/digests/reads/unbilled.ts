import { sumOf } from "../../../answers/figures.ts";
import type { Call } from "../../../broker/executors.ts";
import type { Digest } from "../../../contracts/read.ts";
import { type Section, scopeOf } from "../digest.ts";
import { digest } from "./digest.ts";

export async function unbilled(call: Call): Promise<Digest & { total: string }> {
  const filters = [...scopeOf(call.params), { field: "unbilled" }];
  const sections: Section[] = [
    ["Time", { record: "time_entries", filters, measure: "value" }],
    ["Expenses", { record: "expenses", filters, measure: "spent" }],
  ];
  const found = await digest(call, sections, { checksRecorded: true });
  return { ...found, total: sumOf(found.sections.map(({ read }) => read.totals[read.query.measure ?? ""] ?? "0")) };
}
