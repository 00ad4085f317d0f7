import type { DateOrder } from "../../../contracts/imports.ts";
import { type Findings, quoted } from "../findings.ts";
import { orderShownBy } from "../values/dates.ts";
import { clean } from "../values/text.ts";
import type { Layout, LayoutColumn } from "./layout.ts";
import { readableRecords } from "./records.ts";

type Evidence = Partial<Record<DateOrder | "either", { row: number; text: string }>>;

/**
 * Settles how each of `columns` writes a date such as 05/08/2026: as its own values prove, else as its heading or the
 * sheet's other dates do, else day first. It takes a pass over the sheet, so it is run only once such a date is met.
 */
export async function settleDateOrders(layout: Layout, columns: LayoutColumn[], findings: Findings): Promise<void> {
  const evidence = await gatherEvidence(layout, columns);
  const inSheet = (order: DateOrder): boolean => [...evidence.values()].some((shown) => shown[order]);
  for (const [column, { either, "day-first": dayFirst, "month-first": monthFirst }] of evidence) {
    const fault = (row: number, message: string): void =>
      findings.problem({ sheet: layout.sheet.name, row }, column.heading, message);
    if (dayFirst && monthFirst) {
      const other = `${quoted(dayFirst.text)} in row ${dayFirst.row} has the day first`;
      fault(monthFirst.row, `${quoted(monthFirst.text)} has the month first, but ${other}. Write them one way.`);
    }
    if (dayFirst || monthFirst) column.dateOrder = dayFirst ? "day-first" : "month-first";
    else if (!either) continue;
    else if (/mm?[-/.]dd?[-/.]yy/i.test(column.heading)) column.dateOrder = "month-first";
    else if (/dd?[-/.]mm?[-/.]yy/i.test(column.heading) || !inSheet("month-first")) column.dateOrder = "day-first";
    else {
      column.dateOrder = "month-first";
      if (inSheet("day-first"))
        fault(either.row, `${quoted(either.text)} can be read two ways, and this sheet uses both. Write them one way.`);
    }
  }
}

async function gatherEvidence(layout: Layout, columns: LayoutColumn[]): Promise<Map<LayoutColumn, Evidence>> {
  const evidence = new Map(columns.map((column) => [column, {} as Evidence]));
  for await (const { row, cells } of readableRecords(layout))
    for (const [{ index }, shown] of evidence) {
      const text = clean(cells[index] ?? "");
      const order = text && orderShownBy(text);
      if (order) shown[order] ??= { row, text };
    }
  return evidence;
}
