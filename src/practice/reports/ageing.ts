import { capitalise } from "../../answers/format.ts";
import { formatAmount } from "../../answers/report.ts";
import type { Filter, Query } from "../../contracts/query.ts";
import type { ReportColumn, ReportRow } from "../../contracts/report.ts";
import { is } from "../digests/digest.ts";
import { AGE_BANDS } from "../invoices/record.ts";
import { asOn, type Builder, clientIfAny, figuresOf, labelled, rupees, totalOf } from "./parts.ts";

const BANDS = Object.entries(AGE_BANDS).map(([band, { label }]) => ({
  label: capitalise(label),
  filter: is("age_band", band),
}));
const UNDATED = { label: "No issue date", filter: { field: "issued_on", not: true } };

/** By client or, for one client, by bill. */
export const ageing: Builder = async (books, scope) => {
  const client = await clientIfAny(books, scope);
  const its = client?.filters ?? [];
  const [record, groupBy, label] = client ? ["invoices", "invoice_id", "Bill"] : ["clients", "client_id", "Client"];
  const owed = (...more: Filter[]): Query => ({
    record: "invoices",
    filters: [...its, { field: "unpaid" }, ...more],
    measure: "outstanding",
    groupBy,
  });
  const { groups = [] } = await books.read(owed());
  const bands = [];
  for (const band of [...BANDS, UNDATED]) {
    const figures = figuresOf(await books.read(owed(band.filter)));
    if (band !== UNDATED || figures.size) bands.push({ ...band, figures });
  }
  const columns: ReportColumn[] = [
    { label, type: "text" },
    ...[...bands, { label: "Outstanding" }].map((band) => ({ label: band.label, type: "money" as const })),
  ];
  const rows: ReportRow[] = [];
  for (const { key, label: name, figure } of groups) {
    const parts = bands.map(({ figures }) => (figures.has(key) ? rupees(figures.get(key)) : ""));
    rows.push({ record, id: key ?? undefined, cells: [name, ...parts, rupees(figure)] });
  }
  const { totals } = await books.read({ record: "invoices", filters: [...its, { field: "overpaid" }] });
  return {
    title: "Ageing",
    about: asOn(books, client),
    columns,
    rows,
    total: totalOf(columns, rows),
    none: "Nothing is outstanding.",
    closing: labelled([
      ["", rows.length > 0 && "Days are counted from the day that a bill was issued."],
      ["Overpaid, and not taken off above", Number(totals.overpaid) > 0 && formatAmount(rupees(totals.overpaid))],
    ]),
  };
};
