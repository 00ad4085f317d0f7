import { LAWYER } from "../../access/tables.ts";
import { type Declaration, linkTo } from "../../schema/declaration.ts";
import { matters } from "../matters/record.ts";
import { roleOf } from "../role.ts";

export const tasks: Declaration = {
  name: "tasks",
  singular: "task",
  plural: "tasks",
  parent: matters.name,
  permission: "matters:read",
  taught: true,
  words:
    "task, to do, todo, to dos, to do list, todo list, task list, action item, deadline, pending work, assignment, job, chore, to do item, action point, work item, things to do, deliverable",
  naming: {
    name: "{it}.title",
    label: `concat_ws(' · ', {it}.title, (select m.number || ' · ' || m.title from matters m where m.id = {it}.matter_id),
      (select name from users where id = {it}.assignee_id), 'due ' || to_char({it}.due_on, 'FMDD Mon YYYY'))`,
  },
  sheets: "to do, todo, deadline",
  key: ["title"],
  fields: {
    ...linkTo(matters, { isOptional: true }),
    title: {
      type: "text",
      label: "Task",
      headings: "task name, task, task title, to do, subject, name, description, work",
      reads: "about",
      required: true,
      index: { tag: "w", as: "prose" },
      abbreviated: true,
    },
    assignee_id: {
      type: "ref",
      entity: "user",
      label: "Assignee",
      headings: `assigned to, primary assignee, assignee name, owner, responsible, ${LAWYER}, allotted to`,
      reads: "assigned to",
      words: "assignee",
      starts: "me",
      verbs: "assigned, allotted, allocated, given, marked to",
    },
    assignee_role: roleOf("assignee_id", "assigned to"),
    due_on: {
      type: "date",
      label: "Due",
      headings: "due date, due at, due, due by, deadline, last date",
      reads: "due",
      words: "due date",
      verbs: "due, falling due, fall due, falls due",
    },
    status: {
      type: "option",
      label: "Status",
      headings: "task status",
      words: "status",
      default: "open",
      options: {
        open: {
          label: "open",
          words:
            "open, pending, outstanding, incomplete, unfinished, remaining, left, active, still open, to be done, undone, live, ongoing",
        },
        done: {
          label: "done",
          words: "done, completed, complete, completing, finished, finish, finishing, closed, ticked off, marked done",
        },
      },
    },
    priority: {
      type: "option",
      label: "Priority",
      words: "priority",
      default: "normal",
      options: {
        high: {
          label: "high priority",
          words: "high priority, high, urgent, top priority, high prio, priority high, important",
        },
        normal: { label: "normal priority", words: "normal priority, normal, priority normal" },
        low: { label: "low priority", words: "low priority, low, priority low" },
      },
    },
    overdue: {
      type: "flag",
      label: "overdue",
      implies: { status: "open" },
      sql: "{status} = 'open' and {due_on} is not null and {due_on} < {today}",
      words:
        "overdue, over due, late, past due, delayed, past due date, past deadline, crossed due date, behind schedule, running late, slipped, past their date, past their due date, past the due date, past its due date, past the deadline, past their deadline, missed deadline, lapsed, in the red",
    },
    type: {
      type: "option",
      label: "Type",
      headings: "task type",
      words: "task type, type of task",
      options: {
        limitation: { label: "limitation", words: "of type limitation" },
        filing: { label: "filing", words: "of type filing" },
      },
    },
    done_on: {
      type: "date",
      label: "Done on",
      headings: "completed on, completion date, date of completion, date completed",
      reads: "done",
      words: "completion date, date of completion",
      implies: { status: "done" },
    },
    author_id: {
      type: "ref",
      entity: "user",
      label: "Added by",
      headings: "created by",
      reads: "added by",
      starts: "me",
      fixed: true,
    },
    due_working: { type: "text", long: true, label: "How it was counted", reads: "counted as", fixed: true },
    tied_hearing_on: { type: "date", label: "Tied to the hearing of", reads: "tied to the hearing", fixed: true },
    done_late: {
      type: "flag",
      label: "done after the due date",
      implies: { status: "done" },
      follows: true,
      sql: "({status} = 'done' and {done_on} > {due_on}) is true",
      restsOn: ["done_on", "due_on"],
    },
  },
  columns: ["title", "matter_id", "assignee_id", "due_on", "priority", "status"],
  moreDetails: ["next_hearing"],
  sort: { field: "due_on", direction: "asc" },
  dateField: "due_on",
  personField: "assignee_id",
  searchField: "title",
  assumes: { unless: ["status", "overdue", "done_on", "done_late"], filter: { field: "status", values: ["open"] } },
};
