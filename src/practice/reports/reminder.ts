import { formatDay } from "../../answers/format.ts";
import { formatAmount } from "../../answers/report.ts";
import { sum } from "../../schema/rupees.ts";
import { oldestFirst } from "../billing/order.ts";
import { inWords } from "./in-words.ts";
import { asOn, type Builder, clientOf, columnsOf, labelled, rupees, text, totalOf } from "./parts.ts";

const COLUMNS = columnsOf({
  Bill: "text",
  Date: "date",
  Due: "date",
  Amount: "money",
  "Paid, with TDS": "money",
  Balance: "money",
});

export const reminder: Builder = async (books, { client_id }) => {
  const client = await clientOf(books, client_id);
  const bills = (flag: string) =>
    books.read({
      record: "invoices",
      filters: [...client.filters, { field: flag }],
      show: ["matter_id", "paid_amount", "tds"],
    });
  const unpaid = await bills("unpaid");
  const rows = unpaid.rows.toSorted(oldestFirst).map((bill) => ({
    cells: [
      `${bill.number}\n${bill.matter}`,
      text(bill, "issued_on"),
      text(bill, "due_on"),
      rupees(bill.amount),
      sum([rupees(bill.paid_amount), rupees(bill.tds)]),
      rupees(bill.balance),
    ],
  }));
  const owed = rupees(unpaid.totals.outstanding);
  const credit = rupees((await bills("overpaid")).totals.overpaid);
  const owes = rows.length > 0;
  return {
    title: "Reminder of dues",
    about: asOn(books, client),
    to: client.address,
    facts: labelled([["Date", formatDay(books.today)]]),
    opening: owes
      ? `Our records show ${formatAmount(owed)} as unpaid on the ${rows.length > 1 ? "bills" : "bill"} below. We would be grateful for your payment.`
      : undefined,
    columns: COLUMNS,
    rows,
    total: totalOf(COLUMNS, rows),
    none: "Our records show no unpaid bill.",
    closing: labelled([
      ["In words", owes && inWords(owed)],
      ["", Number(credit) > 0 && `We also hold ${formatAmount(credit)} that was paid over the amount of other bills.`],
      ["How to pay", owes && books.letterhead.how_to_pay],
      ["", owes && "If you have paid already, please send us the details, with any TDS certificate."],
      ["", `For ${books.name}`],
    ]),
  };
};
