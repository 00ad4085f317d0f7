import { formatDay, quote } from "../../answers/format.ts";
import type { Session } from "../../broker/session.ts";
import {
  add,
  type Draft,
  type Drafters,
  loadRow,
  matterOf,
  onMatter,
  update,
  type Values,
} from "../../broker/writes/draft.ts";

async function changeTask({ tx }: Session, id: string, values: Values, already: string): Promise<Draft> {
  const task = await loadRow(tx, "tasks", id);
  const unchanged = `The task ${quote(String(task.values.title))} is already ${already}.`;
  return onMatter(await matterOf(tx, task), update(task, values), unchanged);
}

export const TASK_DRAFTERS: Drafters<"add_task" | "complete_task" | "reassign_task" | "reschedule_task"> = {
  async add_task({ tx, authority }, { matter_id, title, assignee_id = authority.userId, due_on = null, priority }) {
    const task = add("tasks", { matter_id, title, assignee_id, due_on, priority });
    return onMatter(await loadRow(tx, "matters", matter_id), [task]);
  },
  complete_task: (session, { task_id }) => changeTask(session, task_id, { status: "done" }, "done"),
  reassign_task: (session, { task_id, assignee_id }) =>
    changeTask(session, task_id, { assignee_id }, "assigned to that person"),
  reschedule_task: (session, { task_id, due_on }) =>
    changeTask(session, task_id, { due_on }, `due on ${formatDay(due_on)}`),
};
