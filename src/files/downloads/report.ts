import { MEDIA_TYPES } from "../../contracts/media-types.ts";
import type { Report, ReportFormat } from "../../contracts/report.ts";
import { csvOf } from "./csv.ts";
import type { SheetColumn } from "./sheet.ts";
import { workbookOf } from "./workbook.ts";

const LONGEST_NAME = 120;

function sheetOf({ columns, rows, total }: Report): SheetColumn[] {
  const lines = [...rows.map(({ cells }) => cells), ...(total ? [total] : [])];
  return columns.map((column, at) => ({ ...column, cells: lines.map((cells) => cells[at] ?? "") }));
}

/** A spreadsheet holds the table alone, so its name says what it is of. It keeps to what a header can carry. */
export const fileNameOf = ({ title, about }: Report): string =>
  `${title} ${about}`
    .toLowerCase()
    .match(/[a-z0-9]+/g)
    ?.join("-")
    .slice(0, LONGEST_NAME) ?? "report";

export const REPORT_FORMATS: Record<
  ReportFormat,
  { mediaType: string; write(report: Report): BodyInit | Promise<BodyInit> }
> = {
  csv: { mediaType: MEDIA_TYPES.csv, write: (report) => csvOf(sheetOf(report)) },
  xlsx: { mediaType: MEDIA_TYPES.xlsx, write: (report) => workbookOf(report.title, sheetOf(report)) },
  docx: {
    mediaType: MEDIA_TYPES.docx,
    write: async (report) => (await import("./letter.ts")).toLetter(report),
  },
};
