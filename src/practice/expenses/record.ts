import { type Declaration, linkTo } from "../../schema/declaration.ts";
import { matters } from "../matters/record.ts";

export const expenses: Declaration = {
  name: "expenses",
  singular: "expense",
  plural: "expenses",
  parent: matters.name,
  permission: "expenses:read",
  taught: true,
  words: "expense, disbursement, outlay, out of pocket expense",
  sheets: "disbursement, out of pocket expense, matter expense, case expense",
  key: ["date", "head"],
  fields: {
    ...linkTo(matters),
    date: {
      type: "date",
      label: "Date",
      headings: "expense date, incurred on, paid on",
      reads: "incurred",
      verbs: "incurred",
      required: true,
      starts: "today",
    },
    head: {
      type: "category",
      label: "Head",
      headings: "expense head, expense type, expense category, category, type, nature",
      reads: "under",
      words: "expense head",
    },
    amount: { type: "money", label: "Amount", headings: "expense amount, cost, total", reads: "of", required: true },
    invoice_id: { type: "ref", entity: "invoice", label: "Invoice", reads: "billed in", permission: "billing:read" },
    unbilled: {
      type: "flag",
      label: "unbilled",
      permission: "billing:read",
      sql: "expenses_billing.invoice_id is null",
    },
  },
  measures: { spent: { label: "Spent", field: "amount", words: "spent, spend, spending" } },
  columns: ["date", "matter_id", "head", "amount"],
  sort: { field: "date", direction: "desc" },
  dateField: "date",
  personField: "lawyer_id",
};
