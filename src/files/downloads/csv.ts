import { stringify } from "csv-stringify/sync";
import { printable } from "../../contracts/printable.ts";
import type { Read } from "../../contracts/read.ts";
import type { Schema } from "../../schema/schema.ts";
import { byRow, type SheetColumn, toSheet } from "./sheet.ts";

/**
 * Where a spreadsheet would see a formula begin. One that splits on semicolons or tabs, as Excel does in much of
 * Europe, ignores our quotes and starts a cell after each of those and each line break.
 */
const FORMULA_START = /(?<=^|[;\t\r\n])(?= *"*[=+\-@＝＋－＠])/g;

const keptAsText = (text: string): string => printable(text).replace(FORMULA_START, "'");

export const toCsv = (schema: Schema, read: Read, chosen?: string[]): string => csvOf(toSheet(schema, read, chosen));

export function csvOf(columns: SheetColumn[]): string {
  const rows = byRow(columns, (value, { type }) => (type === "text" ? keptAsText(value) : value));
  // Excel takes a file without the byte order mark for a legacy encoding.
  return stringify([columns.map(({ label }) => keptAsText(label)), ...rows], {
    bom: true,
    record_delimiter: "windows",
    quoted_match: /[\r\n]/,
  });
}
