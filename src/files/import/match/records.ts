import { isBlank, type SheetRow, UnreadableFile } from "../read/sheet.ts";
import { money } from "../values/money.ts";
import { headingKey } from "./headings.ts";
import type { Layout, LayoutColumn } from "./layout.ts";
import type { Shape } from "./vocabulary.ts";

// Which rows of a sheet are records, and what their ditto marks stand for.

const TOTAL = /^(?:grand |sub ?-?)?totals?(?: ?:.*)?$/i;
const NAMED_TOTAL = /^(?:grand |sub ?-?)?totals?\b|\b(?:sub ?-?)?totals?:?$|\S (?:count|sum|average)$/i;
const FIGURE = /^(?:(?:₹|rs\.?|inr)?[-\d,. ()]+(?:\/-)?|#VALUE!)$/i;
/** What a checkbox or a formula shows in a row that nobody has filled in. */
const UNTOUCHED = /^(?:false|☐|(?:₹|rs\.?)? ?(?:0(?:\.0+)?|-))$/i;
const SERIAL_HEADING = /^(?:s|sl|sr|serial)(?:no|n)?$/;
const YEAR = /(?<=^| )(?:19|20)\d\d(?:-\d\d)?(?= |$)/g;
const DITTO = /^[-–—~\s]*(?:do|ditto|(?:same )?as above|["“”„″〃]{1,2}|['‘’,]{2})\.?[-–—~\s]*$/i;
const NOTHING_ABOVE = "stands for the cell above, which holds nothing. Write the value";

export type RowKind = "record" | "total" | "section" | "none";

/** What a sheet's table says about which rows can be its records. */
export interface RowRules {
  /** The columns of money. */
  amounts: number[];
  /** A record fills a column of each group. */
  needs: number[][];
  /** "matters", as in "HIGH COURT MATTERS". */
  plural?: string;
  /** No row is passed over as a total or a heading. */
  takesAll?: boolean;
}

const ANY_TABLE: RowRules = { amounts: [], needs: [] };

export function rowRulesFor({ table, rules, inputs, needs }: Shape, columns: LayoutColumn[]): RowRules {
  const holding = (test: (input: string) => boolean): number[] =>
    columns.flatMap(({ index, field }) => (field && test(field) ? index : []));
  return {
    amounts: holding((input) => inputs[input]?.read === money),
    needs: needs.map((group) => holding((input) => group.includes(input))).filter((group) => group.length > 0),
    plural: table.plural,
    takesAll: rules.isNeverMissed,
  };
}

export function kindOfRow({ row, cells, beneath }: SheetRow, headingRow: SheetRow, rules = ANY_TABLE): RowKind {
  const headings = headingRow.cells;
  if (row <= headingRow.row || cells.every((cell, index) => cell === (headings[index] ?? ""))) return "none";
  const first = cells.findIndex((cell) => !isBlank(cell));
  const text = cells[first]?.trim() ?? "";
  if (text === "```") return "none";
  if (rules.takesAll) return "record";

  const { amounts, needs, plural } = rules;
  const restAre = (test: (cell: string, index: number) => boolean): boolean =>
    cells.every((cell, index) => index === first || isBlank(cell) || test(cell.trim(), index));
  const isIncomplete = needs.some((group) => group.every((index) => isBlank(cells[index] ?? "")));
  const isNumbered = isIncomplete && /^\d+\.?$/.test(text) && SERIAL_HEADING.test(headingKey(headings[first] ?? ""));
  const isUnfilled = isNumbered || (UNTOUCHED.test(text) && (isIncomplete || needs.length === 0));
  if (isUnfilled && restAre((cell) => UNTOUCHED.test(cell))) return "none";

  const saysTotal = TOTAL.test(text) || (isIncomplete && NAMED_TOTAL.test(text));
  const isFigure = (cell: string, index: number): boolean =>
    amounts.includes(index) || (saysTotal && FIGURE.test(cell));
  if ((saysTotal || amounts.includes(first)) && restAre(isFigure)) return "total";

  if (!restAre(() => false) || !/\p{L}{3}/u.test(text) || DITTO.test(text)) return "record";
  const [isWide, isCapitals] = [beneath?.[first]?.isWide, text === text.toUpperCase()];
  const isTitled = plural !== undefined && text.toLowerCase().endsWith(` ${plural}`);
  if (isTitled || (isWide && (isIncomplete || isCapitals))) return "section";
  // "WP 12/2025" alone is a record that lacks the rest, and "JULY 2026" is not.
  const isReference = needs.flat().includes(first) && /\d/.test(text.replace(YEAR, ""));
  return isIncomplete && !isReference && (isCapitals || headings.slice(0, first).every(isBlank)) ? "section" : "record";
}

/** A sheet's records, with each ditto mark replaced by what it stands for. `onOther` is told of every other row. */
export async function* recordsOf(
  { sheet, headingRow, rowRules, isExport }: Layout,
  onOther?: (row: SheetRow, kind: RowKind) => void,
  onProgress?: (fraction: number) => void,
): AsyncIterable<SheetRow> {
  let above: SheetRow | undefined;
  for await (const row of sheet.rows(onProgress)) {
    const kind = kindOfRow(row, headingRow, isExport ? { ...ANY_TABLE, takesAll: true } : rowRules);
    if (kind !== "record") onOther?.(row, kind);
    else {
      above = !isExport && row.cells.some(isDitto) ? withoutDittos(row, above) : row;
      yield above;
    }
  }
}

/** For a pass before the one that reads the rows. That one meets the same fault in the file, and reports it. */
export async function* readableRecords(layout: Layout): AsyncIterable<SheetRow> {
  try {
    yield* recordsOf(layout);
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
  }
}

export const isDitto = (cell: string): boolean => cell.length < 20 && DITTO.test(cell.trim());

function withoutDittos(row: SheetRow, above: SheetRow | undefined): SheetRow {
  const beneath = { ...row.beneath };
  const cells = row.cells.map((cell, index) => {
    if (!isDitto(cell)) return cell;
    const text = above?.cells[index] ?? "";
    beneath[index] = isBlank(text)
      ? { fault: NOTHING_ABOVE }
      : { ...above?.beneath?.[index], isMerged: row.beneath?.[index]?.isMerged, isDitto: true };
    return isBlank(text) ? cell : text;
  });
  return { row: row.row, cells, beneath };
}
