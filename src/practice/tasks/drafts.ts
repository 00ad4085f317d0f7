import { formatDay, quote } from "../../answers/format.ts";
import type { Session } from "../../broker/session.ts";
import { type Change, rowAfter, type Values } from "../../broker/writes/change.ts";
import { add, correct, orElse } from "../../broker/writes/draft.ts";
import { obstacle } from "../../broker/writes/problems.ts";
import { loadRow } from "../../broker/writes/rows.ts";
import type { Rules, Shorthands } from "../../broker/writes/rulebook.ts";

export const TASK_RULES: Rules = {
  follow: (values, { authority }) => ({
    ...(values.status && { done_on: values.status === "done" ? authority.today : null }),
    // A date that is set by hand was not counted, and a hearing of one matter is nothing to another.
    ...("due_on" in values && { due_working: null, tied_hearing_on: null }),
    ...("matter_id" in values && { tied_hearing_on: null }),
  }),
  problems: ({ done_on }, { status }) =>
    done_on && status !== "done" ? { done_on: "Only a task that is done has this." } : undefined,
  check(change, { authority }) {
    const { matter_id, author_id, assignee_id } = rowAfter(change);
    if (!matter_id && ![author_id, assignee_id].includes(authority.userId))
      throw obstacle(
        "A task with no matter is seen by its author and its assignee alone, and you would be neither.",
        "matter_id" in change.values ? "matter_id" : "assignee_id",
      );
  },
};

async function changeTask(session: Session, id: string, values: Values, already: string): Promise<Change[]> {
  const task = await loadRow(session, "tasks", id);
  return orElse(correct(session, task, values), `The task ${quote(String(task.values.title))} is already ${already}.`);
}

export const TASK_SHORTHANDS: Shorthands<"add_task" | "complete_task" | "reassign_task" | "reschedule_task"> = {
  add_task: async (session, { operation: _, due_on = null, ...values }) => [
    add(session, "tasks", { ...values, due_on }),
  ],
  complete_task: (session, { task_id }) => changeTask(session, task_id, { status: "done" }, "done"),
  reassign_task: (session, { task_id, assignee_id }) =>
    changeTask(session, task_id, { assignee_id }, "assigned to that person"),
  reschedule_task: (session, { task_id, due_on }) =>
    changeTask(session, task_id, { due_on }, `due on ${formatDay(due_on)}`),
};
