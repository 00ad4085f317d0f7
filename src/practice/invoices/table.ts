import type { Table } from "../../schema/table-type.ts";
import { matterChild } from "../matters/table.ts";

const UNPAID = "r.amount > r.paid_amount";
const BALANCE = "greatest(r.amount - r.paid_amount, 0)";

export const invoices: Table = matterChild({
  columns: (today) => ({
    invoice_id: "r.id",
    number: "r.number",
    issued_on: "r.issued_on",
    due_on: "r.due_on",
    amount: "r.amount",
    paid_amount: "r.paid_amount",
    balance: BALANCE,
    days_overdue: `(case when ${UNPAID} and r.due_on < ${today} then (${today} - r.due_on)::numeric end)`,
    unpaid: `(${UNPAID})`,
    overdue: `(${UNPAID} and r.due_on is not null and r.due_on < ${today})`,
    partly_paid: `(${UNPAID} and r.paid_amount > 0)`,
    nothing_paid: `(${UNPAID} and r.paid_amount = 0)`,
  }),
  measures: {
    billed: "sum(r.amount)",
    collected: "sum(r.paid_amount)",
    outstanding: `sum(${BALANCE})`,
    average: "round(avg(r.amount), 2)",
  },
});
