import type { RecordType } from "../../schema/record-type.ts";
import { matterFields } from "../matters/record.ts";

export const tasks: RecordType = {
  name: "tasks",
  singular: "task",
  permission: "matters:read",
  words:
    "task, to do, todo, to dos, to do list, todo list, task list, action item, deadline, pending work, assignment, job, chore, to do item, action point, work item, things to do, deliverable",
  fields: {
    title: { type: "text", label: "Task", reads: "about" },
    assignee_id: {
      type: "ref",
      entity: "user",
      label: "Assignee",
      reads: "assigned to",
      words: "assignee",
      verbs: "assigned, allotted, allocated, given, marked to",
    },
    due_on: {
      type: "date",
      label: "Due",
      reads: "due",
      words: "due date",
      verbs: "due, falling due, fall due, falls due",
    },
    status: {
      type: "option",
      label: "Status",
      words: "status",
      options: {
        open: {
          label: "open",
          words:
            "open, pending, outstanding, incomplete, unfinished, remaining, left, active, still open, to be done, undone, live, ongoing",
        },
        done: { label: "done", words: "done, completed, complete, finished, finish, closed, ticked off, marked done" },
      },
    },
    priority: {
      type: "option",
      label: "Priority",
      words: "priority",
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
      words:
        "overdue, over due, late, past due, delayed, past due date, past deadline, crossed due date, behind schedule, running late, slipped, past their date, past their due date, past the due date, past its due date, past the deadline, past their deadline, missed deadline, lapsed, in the red",
    },
    ...matterFields,
  },
  columns: ["title", "matter_id", "assignee_id", "due_on", "priority", "status"],
  sort: { field: "due_on", direction: "asc" },
  dateField: "due_on",
  personField: "assignee_id",
  searchField: "title",
  assumes: { unless: ["status", "overdue"], filter: () => ({ field: "status", values: ["open"] }) },
};
