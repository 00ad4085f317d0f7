import type { Filter } from "../../contracts/query.ts";
import type { ReportRow } from "../../contracts/report.ts";
import { financialYearOf } from "../../language/periods.ts";
import { sum } from "../../schema/rupees.ts";
import { naturally } from "../billing/order.ts";
import { yearName } from "../billing/series.ts";
import { type Books, type Builder, clientIfAny, columnsOf, figuresOf, rupees, text, totalOf } from "./parts.ts";

const FIGURES = { Received: "money", TDS: "money", "Received with TDS": "money" } as const;

function figures(received: unknown, withheld: unknown): string[] {
  const both = [rupees(received), rupees(withheld)];
  return [...both, sum(both)];
}

async function byClient(books: Books, filters: Filter[]): Promise<ReportRow[]> {
  const grouped = (measure: string) => books.read({ record: "payments", filters, measure, groupBy: "client_id" });
  const received = figuresOf(await grouped("received"));
  const { groups = [] } = await grouped("tds");
  return groups
    .toSorted((one, other) => naturally(one.label, other.label))
    .map(({ key, label, figure }) => ({
      record: "clients",
      id: key ?? undefined,
      cells: [label, ...figures(received.get(key), figure)],
    }));
}

async function byPayment(books: Books, filters: Filter[]): Promise<ReportRow[]> {
  const { rows } = await books.read({ record: "payments", filters, sort: { field: "received_on", direction: "asc" } });
  return rows.map((row) => ({
    record: "payments",
    id: row.id,
    cells: [text(row, "received_on"), text(row, "invoice"), ...figures(row.amount, row.tds)],
  }));
}

/** By the day of receipt. One client's is payment by payment, to be ticked against its certificates. */
export const tds: Builder = async (books, scope) => {
  const client = await clientIfAny(books, scope);
  const { year = financialYearOf(books.today) } = scope;
  const inYear = { field: "received_on", range: { gte: `${year}-04-01`, lte: `${year + 1}-03-31` } };
  const columns = columnsOf(client ? { Date: "date", Bill: "text", ...FIGURES } : { Client: "text", ...FIGURES });
  const rows = await (client ? byPayment(books, [...client.filters, inYear]) : byClient(books, [inYear]));
  return {
    title: "TDS",
    about: `${client ? `${client.name}, ` : ""}FY ${yearName(year)}`,
    columns,
    rows,
    total: totalOf(columns, rows),
    none: "No payment was received in this year.",
  };
};
