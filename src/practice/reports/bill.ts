import { formatDay } from "../../answers/format.ts";
import { formatAmount } from "../../answers/report.ts";
import type { Row } from "../../contracts/read.ts";
import type { ReportRow } from "../../contracts/report.ts";
import { difference, sum } from "../../schema/rupees.ts";
import { is } from "../digests/digest.ts";
import { inWords } from "./in-words.ts";
import { type Books, type Builder, clientOf, columnsOf, labelled, one, rupees, text } from "./parts.ts";

const COLUMNS = columnsOf({ Date: "date", Particulars: "text", Hours: "number", Rate: "money", Amount: "money" });
const SHOWN = ["matter_id", "case_number", "court", "fee_description", "paid_amount", "tds", "cancelled_on"];

/** What is not time or expenses is the fee. So the lines always add up to the bill's own amount. */
async function linesOf(books: Books, invoice: Row): Promise<string[][]> {
  // Its work has been taken off it, so how much of it was the fee is no longer known.
  if (invoice.cancelled_on) return [["", "As billed, before it was cancelled", "", "", rupees(invoice.amount)]];
  const on = async (record: string, show: string[]): Promise<Row[]> =>
    (
      await books.read({
        record,
        filters: [is("invoice_id", invoice.id)],
        sort: { field: "date", direction: "asc" },
        show,
      })
    ).rows;
  const time = (await on("time_entries", ["rate", "value"])).map((row) => [
    text(row, "date"),
    `${row.narrative ?? "Time"}${row.user ? ` (${row.user})` : ""}`,
    text(row, "hours"),
    text(row, "rate"),
    text(row, "value"),
  ]);
  const spent = (await on("expenses", [])).map((row) => [
    text(row, "date"),
    row.head ? `Expense: ${row.head}` : "Expense",
    "",
    "",
    text(row, "amount"),
  ]);
  const work = [...time, ...spent];
  const fee = difference(rupees(invoice.amount), sum(work.map((cells) => rupees(cells.at(-1) || 0))));
  const feeLine = (otherwise: string): string[] => ["", text(invoice, "fee_description") || otherwise, "", "", fee];
  if (Number(fee) < 0) return [...work, feeLine("Reduction")];
  return Number(fee) > 0 || work.length === 0 ? [feeLine("Professional fees"), ...work] : work;
}

export const bill: Builder = async (books, { invoice_id }) => {
  const invoice = await one(books, "invoices", invoice_id, SHOWN);
  const client = await clientOf(books, text(invoice, "client_id"));
  const lines = await linesOf(books, invoice);
  const amount = rupees(invoice.amount);
  const day = (field: string): string => text(invoice, field) && formatDay(text(invoice, field));
  const stands = !invoice.cancelled_on;
  const settled = sum([rupees(invoice.paid_amount), rupees(invoice.tds)]);
  // A bill for a fee alone has no days, hours or rates.
  const used = <Cell>(cells: Cell[]): Cell[] => cells.filter((_, at) => lines.some((line) => line[at]));
  return {
    title: stands ? "Bill" : "Cancelled bill",
    about: `${invoice.number}, ${client.name}`,
    to: client.address,
    facts: labelled([
      ["Bill number", text(invoice, "number")],
      ["Date", day("issued_on")],
      ["Due", stands && day("due_on")],
      ["Cancelled on", day("cancelled_on")],
      ["Matter", text(invoice, "matter")],
      ["Case", [invoice.case_number, invoice.court].filter(Boolean).join(", ")],
    ]),
    columns: used(COLUMNS),
    rows: lines.map((cells): ReportRow => ({ cells: used(cells) })),
    total: used(["", "Total", "", "", amount]),
    none: "",
    closing: labelled([
      ["In words", inWords(amount)],
      ["Paid so far, with TDS", Number(settled) !== 0 && formatAmount(settled)],
      ["Balance due", Number(settled) !== 0 && formatAmount(rupees(invoice.balance))],
      ["", stands ? books.letterhead.tax_note : "This bill is cancelled. Nothing is payable on it."],
      ["How to pay", stands && books.letterhead.how_to_pay],
      ["", `For ${books.name}`],
    ]),
  };
};
