import type { TableName } from "../../contracts/firm-records.ts";
import type { DateOrder, SheetReport } from "../../contracts/imports.ts";
import { describePlace, type Findings, quoted } from "./findings.ts";
import { settleDateOrders } from "./match/date-order.ts";
import { fieldsOf, type Layout } from "./match/layout.ts";
import { DATE_READERS } from "./match/vocabulary.ts";
import { reportUnreadable } from "./read/files.ts";
import { columnLetters, isBlank, type SheetRow } from "./read/sheet.ts";
import { type Row, readerOf, readInto, type Source } from "./source.ts";
import { orderShownBy } from "./values/dates.ts";
import { money } from "./values/money.ts";
import { clean } from "./values/text.ts";

const PREVIEW_ROWS = 5;
const TOTAL = /^(?:grand |sub ?-?)?totals?(?: ?:.*)?$/i;

/** A laid-out sheet as a source of rows, and then as its part of the report. */
export class SheetReader {
  private count = 0;
  private readonly preview: string[][] = [];

  constructor(
    private readonly layout: Layout,
    private readonly findings: Findings,
    private readonly dateOrder?: DateOrder,
  ) {}

  sources(): Source[] {
    const { sheet, table, readable } = this.layout;
    return table && readable ? [{ name: sheet.name, table, rows: (...given) => this.rows(table, ...given) }] : [];
  }

  report(): SheetReport {
    const { sheet, table, columns } = this.layout;
    return {
      name: sheet.name,
      table,
      fields: fieldsOf(table),
      columns: columns.map(({ heading, field, dateOrder }) => ({ heading, field, date_order: dateOrder })),
      rows: this.count,
      preview: this.preview,
    };
  }

  private async *rows(table: TableName, timeZone: string, onProgress: (done: number) => void): AsyncIterable<Row> {
    const { layout, findings } = this;
    const { sheet, headingRow, columns } = layout;
    const used = columns.flatMap((column) => {
      const { field } = column;
      return field ? { column, field, read: readerOf(table, field) } : [];
    });
    const dated = used.filter(({ read }) => DATE_READERS.has(read)).map(({ column }) => column);
    const amounts = used.filter(({ read }) => read === money).map(({ column }) => column.index);
    findings.useHeadings(sheet.name, new Map(used.map(({ column, field }) => [field, column.heading])));

    try {
      for await (const line of sheet.rows(onProgress)) {
        if (line.row <= headingRow.row || !this.isRecord(line, amounts)) continue;
        const row: Row = { sheet: sheet.name, row: line.row, values: {} };
        this.checkWidth(line, row);
        for (const { column, field, read } of used) {
          const text = clean(line.cells[column.index] ?? "");
          if (!column.dateOrder && DATE_READERS.has(read) && orderShownBy(text)) {
            if (this.dateOrder) column.dateOrder = this.dateOrder;
            else await settleDateOrders(layout, dated, findings);
          }
          readInto(row, field, read, text, { dateOrder: column.dateOrder ?? "day-first", timeZone }, findings);
        }
        if (this.count++ < PREVIEW_ROWS)
          this.preview.push(
            columns.map(({ index, field }) => (field && row.values[field]) ?? clean(line.cells[index] ?? "")),
          );
        yield row;
      }
    } catch (error) {
      reportUnreadable(error, sheet.name, findings);
    }
  }

  /** False for what stands among the records without being one: the headings again, a total, a code fence. */
  private isRecord({ row, cells }: SheetRow, amounts: number[]): boolean {
    const { sheet, table, headingRow } = this.layout;
    if (cells.every((cell, index) => cell === (headingRow.cells[index] ?? ""))) return false;
    const first = cells.findIndex((cell) => !isBlank(cell));
    const text = cells[first]?.trim() ?? "";
    if (text === "```") return false;
    if (table === "walls" || !(TOTAL.test(text) || amounts.includes(first))) return true;
    const isFigure = (cell: string, index: number): boolean =>
      isBlank(cell) || index === first || amounts.includes(index) || (TOTAL.test(text) && /^[\d,. ]+$/.test(cell));
    if (!cells.every(isFigure)) return true;
    this.findings.notice("Passed over, as a row of totals", describePlace({ sheet: sheet.name, row }));
    return false;
  }

  /** A row of the wrong width has its cells under the wrong headings, or has been cut short. */
  private checkWidth({ cells }: SheetRow, row: Row): void {
    const { sheet, columns, headingRow } = this.layout;
    const width = (columns.at(-1)?.index ?? 0) + 1;
    const stray = cells.length > width ? cells.findIndex((cell, index) => index >= width && !isBlank(cell)) : -1;
    if (sheet.delimited && cells.length > headingRow.cells.length && stray >= 0) {
      const message = `${quoted(cells[stray] ?? "")} lies beyond the last heading. Put quotation marks around a value that holds the separator.`;
      this.findings.problem(row, undefined, message);
    } else if (stray >= 0)
      this.findings.notice(`In ${sheet.name}, a column without a heading is unused`, columnLetters(stray));

    if (!sheet.delimited) return;
    if (cells.length > headingRow.cells.length && stray < 0)
      this.findings.notice("Has more separators than the headings, so check that no value slipped", describePlace(row));
    if (cells.length >= width) return;
    const cutOff = columns.find(({ index, field }) => index >= cells.length && field === "restricted");
    if (cutOff) this.findings.problem(row, "restricted", "The row ends before this column.");
    else this.findings.notice("Read as ending in empty cells, having fewer cells than headings", describePlace(row));
  }
}
