// Turns what Atlas sends into values that can be compared field by field.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { strFromU8, unzipSync } from "fflate";

const csvRows = (text: string): unknown[] => parse(text, { bom: true, columns: true });
const allOf = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, found]) => found);

export function jsonOrLines(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return { texts: text.split("\n").filter(Boolean) };
  }
}

export function readExport(folder: string): Record<string, unknown> {
  const files = readdirSync(folder).filter((name) => /\.(csv|json)$/.test(name));
  return Object.fromEntries(
    files.map((name) => {
      const text = readFileSync(join(folder, name), "utf8");
      return [name, name.endsWith(".csv") ? csvRows(text) : JSON.parse(text)];
    }),
  );
}

export async function readBody(response: Response, type: string): Promise<unknown> {
  if (type.includes("spreadsheet")) {
    const parts = Object.values(unzipSync(new Uint8Array(await response.arrayBuffer())));
    return { texts: parts.flatMap((part) => allOf(strFromU8(part), /<t(?: [^>]*)?>([^<]+)</g)) };
  }
  const text = await response.text();
  if (type === "application/json") return JSON.parse(text);
  if (type === "text/csv") return csvRows(text);
  if (type === "text/calendar") return { texts: allOf(text, /^((?:UID|DTSTART|LOCATION)\b.*?)\r?$/gm) };
  if (type === "text/event-stream") return JSON.parse(allOf(text, /^event: ?reply\ndata: ?(.*)$/gm)[0] ?? "null");
  return { texts: allOf(text, /^# TYPE (atlas_.*)$/gm) };
}
