import { same } from "../../answers/guards/json.ts";
import type { Change, Values } from "../../broker/writes/change.ts";
import { add, correct, orElse } from "../../broker/writes/draft.ts";
import { obstacle } from "../../broker/writes/problems.ts";
import { loadRow } from "../../broker/writes/rows.ts";
import type { Shorthands } from "../../broker/writes/rulebook.ts";
import { DEADLINE_RULES } from "../../store/court.ts";
import { hearingDay } from "../hearings/days.ts";
import { type Count, copyProblem, countDeadline } from "./counting.ts";

/** A task's change, with the due date that was counted for it. It keeps its working, and its tie to a coming hearing. */
export function counted(draft: (values: Values) => Change[], count: Count): Change[] {
  const { due_on, working } = countDeadline(count);
  const kept = { due_working: working, tied_hearing_on: count.from === "next_hearing" ? count.on : null };
  return draft({ due_on }).map((change) => ({ ...change, values: { ...change.values, ...kept }, working }));
}

export const DEADLINE_SHORTHANDS: Shorthands<"count_deadline"> = {
  async count_deadline(
    session,
    { operation: _, task_id, counted_from: from, from_date, span, back, copy, rule_id, ...values },
  ) {
    const task = task_id ? await loadRow(session, "tasks", task_id) : undefined;
    const matterId = values.matter_id ?? task?.values.matter_id;
    if (from === "next_hearing" && from_date)
      throw obstacle("The next hearing's day is taken from the diary.", "from_date", "invalid");
    const on = from === "next_hearing" ? await hearingDay(session, matterId, from) : from_date;
    if (!on) throw obstacle("Give the day to count from.", "from_date", "invalid");

    // A rule is named in the working only if the count is its own.
    const rule = (await DEADLINE_RULES.read(session.tx)).find(({ id }) => id === rule_id);
    const isByRule =
      rule?.counted_from === from &&
      same(rule.span, span) &&
      rule.back === Boolean(back) &&
      (rule.less_copy_time || !copy);
    const count: Count = { from, on, span, back, copy, rule: isByRule ? rule.name : undefined };
    const problem = copyProblem(count);
    if (problem) throw obstacle(problem.reason, problem.field, "invalid");

    return counted(
      (due) =>
        task
          ? orElse(correct(session, task, { ...values, ...due }), "That count gives the date that it has already.")
          : [add(session, "tasks", { ...values, ...due })],
      count,
    );
  },
};
