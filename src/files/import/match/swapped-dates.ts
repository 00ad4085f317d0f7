import type { DateOrder } from "../../../contracts/imports.ts";
import { type Findings, quoted } from "../findings.ts";
import { orderShownBy } from "../values/dates.ts";
import { clean } from "../values/text.ts";
import type { Layout, LayoutColumn } from "./layout.ts";
import { readableRecords } from "./records.ts";

// An Excel set to the other order makes a date of 05/01/2027, the wrong way round, and leaves 25/01/2027 as text.

const DAY = /^(\d{4})-(\d\d)-(0[1-9]|1[0-2])/;
const AS_EXCEL_TAKES_IT = /^\d\d?[/-]\d\d?[/-]\d/;

export const canBeSwapped = (date: string): boolean => DAY.test(date);
export const swapped = (date: string): string => date.replace(DAY, "$1-$3-$2");

interface Signs {
  typed?: { row: number; text: string; order: DateOrder };
  made?: { row: number; shown: string };
}

/** The columns whose real dates must be swapped back, which only a `given` order settles. It may take a whole pass. */
export async function findSwappedDates(
  layout: Layout,
  columns: LayoutColumn[],
  given: DateOrder | undefined,
  findings: Findings,
): Promise<Set<LayoutColumn>> {
  const { name: sheet } = layout.sheet;
  const found = new Set<LayoutColumn>();
  for (const [column, { typed, made }] of await suspectsAmong(layout, columns)) {
    if (!typed || !made) continue;
    const where = `${column.heading} in ${sheet}`;
    // Whoever typed these saw them in the order meant, or with the month's name.
    if (made.shown === "plainly" || made.shown === typed.order)
      findings.notice("Holds both text and real dates, so check that Excel swapped no day and month", where);
    else if (given === typed.order) {
      found.add(column);
      findings.notice("Excel had swapped day and month, so its dates were read as they were typed", where);
    } else
      findings.problem(
        { sheet, row: made.row },
        column.heading,
        `Excel seems to have swapped day and month in this column: it made dates of those that fit its own order, and left ${quoted(typed.text)} in row ${typed.row} as text. If all were typed ${typed.order}, import with --date-order ${typed.order}. If not, type the text ones again as dates.`,
      );
  }
  return found;
}

async function suspectsAmong(layout: Layout, columns: LayoutColumn[]): Promise<Map<LayoutColumn, Signs>> {
  const suspects = new Map(columns.map((column): [LayoutColumn, Signs] => [column, {}]));
  for await (const { row, cells, beneath } of readableRecords(layout)) {
    for (const [column, signs] of suspects) {
      const [text, shown] = [clean(cells[column.index] ?? ""), beneath?.[column.index]?.dateShown];
      const order = !shown && AS_EXCEL_TAKES_IT.test(text) && orderShownBy(text);
      if (shown && /^\d{4}-/.test(text) && !canBeSwapped(text)) suspects.delete(column);
      else if (shown && swapped(text) !== text) signs.made ??= { row, shown };
      else if (order && order !== "either") signs.typed ??= { row, text, order };
    }
    if (suspects.size === 0) break;
  }
  return suspects;
}
