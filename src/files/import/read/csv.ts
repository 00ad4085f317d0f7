import { Readable } from "node:stream";
import { CsvError, type Options, parse } from "csv-parse";
import { parse as parseAll } from "csv-parse/sync";
import { MAX_COLUMNS, MAX_ROW_CHARACTERS } from "../limits.ts";

import { isBlank, type Sheet, type SheetRow, UnreadableFile } from "./sheet.ts";

const CHUNK_BYTES = 64 * 1024;
const SEPARATORS = [",", ";", "\t", "|"];

const AS_PEOPLE_SAVE: Options = {
  record_delimiter: ["\r\n", "\n", "\r"],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  max_record_size: MAX_ROW_CHARACTERS,
};

/** A spreadsheet would run such a cell as a formula, so an export puts an apostrophe first and an import drops it. */
export const FORMULA = /^'*[=+\-@]/;

export function csvSheet(name: string, label: string, text: Buffer): Sheet {
  const sample = text.toString("utf8", 0, CHUNK_BYTES);
  if (isBlank(sample)) throw new UnreadableFile("The file is empty.");
  const delimiter = separatorOf(sample);
  return { name, label, delimited: true, rows: (onProgress) => rowsOf(text, delimiter, onProgress) };
}

async function* rowsOf(text: Buffer, delimiter: string, onProgress?: (done: number) => void): AsyncIterable<SheetRow> {
  function* chunks(): Iterable<Buffer> {
    for (let start = 0; start < text.length; start += CHUNK_BYTES) {
      onProgress?.(start / text.length);
      yield text.subarray(start, start + CHUNK_BYTES);
    }
  }
  // A stream that fails drops the rows it has buffered, so the failure is held back until they have been read.
  let failure: UnreadableFile | undefined;
  const parser = parse({ ...AS_PEOPLE_SAVE, delimiter, skip_records_with_error: true }).on("skip", (error) => {
    failure ??= new UnreadableFile(causeOf(error), parser.info.records + 1);
  });
  let row = 0;
  try {
    for await (const cells of Readable.from(chunks(), { highWaterMark: 1 }).pipe(parser) as AsyncIterable<string[]>) {
      if (++row === failure?.row) break;
      if (!cells.every(isBlank)) yield { row, cells: cells.slice(0, MAX_COLUMNS).map(withoutFormulaGuard) };
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    failure ??= new UnreadableFile(causeOf(error), parser.info.records + 1);
  }
  if (failure) throw failure;
}

const causeOf = ({ code }: CsvError): string =>
  code === "CSV_MAX_RECORD_SIZE"
    ? "This row is too long to be one record. Look for a quotation mark that is never closed."
    : "A quotation mark in this row is never closed, so the rest of the file cannot be read.";

const withoutFormulaGuard = (cell: string): string => (cell[0] === "'" && FORMULA.test(cell) ? cell.slice(1) : cell);

/** The separator that cuts the most rows into the same number of cells, unless Excel's `sep=` line names one. */
function separatorOf(sample: string): string {
  const declared = sample.match(/^"?sep=(.)/i)?.[1];
  if (declared) return declared;
  const scored = SEPARATORS.map((delimiter) => {
    const rows: string[][] = parseAll(sample, { ...AS_PEOPLE_SAVE, delimiter, to: 50, skip_records_with_error: true });
    const widths = rows.map((cells) => cells.length).filter((width) => width > 1);
    const scores = widths.map((width) => widths.filter((other) => other === width).length * Math.log(width));
    return { delimiter, score: Math.max(0, ...scores) };
  });
  return scored.reduce((best, next) => (next.score > best.score ? next : best)).delimiter;
}
