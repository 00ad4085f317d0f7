import { readdir, readFile, stat } from "node:fs/promises";
import { basename, dirname, join, parse, resolve } from "node:path";
import { AtlasError } from "../../../contracts/errors.ts";
import { printable } from "../../../contracts/printable.ts";
import type { Enclosures } from "../enclosures.ts";
import type { Findings } from "../findings.ts";
import { FIRM_FILE } from "../firm-details.ts";
import { type Limits, refuseBeyond } from "../limits.ts";
import { Archive } from "./archive.ts";
import { csvSheet } from "./csv.ts";
import { toUtf8 } from "./encoding.ts";
import { jsonSheet, looksLikeJsonList } from "./json.ts";
import { type Sheet, UnreadableFile } from "./sheet.ts";
import { workbookSheets } from "./workbook.ts";

export interface InputFile {
  name: string;
  bytes: Buffer;
}

/** Formats that Atlas cannot read are listed too, so that a file of walls in one is refused and not passed over. */
const TABLE_FILE = /\.(csv|tsv|tab|txt|xls[xmb]?|ods|numbers)$/i;
export const SYSTEM_FILE = /^(\.|~\$|thumbs\.db$|desktop\.ini$)/i;

/** The named files, and the tables directly inside the named folders. All else there goes into `enclosures`. */
export async function readPaths(paths: string[], limits: Limits, enclosures: Enclosures): Promise<InputFile[]> {
  const found = new Map<string, number>();
  for (const path of paths) {
    const stats = await stat(path).catch(() => {
      throw new AtlasError("not_found", `There is no file or folder at ${path}.`);
    });
    enclosures.allow(stats.isFile() ? dirname(path) : path);
    if (stats.isFile()) found.set(resolve(path), stats.size);
    else if (!stats.isDirectory()) throw new AtlasError("invalid", `${path} is neither a file nor a folder.`);
    else
      for (const name of (await readdir(path)).filter((name) => !SYSTEM_FILE.test(name)).sort()) {
        const inside = await stat(join(path, name));
        if (inside.isFile() && (TABLE_FILE.test(name) || name === FIRM_FILE))
          found.set(resolve(path, name), inside.size);
        else enclosures.unused.add(resolve(path, name));
      }
  }
  const size = [...found.values()].reduce((sum, bytes) => sum + bytes, 0);
  refuseBeyond(limits.bytes, size, "This import comes to");
  return Promise.all([...found.keys()].map(async (path) => ({ name: basename(path), bytes: await readFile(path) })));
}

/** A file's kind is told by its content, since its extension may be anything. */
export async function openSheets(
  files: InputFile[],
  limits: Limits,
  findings: Findings,
  encoding?: string,
): Promise<Sheet[]> {
  const size = files.reduce((sum, { bytes }) => sum + bytes.length, 0);
  refuseBeyond(limits.bytes, size, "This import comes to");
  const sheets: Sheet[] = [];
  let unpacked = 0;
  for (const [index, { name: given, bytes }] of files.entries()) {
    const namesakes = files.slice(0, index).filter((file) => file.name === given).length;
    const name = printable(namesakes ? `${given} (${namesakes + 1})` : given);
    const label = parse(given).name;
    try {
      const signature = bytes.toString("hex", 0, 4);
      if (signature === "d0cf11e0")
        throw new UnreadableFile("This workbook is in the old .xls format, or has a password. Save it as plain .xlsx.");
      if (signature === "25504446")
        throw new UnreadableFile("This is a PDF. Atlas reads CSV files and .xlsx workbooks.");
      if (signature !== "504b0304") {
        const text = toUtf8(bytes, encoding);
        sheets.push((looksLikeJsonList(text) ? jsonSheet : csvSheet)(name, label, text));
      } else {
        const archive = await Archive.open(bytes);
        unpacked += archive.unpackedBytes;
        refuseBeyond(limits.unpackedBytes, unpacked, `With ${name} unpacked, this import comes to`);
        sheets.push(...(await workbookSheets(name, label, archive)));
      }
    } catch (error) {
      reportUnreadable(error, name, findings);
    }
  }
  return sheets;
}

export function reportUnreadable(error: unknown, sheet: string, findings: Findings): void {
  if (!(error instanceof UnreadableFile)) throw error;
  findings.problem({ sheet, row: error.row }, undefined, error.message);
}
