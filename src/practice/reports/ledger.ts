import { formatAmount } from "../../answers/report.ts";
import type { Row } from "../../contracts/read.ts";
import type { ReportRow } from "../../contracts/report.ts";
import { difference, sum } from "../../schema/rupees.ts";
import { NOTHING } from "../billing/amounts.ts";
import { naturally, oldestFirst } from "../billing/order.ts";
import { yearName } from "../billing/series.ts";
import { asOn, type Builder, clientOf, columnsOf, labelled, rupees, text, totalOf } from "./parts.ts";

const COLUMNS = columnsOf({
  Date: "date",
  Particulars: "text",
  Billed: "money",
  Received: "money",
  TDS: "money",
  Balance: "money",
});

interface Entry extends Omit<ReportRow, "cells"> {
  /** Empty where it is not known. */
  day: string;
  particulars: string;
  billed?: string;
  received?: string;
  tds?: string;
}

const effectOf = ({ billed = NOTHING, received = NOTHING, tds = NOTHING }: Entry): string =>
  difference(billed, sum([received, tds]));

/** In order of their days. On one day, bills come before payments. */
function entriesOf(bills: Row[], payments: Row[]): Entry[] {
  const paidOn = new Map<unknown, string>();
  for (const { invoice_id, amount } of payments)
    paidOn.set(invoice_id, sum([paidOn.get(invoice_id) ?? NOTHING, rupees(amount)]));
  const billed = bills.toSorted(oldestFirst).flatMap((bill): Entry[] => {
    const its = { record: "invoices", id: bill.id, day: text(bill, "issued_on") };
    const undated = difference(rupees(bill.paid_amount), paidOn.get(bill.id) ?? NOTHING);
    return [
      { ...its, particulars: `Bill ${bill.number}, ${bill.matter}`, billed: rupees(bill.amount) },
      ...(Number(undated)
        ? [{ ...its, particulars: `Paid on ${bill.number}, day not recorded`, received: undated }]
        : []),
    ];
  });
  const paid = payments.map(
    (payment): Entry => ({
      record: "payments",
      id: payment.id,
      day: text(payment, "received_on"),
      particulars: `${Number(payment.amount) < 0 ? "Refund" : "Payment"} on ${payment.invoice}${payment.mode ? `, by ${payment.mode}` : ""}`,
      received: rupees(payment.amount),
      tds: Number(payment.tds) ? rupees(payment.tds) : undefined,
    }),
  );
  paid.sort((one, other) => naturally(one.particulars, other.particulars));
  return [...billed, ...paid].sort((one, other) => naturally(one.day, other.day));
}

export const ledger: Builder = async (books, { client_id, year }) => {
  const client = await clientOf(books, client_id);
  const { filters } = client;
  const bills = await books.read({ record: "invoices", filters, show: ["matter_id", "paid_amount"] });
  const all = entriesOf(bills.rows, (await books.read({ record: "payments", filters })).rows);

  const earlier = all.filter(({ day }) => year && day < `${year}-04-01`);
  const listed = all.slice(earlier.length).filter(({ day }) => !year || day < `${year + 1}-04-01`);
  let balance = sum(earlier.map(effectOf));
  const rows: ReportRow[] = earlier.length
    ? [{ cells: [`${year}-04-01`, "Brought forward", "", "", "", balance] }]
    : [];
  for (const entry of listed) {
    const { record, id, day, particulars, billed = "", received = "", tds = "" } = entry;
    balance = sum([balance, effectOf(entry)]);
    rows.push({ record, id, cells: [day, particulars, billed, received, tds, balance] });
  }

  const { outstanding, overpaid } = bills.totals;
  return {
    title: "Ledger",
    about: year ? `${client.name}, FY ${yearName(year)}` : asOn(books, client),
    facts: labelled([
      ["Outstanding today", formatAmount(rupees(outstanding))],
      ["Overpaid, and not taken off that", Number(overpaid) > 0 && formatAmount(rupees(overpaid))],
    ]),
    columns: COLUMNS,
    rows,
    total: totalOf(COLUMNS, rows).with(-1, balance),
    none: "No bills or payments.",
  };
};
