import { kindOfRow, type Layout, type LayoutColumn } from "../match/layout.ts";
import { UnreadableFile } from "../read/sheet.ts";
import { clean } from "../values/text.ts";

/** A column's different values, each with the number of rows that hold it. */
export type Sample = Map<string, number>;

const MOST_VALUES = 20_000;

/** Takes a pass over the sheet. */
export async function valuesIn(
  { sheet, headingRow }: Layout,
  columns: LayoutColumn[],
  most = MOST_VALUES,
): Promise<Sample[]> {
  const samples = columns.map(({ index }) => ({ index, counts: new Map<string, number>() }));
  if (columns.length === 0) return [];
  try {
    for await (const row of sheet.rows()) {
      if (kindOfRow(row, headingRow, []) !== "record") continue;
      for (const { index, counts } of samples) {
        const text = clean(row.cells[index] ?? "");
        if (text && (counts.size < most || counts.has(text))) counts.set(text, (counts.get(text) ?? 0) + 1);
      }
    }
  } catch (error) {
    // The pass that reads the rows meets the same fault, and reports it.
    if (!(error instanceof UnreadableFile)) throw error;
  }
  return samples.map(({ counts }) => counts);
}
