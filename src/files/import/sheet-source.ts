import type { DateOrder, SheetReport } from "../../contracts/imports.ts";
import { isRestriction } from "../tables.ts";
import { describePlace, type Findings, quoted } from "./findings.ts";
import { settleDateOrders } from "./match/date-order.ts";
import { kindOfRow, type Layout } from "./match/layout.ts";
import type { Shape, Vocabulary } from "./match/vocabulary.ts";
import { fieldForStrays } from "./own/fields.ts";
import { reportUnreadable } from "./read/files.ts";
import { columnLetters, isBlank, type SheetRow } from "./read/sheet.ts";
import { type Row, readInto, readingOf, type Source } from "./source.ts";
import { DATE_READERS, orderShownBy } from "./values/dates.ts";
import { money } from "./values/money.ts";
import { fits } from "./values/reader.ts";
import { clean } from "./values/text.ts";

const PREVIEW_ROWS = 5;

/** A laid-out sheet as a source of rows, and then as its part of the report. */
export class SheetReader {
  private count = 0;
  private readonly preview: string[][] = [];

  constructor(
    private readonly layout: Layout,
    private readonly vocabulary: Vocabulary,
    private readonly findings: Findings,
    private readonly dateOrder?: DateOrder,
  ) {}

  sources(): Source[] {
    const { sheet, table, columns, readable } = this.layout;
    const lacksIds = !columns.some(({ field }) => field === "id");
    return table && readable
      ? [{ name: sheet.name, table, lacksIds, rows: (...given) => this.rows(this.vocabulary.shape(table), ...given) }]
      : [];
  }

  report(): SheetReport {
    const { sheet, table, columns } = this.layout;
    const shape = table ? this.vocabulary.shape(table) : undefined;
    const isNew = (name: string): boolean => columns.some(({ field, newField }) => newField && field === name);
    const own = shape?.table.columns.filter(({ isOwn }) => isOwn) ?? [];
    return {
      name: sheet.name,
      table,
      fields: Object.keys(shape?.inputs ?? {}).filter((name) => !isNew(name)),
      labels: Object.fromEntries(own.map(({ name, field }) => [name, field.label])),
      columns: columns.map(({ heading, field, dateOrder, newField }) => ({
        heading,
        field,
        date_order: dateOrder,
        new_field: newField,
      })),
      rows: this.count,
      preview: this.preview,
    };
  }

  private async *rows(shape: Shape, timeZone: string, onProgress: (done: number) => void): AsyncIterable<Row> {
    const { layout, vocabulary, findings } = this;
    const { sheet, columns } = layout;
    const used = columns.flatMap((column) => {
      const { field } = column;
      if (!field) return [];
      const strays = fieldForStrays(vocabulary.own, field);
      const isFree = !columns.some((other) => other.field === strays?.name);
      return { column, ...readingOf(vocabulary, shape.name, field), strays: isFree ? strays : undefined };
    });
    const dated = used.filter(({ read }) => DATE_READERS.has(read)).map(({ column }) => column);
    const amounts = used.filter(({ read }) => read === money).map(({ column }) => column.index);
    findings.useHeadings(sheet.name, new Map(used.map(({ column, field }) => [field, column.heading])));

    try {
      for await (const line of sheet.rows(onProgress)) {
        if (!this.isRecord(shape, line, amounts)) continue;
        const row: Row = { sheet: sheet.name, row: line.row, values: {} };
        this.checkWidth(shape, line, row);
        for (const reading of used) {
          const { column, read, strays } = reading;
          let text = clean(line.cells[column.index] ?? "");
          if (strays) {
            const isStray = text !== "" && !fits(read, text);
            if (isStray)
              findings.notice(
                `Not of its field's type, so kept in ${quoted(strays.label)}`,
                `${quoted(text)} in ${describePlace(row)}`,
              );
            row.values[strays.name] = isStray ? text : null;
            if (isStray) text = "";
          }
          if (!column.dateOrder && DATE_READERS.has(read) && orderShownBy(text)) {
            if (this.dateOrder) column.dateOrder = this.dateOrder;
            else await settleDateOrders(layout, dated, findings);
          }
          readInto(row, reading, text, { dateOrder: column.dateOrder ?? "day-first", timeZone }, findings);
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

  private isRecord({ rules }: Shape, line: SheetRow, amounts: number[]): boolean {
    const { sheet, headingRow } = this.layout;
    const kind = kindOfRow(line, headingRow, amounts);
    if (kind !== "total" || rules.isNeverMissed) return kind !== "none";
    this.findings.notice("Passed over, as a row of totals", describePlace({ sheet: sheet.name, row: line.row }));
    return false;
  }

  /** A row of the wrong width has its cells under the wrong headings, or has been cut short. */
  private checkWidth({ table }: Shape, { cells }: SheetRow, row: Row): void {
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
    const restriction = table.columns.find(isRestriction)?.name;
    if (columns.some(({ index, field }) => index >= cells.length && field === restriction))
      this.findings.problem(row, restriction, "The row ends before this column.");
    else this.findings.notice("Read as ending in empty cells, having fewer cells than headings", describePlace(row));
  }
}
