import { type Declaration, linkTo } from "../../schema/declaration.ts";
import { INVOICE_NUMBER } from "../files/headings.ts";
import { matters } from "../matters/record.ts";

const SETTLED = "({paid_amount} + {tds})";
export const AGE_BANDS = Object.fromEntries(
  ["0-30", "31-60", "61-90", "over 90"].map((band) => [band, { label: `${band.replace("-", "–")} days`, words: "" }]),
);

export const invoices: Declaration = {
  name: "invoices",
  singular: "invoice",
  plural: "invoices",
  parent: matters.name,
  permission: "billing:read",
  taught: true,
  words: "invoice, bill, inv, fee note, memo of fees",
  entity: "invoice",
  naming: { name: "{it}.number", label: "{it}.number || coalesce(' · ' || {it}.issued_on, '')", by: "number" },
  sheets: "bill, billing, receivable, overdue receivable, outstanding",
  key: ["number"],
  fields: {
    invoice_id: { type: "ref", entity: "invoice", label: "Invoice", reads: "numbered", sql: "invoices.id" },
    ...linkTo(matters),
    number: {
      type: "text",
      label: "Number",
      headings: `${INVOICE_NUMBER}, voucher no, ref no`,
      index: { tag: "f", as: "words" },
      words: "invoice number, invoice no, bill number, bill no",
      required: true,
    },
    issued_on: {
      type: "date",
      label: "Issued",
      headings: "invoice date, issue date, issued, date issued, date of issue, bill date, date",
      reads: "issued",
      starts: "today",
      words: "issue date, invoice date, bill date, date of issue, date",
      verbs: "issued, issue, raised, raise, dated, sent, sent out, generated",
    },
    due_on: {
      type: "date",
      label: "Due",
      headings: "due date, due by, payment due, due",
      reads: "due",
      words: "due date",
      verbs: "due, falling due, fall due, falls due, fell due, payable, becoming due, become due",
    },
    amount: {
      type: "money",
      label: "Amount",
      headings:
        "invoice amount, total, total amount, invoice total, grand total, bill amount, amount billed, billed, opening amount",
      reads: "of",
      required: true,
      words: "amount, value, worth, invoice amount, bill amount, invoice value, bill value",
    },
    paid_amount: {
      type: "money",
      label: "Paid",
      headings: "amount paid, paid, amount received, received, received amount, collected",
      reads: "with payments of",
      stored: true,
      sql: "invoices.paid_amount + invoices.received",
      default: "0",
      hint: "Only what was paid before its payments were recorded one by one",
    },
    tds: { type: "money", label: "TDS", reads: "with TDS of", sql: "invoices.tds", restsOn: ["payments"] },
    balance: {
      type: "money",
      label: "Outstanding",
      reads: "with a balance of",
      sql: `case when {cancelled} then 0 else greatest({amount} - ${SETTLED}, 0) end`,
    },
    excess: {
      type: "money",
      label: "Overpaid by",
      reads: "overpaid by",
      sql: `case when {overpaid} then ${SETTLED} - {amount} end`,
    },
    fee_description: {
      type: "text",
      label: "Fee description",
      hint: "What the bill says of the part of its amount that is not time or expenses",
    },
    cancelled_on: { type: "date", label: "Cancelled on", reads: "cancelled", fixed: true },
    cancelled_because: { type: "text", label: "Why cancelled", fixed: true },
    days_overdue: {
      type: "number",
      label: "Days overdue",
      implies: { overdue: true, unpaid: true },
      reads: "overdue by",
      words: "days overdue",
      unit: "days",
      sql: "case when {overdue} then ({today} - {due_on})::numeric end",
    },
    age_days: {
      type: "number",
      unit: "days",
      label: "Age in days",
      reads: "aged",
      saysWhose: true,
      sql: "({today} - {issued_on})::numeric",
      restsOn: ["issued_on"],
    },
    age_band: {
      type: "option",
      label: "Days since issue",
      reads: "aged",
      saysWhose: true,
      bands: true,
      options: AGE_BANDS,
      sql: `case when {issued_on} < {today} - 90 then 'over 90' when {issued_on} < {today} - 60 then '61-90'
        when {issued_on} < {today} - 30 then '31-60' when {issued_on} is not null then '0-30' end`,
      restsOn: ["issued_on"],
    },
    unpaid: {
      type: "flag",
      label: "unpaid",
      sql: `not {cancelled} and {amount} > ${SETTLED}`,
      words:
        "unpaid, un paid, pending, open, uncleared, unsettled, not fully paid, awaiting payment, pending payment, pending for payment",
      opposite: {
        label: "fully paid",
        words:
          "paid, fully paid, paid in full, paid up, paid off, cleared, fully cleared, settled, fully settled, settled in full, completely paid, paid fully",
      },
    },
    overdue: {
      type: "flag",
      label: "overdue",
      implies: { unpaid: true },
      sql: "{unpaid} and {due_on} is not null and {due_on} < {today}",
      words:
        "overdue, over due, past due, late, past due date, crossed due date, crossed the due date, past the due date, past their due date, in arrears, delayed",
    },
    partly_paid: {
      type: "flag",
      label: "partly paid",
      implies: { unpaid: true },
      sql: `{unpaid} and ${SETTLED} > 0`,
      words:
        "partly paid, partially paid, part paid, part payment, partial payment, paid in part, paid partly, paid partially",
    },
    nothing_paid: {
      type: "flag",
      label: "wholly unpaid",
      sql: `{unpaid} and ${SETTLED} = 0`,
      words:
        "wholly unpaid, fully unpaid, completely unpaid, totally unpaid, entirely unpaid, nothing paid, nothing has been paid, nothing has been received, nothing received, no payment, zero payment, not paid at all, not a rupee has been paid, nothing at all has been paid, nothing at all paid, nothing at all has been received, nothing is paid, nothing was paid, no part has been paid, not a paisa has been paid",
    },
    overpaid: { type: "flag", label: "overpaid", sql: `not {cancelled} and {amount} < ${SETTLED}` },
    cancelled: { type: "flag", label: "cancelled", sql: "{cancelled_on} is not null" },
  },
  keeps: {
    number: true,
    due_on: true,
    paid_amount: true,
    balance: true,
    days_overdue: true,
    unpaid: true,
    overdue: true,
    partly_paid: true,
    nothing_paid: true,
    overpaid: true,
    excess: true,
    fee_description: true,
    cancelled: true,
    cancelled_on: true,
    cancelled_because: true,
  },
  measures: {
    billed: {
      label: "Billed",
      field: "amount",
      words:
        "billed, billing, invoiced, invoicing, bill, invoice, billed amount, amount billed, amount invoiced, fees billed, charge, charged, fees invoiced, fees raised, fees charged, fee billed",
    },
    collected: {
      label: "Collected",
      field: "paid_amount",
      undated: true,
      words:
        "collected, collect, collection, received, receive, receipts, recovered, recovery, realised, realized, realisation, paid, pay, paid us, paid amount, amount paid, payment received, come in, fees collected, fees received",
    },
    tds: { label: "TDS", field: "tds", words: "", quiet: true },
    outstanding: {
      label: "Outstanding",
      field: "balance",
      over: "unpaid",
      words:
        "outstanding, owe, owed, owing, dues, due, balance, receivable, o s, arrears, balance due, balance amount, pending amount, amount pending, pending payment, payment pending, yet to be collected, yet to be received, yet to pay, to be collected, to be recovered, to collect, to recover, to be received, recoverable, payable, has to pay, have to pay, yet to be recovered, yet to be paid, yet to come in, still to come in, yet to collect, yet to recover, yet to receive, yet to be realised, unrecovered, uncollected, unrealised, debt, dues pending, lying unpaid, fees outstanding, outstanding fees, unpaid fees, fees due, pending fees, fees pending, left to be paid, left to pay, remains to be paid, still to be paid, remaining amount, left to collect",
    },
    overpaid: { label: "Overpaid", field: "excess", over: "overpaid", words: "", quiet: true },
    average: { label: "Average amount", field: "amount", isAverage: true, words: "average, avg, mean" },
  },
  columns: ["number", "client_id", "issued_on", "due_on", "amount", "balance"],
  moreColumns: ["matter_id"],
  sort: { field: "issued_on", direction: "desc" },
  dateField: "issued_on",
  personField: "lawyer_id",
  struckOut: { on: "cancelled_on", flag: "cancelled" },
};
