import type { Table } from "../../schema/table-type.ts";
import { matterChild } from "../matters/table.ts";

export const tasks: Table = matterChild({
  columns: (today) => ({
    title: "r.title",
    assignee_id: "r.assignee_id",
    due_on: "r.due_on",
    status: "r.status",
    priority: "r.priority",
    overdue: `(r.status = 'open' and r.due_on is not null and r.due_on < ${today})`,
  }),
  indexed: { title: { source: "tasks", id: "r.id", tag: "w" } },
});
