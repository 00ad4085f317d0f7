import { MAX_COLUMNS } from "../limits.ts";
import { type Sheet, UnreadableFile } from "./sheet.ts";

export const looksLikeJsonList = (text: Buffer): boolean => /^\s*\[\s*"?\{/.test(text.toString("utf8", 0, 100));

/** A JSON list of records. The eCourts app's myCases.txt is one, with each record encoded a second time. */
export function jsonSheet(name: string, label: string, text: Buffer): Sheet {
  const records = parseRecords(text);
  const headings = [...new Set(records.flatMap(Object.keys))].slice(0, MAX_COLUMNS);
  return {
    name,
    label,
    delimited: false,
    async *rows(onProgress) {
      yield { row: 0, cells: headings };
      for (const [index, record] of records.entries()) {
        onProgress?.(index / records.length);
        yield { row: index + 1, cells: headings.map((heading) => cellOf(record[heading])) };
      }
    },
  };
}

const cellOf = (value: unknown): string =>
  typeof value === "string" ? value : value == null ? "" : JSON.stringify(value);

function parseRecords(text: Buffer): Record<string, unknown>[] {
  try {
    const items: unknown[] = JSON.parse(text.toString());
    return items.map((item) => ({ __proto__: null, ...(typeof item === "string" ? JSON.parse(item) : item) }));
  } catch {
    throw new UnreadableFile("This begins as a JSON list of records, but is not valid JSON.");
  }
}
