import type { ShorthandName as OperationName } from "../../contracts/operation.ts";
import type { Row } from "../../contracts/read.ts";
import { SHORTHAND_TITLES as OPERATION_TITLES } from "../../practice/diary/titles.ts";

/** A form for one operation. Its fields are the record's own, and a trailing * marks one as required. */
export interface Form {
  operation: OperationName;
  /** On the menu item, and above the form. */
  title: string;
  /** The record type that declares its fields. */
  record: string;
  fields: string[];
  /** Which record it is about, for the person and for the server. */
  about?: string;
  fixed: Record<string, string>;
  initial: Record<string, string>;
  /** It sends only what was edited, so that it does not overwrite what a colleague changed meanwhile. */
  corrects?: boolean;
}

function form(operation: OperationName, record: string, fields: string, rest: Partial<Form> = {}): Form {
  const title = OPERATION_TITLES[operation];
  return { operation, title, record, fields: fields.split(" ").filter(Boolean), fixed: {}, initial: {}, ...rest };
}

const valuesOf = (row: Row): Record<string, string> =>
  Object.fromEntries(Object.entries(row).map(([name, value]) => [name, String(value ?? "")]));

const CLIENT = "name* kind city email phone";
const MATTER = "number* title* practice_area court case_number opposing_party responsible_id opened_on";

/** The form that adds a record, given the id of the matter or client whose page it is on. */
export function formToAdd(record: string, me: string, today: string, parent: Record<string, string>): Form | undefined {
  const forms: Record<string, Form> = {
    clients: form("add_client", record, CLIENT),
    matters: form("add_matter", record, `client_id* ${MATTER}`, { initial: { responsible_id: me, opened_on: today } }),
    hearings: form("add_hearing", record, "matter_id* date* time purpose counsel_id", { initial: { counsel_id: me } }),
    tasks: form("add_task", record, "matter_id* title* assignee_id due_on priority*", {
      initial: { assignee_id: me, priority: "normal" },
    }),
    notes: form("add_note", record, "matter_id* body*"),
  };
  const found = forms[record];
  const fixed = Object.entries(parent).filter(([name]) => found?.fields.includes(`${name}*`));
  const fields = found?.fields.filter((field) => !fixed.some(([name]) => field === `${name}*`)) ?? [];
  return found && { ...found, fields, fixed: Object.fromEntries(fixed) };
}

const STATUS_CHANGES = { on_hold: "Put on hold", closed: "Close the matter", open: "Reopen the matter" };

/** The forms that change one record. */
export function formsToChange(record: string, row: Row, today: string): Form[] {
  const initial = valuesOf(row);
  const correcting = (id: string): Partial<Form> => ({ fixed: { [id]: row.id }, initial, corrects: true });
  if (record === "clients") return [form("correct_client", record, CLIENT, correcting("client_id"))];
  if (record === "matters") {
    const changes = Object.entries(STATUS_CHANGES).filter(([status]) => status !== row.status);
    const about = `${row.number} · ${row.title}`;
    return [
      form("correct_matter", record, MATTER, correcting("matter_id")),
      ...changes.map(([status, title]) =>
        form("set_matter_status", record, "", { title, about, fixed: { matter_id: row.id, status } }),
      ),
    ];
  }
  if (record === "hearings") {
    const about = initial.matter;
    const outcome = form("record_outcome", record, "outcome* next_date time purpose", {
      about,
      fixed: { hearing_id: row.id, matter_id: String(row.matter_id) },
      initial: { outcome: "adjourned" },
    });
    const correction = form("correct_hearing", record, "date* time purpose counsel_id outcome", {
      ...correcting("hearing_id"),
      about,
    });
    return String(row.date) <= today && !row.outcome ? [outcome, correction] : [correction];
  }
  if (record !== "tasks" || row.status === "done") return [];
  const task = { about: initial.title, fixed: { task_id: row.id }, initial };
  return [
    form("complete_task", record, "", { ...task, title: "Mark as done" }),
    form("reassign_task", record, "assignee_id*", task),
    form("reschedule_task", record, "due_on*", task),
  ];
}
