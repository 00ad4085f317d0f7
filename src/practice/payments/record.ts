import { type Declaration, linkTo } from "../../schema/declaration.ts";
import { MODE, RECEIVED_ON, TDS } from "../files/headings.ts";
import { invoices } from "../invoices/record.ts";

export const payments: Declaration = {
  name: "payments",
  singular: "payment",
  plural: "payments",
  parent: invoices.name,
  permission: "billing:read",
  taught: true,
  words: "payment, remittance",
  sheets: "receipt, collection, payment received",
  key: ["received_on", "amount"],
  fields: {
    ...linkTo(invoices),
    received_on: {
      type: "date",
      label: "Received",
      headings: `${RECEIVED_ON}, date`,
      reads: "received",
      words: "payment date, date of payment",
      required: true,
      starts: "today",
    },
    amount: {
      type: "money",
      label: "Amount",
      headings: "amount received, received amount, net amount, amount paid, received, paid",
      reads: "of",
      required: true,
      hint: "What reached the bank",
    },
    tds: {
      type: "money",
      label: "TDS",
      headings: TDS,
      reads: "with TDS of",
      default: "0",
      hint: "What the client withheld as tax",
    },
    mode: {
      type: "category",
      label: "Mode",
      headings: MODE,
      reads: "by",
      words: "mode, payment mode, mode of payment",
    },
    days_to_pay: {
      type: "number",
      unit: "days",
      label: "Days to pay",
      reads: "paid in",
      sql: "({received_on} - {issued_on})::numeric",
      restsOn: ["issued_on"],
    },
  },
  measures: {
    received: { label: "Received", field: "amount", words: "" },
    tds: { label: "TDS", field: "tds", words: "tds, tax deducted" },
  },
  columns: ["received_on", "client_id", "invoice_id", "amount", "tds", "mode"],
  moreColumns: ["matter_id"],
  sort: { field: "received_on", direction: "desc" },
  dateField: "received_on",
  personField: "lawyer_id",
};
