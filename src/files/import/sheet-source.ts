import type { DateOrder, SheetReport } from "../../contracts/imports.ts";
import { isRestriction } from "../tables.ts";
import { CellReader } from "./cell-reader.ts";
import { describePlace, type Findings, type Place, quoted } from "./findings.ts";
import { inWords } from "./load/wording.ts";
import { headingKey } from "./match/headings.ts";
import type { Layout } from "./match/layout.ts";
import { type RowKind, recordsOf } from "./match/records.ts";
import type { Shape, Vocabulary } from "./match/vocabulary.ts";
import { reportUnreadable } from "./read/files.ts";
import { columnLetters, isBlank, type SheetRow } from "./read/sheet.ts";
import type { Row, Source } from "./source.ts";
import { clean } from "./values/text.ts";

const PREVIEW_ROWS = 5;
/** A date is left as it was read, since it may still carry a time. */
const REWORDED = new Set(["money", "flag", "option"]);

/** A laid-out sheet as a source of rows, and then as its part of the report. */
export class SheetReader {
  private count = 0;
  private section?: string;
  private readonly examples: { understood: string; shown: string }[][] = [];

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
      preview: this.examples.map((row) => row.map(({ understood }) => understood)),
      preview_shown: this.examples.map((row) => row.map(({ shown }) => shown)),
    };
  }

  private async *rows(shape: Shape, timeZone: string, onProgress: (done: number) => void): AsyncIterable<Row> {
    const { layout, vocabulary, findings } = this;
    const { sheet, columns } = layout;
    const cells = new CellReader(layout, vocabulary, shape, findings, { timeZone, dateOrder: this.dateOrder });
    this.section = undefined;
    try {
      for await (const line of recordsOf(layout, (other, kind) => this.passOver(other, kind), onProgress)) {
        this.checkWidth(shape, line, { sheet: sheet.name, row: line.row });
        const row = await cells.read(line);
        if (this.count++ < PREVIEW_ROWS)
          this.examples.push(
            columns.map(({ index, field }) => {
              const value = field && row.values[field];
              const understood = value ?? clean(line.cells[index] ?? "");
              const column = shape.table.columns.find((one) => one.name === field && REWORDED.has(one.field.type));
              return { understood, shown: value && column ? inWords(column, value) : understood };
            }),
          );
        row.section = this.section;
        yield row;
      }
    } catch (error) {
      reportUnreadable(error, sheet.name, findings);
    }
  }

  private passOver({ row, cells }: SheetRow, kind: RowKind): void {
    const { findings, vocabulary } = this;
    const place = { sheet: this.layout.sheet.name, row };
    if (kind === "total") findings.notice("Passed over, as a row of totals", describePlace(place));
    if (kind !== "section") return;
    const title = clean(cells.join(""));
    this.section = title;
    if (vocabulary.rules.words.restriction.test(headingKey(title))) {
      const message = `${quoted(title)} may say who can see the rows below it. Say that in a column, and take this row out.`;
      findings.problem(place, undefined, message);
    } else findings.notice("Passed over, as the heading of a section", `${quoted(title)} in ${describePlace(place)}`);
  }

  /** A row of the wrong width has its cells under the wrong headings, or has been cut short. */
  private checkWidth({ table }: Shape, { cells }: SheetRow, row: Place): void {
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
