import type { Table } from "../../schema/table-type.ts";
import { matterChild } from "../matters/table.ts";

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
