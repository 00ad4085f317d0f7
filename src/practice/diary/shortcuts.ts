import type { Operation } from "../../contracts/operation.ts";
import type { Row } from "../../contracts/read.ts";

/** A common change to a record, offered before the whole form. */
export interface Shortcut {
  title: string;
  /** What it asks for. `like` is the record's field that says how, where that has another name. */
  asks?: { name: string; like?: string; label?: string; required?: true; starts?: string }[];
  /** Its card is read before anything is saved. */
  isReviewed?: boolean;
  /** What it sends, with the answers beside it. */
  operation: { operation: Operation["operation"] } & Record<string, unknown>;
}

const STATUS_CHANGES = { on_hold: "Put on hold", closed: "Close the matter", open: "Reopen the matter" };

const ofMatter = ({ id, status: now }: Row): Shortcut[] =>
  Object.entries(STATUS_CHANGES)
    .filter(([status]) => status !== now)
    .map(([status, title]) => ({ title, operation: { operation: "set_matter_status", matter_id: id, status } }));

function ofHearing({ id, matter_id, date, outcome }: Row, today: string): Shortcut[] {
  if (outcome || (date && String(date) > today)) return [];
  const asks: Shortcut["asks"] = [
    { name: "outcome", required: true, starts: "adjourned" },
    { name: "proceedings" },
    { name: "next_date", like: "date", label: "Next date" },
    { name: "time", label: "Its time" },
    { name: "purpose", label: "Its purpose" },
  ];
  return [{ title: "Record an outcome", asks, operation: { operation: "record_outcome", hearing_id: id, matter_id } }];
}

function ofTask({ id, status, due_on }: Row): Shortcut[] {
  if (status === "done")
    return [
      {
        title: "Reopen the task",
        operation: { operation: "correct_record", record: "tasks", id, values: { status: "open" } },
      },
    ];
  return [
    { title: "Mark as done", operation: { operation: "complete_task", task_id: id } },
    {
      title: "Reassign",
      asks: [{ name: "assignee_id", required: true }],
      operation: { operation: "reassign_task", task_id: id },
    },
    {
      title: "Reschedule",
      asks: [{ name: "due_on", required: true, starts: String(due_on ?? "") }],
      operation: { operation: "reschedule_task", task_id: id },
    },
  ];
}

function ofInvoice({ id }: Row): Shortcut[] {
  const asks = [{ name: "reason", like: "cancelled_because", label: "Reason" }];
  return [
    { title: "Cancel the bill", asks, isReviewed: true, operation: { operation: "cancel_bill", invoice_id: id } },
  ];
}

/** By record type. */
export const SHORTCUTS: Record<string, (row: Row, today: string) => Shortcut[]> = {
  matters: ofMatter,
  hearings: ofHearing,
  tasks: ofTask,
  invoices: ofInvoice,
};
