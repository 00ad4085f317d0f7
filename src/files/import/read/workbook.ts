import { posix } from "node:path";
import { printable } from "../../../contracts/printable.ts";
import type { Archive } from "./archive.ts";
import { type Style, styleOf } from "./number-format.ts";
import { type Sheet, UnreadableFile } from "./sheet.ts";
import { richText, unescaped, type Workbook, worksheetRows } from "./worksheet.ts";

const NOT_A_WORKBOOK = "This is not an Excel workbook. Save it as .xlsx or CSV.";
const LONGEST_FORMAT = 255;
const UNTITLED = /^(sheet|table|tabelle|feuil) ?\d*$/i;

/** The sheets of an .xlsx file, hidden ones included: a hidden sheet of walls still binds. */
export async function workbookSheets(name: string, label: string, archive: Archive): Promise<Sheet[]> {
  const main = (await relationsOf(archive, "")).get("officeDocument") ?? "xl/workbook.xml";
  if (!archive.has(main) || !main.endsWith(".xml")) throw new UnreadableFile(NOT_A_WORKBOOK);
  const parts = await relationsOf(archive, main);

  const workbook: Workbook = {
    archive,
    strings: await sharedStrings(archive, parts.get("sharedStrings") ?? ""),
    styles: await cellStyles(archive, parts.get("styles") ?? ""),
    countsFrom1904: false,
    awaitsCalculation: false,
  };
  const sheets: Sheet[] = [];
  await archive.read(main, {
    open(tag, { name: written = "", date1904, fullCalcOnLoad, ...attributes }) {
      workbook.countsFrom1904 ||= isTrue(date1904);
      workbook.awaitsCalculation ||= isTrue(fullCalcOnLoad);
      const part = parts.get(Object.entries(attributes).find(([key]) => key.endsWith(":id"))?.[1]);
      if (tag !== "sheet" || !part) return;
      const title = unescaped(written);
      sheets.push({
        name: printable(`${name} [${title}]`),
        label: UNTITLED.test(title) ? label : title,
        delimited: false,
        rows: (onProgress) => worksheetRows(workbook, part, onProgress),
      });
    },
  });
  if (sheets.length === 0) throw new UnreadableFile(NOT_A_WORKBOOK);
  return sheets;
}

const isTrue = (attribute: string | undefined): boolean => attribute === "1" || attribute === "true";

/** The parts that a part refers to: each worksheet by its id, and the rest by their kind. */
async function relationsOf(archive: Archive, part: string): Promise<Map<string | undefined, string>> {
  const { dir, base } = posix.parse(part);
  const parts = new Map<string | undefined, string>();
  await archive.read(posix.join(dir, "_rels", `${base}.rels`), {
    open(_tag, { Id, Type = "", Target }) {
      const kind = posix.basename(Type);
      if (Target) parts.set(kind === "worksheet" ? Id : kind, posix.resolve("/", dir, Target).slice(1));
    },
  });
  return parts;
}

async function sharedStrings(archive: Archive, part: string): Promise<string[]> {
  const strings: string[] = [];
  const item = richText();
  await archive.read(part, {
    ...item,
    close(tag) {
      item.close(tag);
      if (tag === "si") strings.push(item.take());
    },
  });
  return strings;
}

async function cellStyles(archive: Archive, part: string): Promise<Style[]> {
  const codes = new Map<string, string>();
  const ids: string[] = [];
  let list: string | undefined;
  await archive.read(part, {
    open(tag, { numFmtId = "0", formatCode = "" }) {
      if (tag === "numFmts" || tag === "cellXfs") list = tag;
      if (tag === "numFmt" && list === "numFmts") codes.set(numFmtId, formatCode.slice(0, LONGEST_FORMAT));
      if (tag === "xf" && list === "cellXfs") ids.push(numFmtId);
    },
    close(tag) {
      if (tag === list) list = undefined;
    },
  });
  const styles = new Map([...new Set(ids)].map((id) => [id, styleOf(id, codes.get(id))]));
  return ids.flatMap((id) => styles.get(id) ?? []);
}
