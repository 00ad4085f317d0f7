import { matterChild } from "../matters/table.ts";
import type { Table } from "../table-type.ts";

export const hearings: Table = matterChild({
  columns: () => ({
    date: "r.date",
    time: "r.time",
    purpose: "r.purpose",
    counsel_id: "r.counsel_id",
    outcome: "r.outcome",
  }),
  thenBy: { date: "r.time" },
});
