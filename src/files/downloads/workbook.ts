import writeExcelFile, { type Cell } from "write-excel-file/node";
import { capitalise } from "../../answers/format.ts";
import { AtlasError } from "../../contracts/errors.ts";
import { printable } from "../../contracts/printable.ts";
import type { Read } from "../../contracts/read.ts";
import { recordNamed, type Schema } from "../../schema/schema.ts";
import { byRow, type SheetColumn, toSheet } from "./sheet.ts";

const WIDTH = { least: 13, most: 60 };
const LONGEST_CELL = 32_767;
const FIRST_EXCEL_DAY = "1900-03-01";

export const toWorkbook = (schema: Schema, read: Read, chosen?: string[]): Promise<Uint8Array<ArrayBuffer>> =>
  workbookOf(recordNamed(schema, read.query.record).plural, toSheet(schema, read, chosen));

export async function workbookOf(name: string, columns: SheetColumn[]): Promise<Uint8Array<ArrayBuffer>> {
  if (columns.some(({ cells }) => cells.some((cell) => cell.length > LONGEST_CELL))) {
    throw new AtlasError(
      "too_large",
      "One of these records holds more text than a cell in Excel can. Download CSV instead.",
    );
  }
  const header = columns.map(({ label }): Cell => ({ value: printable(label), fontWeight: "bold" }));
  const workbook = writeExcelFile([header, ...byRow(columns, toCell)], {
    sheet: sheetName(name),
    columns: columns.map((column) => ({ width: widthOf(column) })),
    stickyRowsCount: 1,
  });
  return new Uint8Array(await workbook.toBuffer());
}

/** Excel allows 31 characters, and none of these. */
const sheetName = (plural: string): string =>
  capitalise(
    printable(plural)
      .replace(/[\\/?*:[\]']/g, " ")
      .slice(0, 31)
      .replace(/\p{Cs}/u, "")
      .trim(),
  ) || "Records";

/** Text has the text format, so that it does not turn into a formula even when someone edits it. */
function toCell(value: string, { type }: SheetColumn): Cell {
  if (!value) return null;
  if (type === "money") return { type: Number, value: Number(value), format: "#,##0.00" };
  if (type === "number") return { type: Number, value: Number(value) };
  if (type === "date" && /^\d/.test(value) && value >= FIRST_EXCEL_DAY)
    return { type: Date, value: new Date(value), format: "d mmm yyyy" };
  return { type: String, value: printable(value), format: "@" };
}

function widthOf({ label, cells }: SheetColumn): number {
  const longest = cells.reduce((most, cell) => Math.max(most, cell.length), label.length);
  return Math.min(WIDTH.most, Math.max(WIDTH.least, longest + 3));
}
