import { type Declaration, linkTo } from "../../schema/declaration.ts";
import { matters } from "../matters/record.ts";

export const timeEntries: Declaration = {
  name: "time_entries",
  singular: "time entry",
  plural: "time entries",
  parent: matters.name,
  permission: "matters:read",
  words: "time entry, timesheet, time sheet, time log",
  key: ["date", "user_id", "narrative"],
  fields: {
    ...linkTo(matters),
    user_id: { type: "ref", entity: "user", label: "Lawyer", reads: "by", starts: "me" },
    date: { type: "date", label: "Date", reads: "", required: true, starts: "today" },
    hours: { type: "number", unit: "hours", label: "Hours", reads: "of", required: true },
    narrative: {
      type: "text",
      long: true,
      label: "Work done",
      reads: "mentioning",
      words: "narrative",
      index: { tag: "w", as: "prose" },
    },
    billable: {
      type: "flag",
      label: "billable",
      words: "billable, chargeable",
      opposite: { label: "non-billable", words: "non billable, nonbillable, non chargeable" },
      default: "true",
    },
    rate: { type: "money", label: "Rate", reads: "at a rate of", words: "hourly rate", permission: "billing:read" },
    invoice_id: { type: "ref", entity: "invoice", label: "Invoice", reads: "billed in", permission: "billing:read" },
    value: {
      type: "money",
      label: "Value",
      reads: "worth",
      permission: "billing:read",
      sql: "round({hours} * {rate}, 2)",
    },
    unbilled: {
      type: "flag",
      label: "unbilled",
      words: "not yet invoiced time",
      permission: "billing:read",
      sql: "{billable} and time_entries_billing.invoice_id is null",
    },
  },
  measures: {
    hours: { label: "Hours", field: "hours", words: "hours, hrs, hours logged, hours worked, time spent" },
    value: { label: "Value", field: "value", words: "value of time, time value" },
  },
  columns: ["date", "matter_id", "user_id", "hours", "narrative"],
  sort: { field: "date", direction: "desc" },
  dateField: "date",
  personField: "user_id",
  searchField: "narrative",
};
