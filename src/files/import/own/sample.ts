import type { Layout, LayoutColumn } from "../match/layout.ts";
import { readableRecords } from "../match/records.ts";
import { clean } from "../values/text.ts";

/** A column's different values, each with the number of rows that hold it. */
export type Sample = Map<string, number>;

const MOST_VALUES = 20_000;

/** Takes a pass over the sheet. */
export async function valuesIn(layout: Layout, columns: LayoutColumn[], most = MOST_VALUES): Promise<Sample[]> {
  const samples = columns.map(({ index }) => ({ index, counts: new Map<string, number>() }));
  if (columns.length === 0) return [];
  for await (const { cells } of readableRecords(layout))
    for (const { index, counts } of samples) {
      const text = clean(cells[index] ?? "");
      if (text && (counts.size < most || counts.has(text))) counts.set(text, (counts.get(text) ?? 0) + 1);
    }
  return samples.map(({ counts }) => counts);
}
