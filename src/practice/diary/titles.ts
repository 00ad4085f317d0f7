import type { ShorthandName } from "../../contracts/operation.ts";

export const SHORTHAND_TITLES: Record<ShorthandName, string> = {
  add_task: "Add a task",
  complete_task: "Complete a task",
  reassign_task: "Reassign a task",
  reschedule_task: "Reschedule a task",
  add_hearing: "Add a hearing",
  record_outcome: "Record an outcome",
  add_note: "Add a note",
  set_matter_status: "Change the status",
  add_client: "Add a client",
  correct_client: "Correct a client",
  add_matter: "Add a matter",
  correct_matter: "Correct a matter",
  correct_hearing: "Correct a hearing",
  fill_cause_list: "Fill in the cause list",
  count_deadline: "Count a deadline",
  raise_bill: "Raise a bill",
  cancel_bill: "Cancel a bill",
  record_payment: "Record a payment",
};
