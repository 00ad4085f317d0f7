import type { DateOrder, SheetReport } from "../../../contracts/imports.ts";
import type { Findings } from "../findings.ts";
import { reportUnreadable } from "../read/files.ts";
import { columnLetters, type Sheet, type SheetRow } from "../read/sheet.ts";
import { clean } from "../values/text.ts";
import { headingKey } from "./headings.ts";
import type { RowRules } from "./records.ts";

const ROWS_SEARCHED_FOR_HEADINGS = 30;

/** A sheet with its first rows. */
export interface OpenSheet {
  sheet: Sheet;
  top: SheetRow[];
}

export interface LayoutColumn {
  index: number;
  heading: string;
  field: string | null;
  dateOrder?: DateOrder;
  /** Nothing is matched to it, and nobody has said to leave it out. */
  isUnknown?: boolean;
  newField?: SheetReport["columns"][number]["new_field"];
}

/** What a sheet holds, and where. A sheet that is left out, or cannot be understood, has no table. */
export interface Layout {
  sheet: Sheet;
  table: string | null;
  headingRow: SheetRow;
  columns: LayoutColumn[];
  /** False where a problem with the headings makes the rows not worth reading. */
  readable: boolean;
  rowRules?: RowRules;
  /** Atlas wrote it, so every row is a record and no cell is shorthand. */
  isExport?: boolean;
}

/** The sheets that are not empty. */
export async function readTops(sheets: Sheet[], findings: Findings): Promise<OpenSheet[]> {
  const open: OpenSheet[] = [];
  for (const sheet of sheets) {
    const top: SheetRow[] = [];
    try {
      for await (const row of sheet.rows()) if (top.push(row) === ROWS_SEARCHED_FOR_HEADINGS) break;
    } catch (error) {
      reportUnreadable(error, sheet.name, findings);
    }
    if (top.length > 0) open.push({ sheet, top });
  }
  return open;
}

const filled = ({ cells }: SheetRow): number => cells.filter(clean).length;

export const widestOf = (top: SheetRow[]): SheetRow =>
  top.reduce((best, row) => (filled(row) > filled(best) ? row : best));

export function leftOut({ sheet, top }: OpenSheet): Layout {
  const headingRow = widestOf(top);
  return { sheet, table: null, headingRow, columns: columnsOf(headingRow), readable: false };
}

/** Every column that has a heading. A repeated heading gets its column's letters, so that it can be told apart. */
export function columnsOf({ cells }: SheetRow): LayoutColumn[] {
  const headings = cells.map((cell) => clean(cell).replace(/\s+/g, " "));
  const keys = headings.map(headingKey);
  return headings.flatMap((heading, index) => {
    const repeated = keys.indexOf(keys[index] ?? "") < index;
    return heading ? { index, heading: repeated ? `${heading} (${columnLetters(index)})` : heading, field: null } : [];
  });
}
