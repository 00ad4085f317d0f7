import { posix } from "node:path";
import type { Archive } from "./archive.ts";
import { type Sheet, UnreadableFile } from "./sheet.ts";
import { richText, type Workbook, worksheetRows } from "./worksheet.ts";

const BUILT_IN_DATE_FORMAT = /^(1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8])$/;
const UNTITLED = /^(sheet|table|tabelle|feuil) ?\d*$/i;

/** The sheets of an .xlsx file, hidden ones included: a hidden sheet of walls still binds. */
export async function workbookSheets(name: string, label: string, archive: Archive): Promise<Sheet[]> {
  if (!archive.has("xl/workbook.xml"))
    throw new UnreadableFile("This is not an Excel workbook. Save it as .xlsx or CSV.");
  const parts = new Map<string | undefined, string>();
  await archive.read("xl/_rels/workbook.xml.rels", {
    open(_tag, { Id, Type = "", Target }) {
      if (!Target) return;
      const kind = posix.basename(Type);
      parts.set(kind === "worksheet" ? Id : kind, posix.resolve("/xl", Target).slice(1));
    },
  });

  const workbook: Workbook = {
    archive,
    strings: await sharedStrings(archive, parts.get("sharedStrings") ?? ""),
    dateStyles: await dateStyles(archive, parts.get("styles") ?? ""),
    countsFrom1904: false,
  };
  const sheets: Sheet[] = [];
  await archive.read("xl/workbook.xml", {
    open(tag, { name: title = "", date1904, ...attributes }) {
      if (date1904 === "1" || date1904 === "true") workbook.countsFrom1904 = true;
      const part = parts.get(Object.entries(attributes).find(([key]) => key.endsWith(":id"))?.[1]);
      if (tag !== "sheet" || !part) return;
      sheets.push({
        name: `${name} [${title}]`,
        label: UNTITLED.test(title) ? label : title,
        delimited: false,
        rows: (onProgress) => worksheetRows(workbook, part, onProgress),
      });
    },
  });
  return sheets;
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

/** For each cell style, whether it shows a number as a date or a time. */
async function dateStyles(archive: Archive, part: string): Promise<boolean[]> {
  const custom = new Map<string, boolean>();
  const styles: boolean[] = [];
  let inCellStyles = false;
  await archive.read(part, {
    open(tag, { numFmtId = "", formatCode = "" }) {
      if (tag === "numFmt")
        custom.set(numFmtId, /[dyh]|mmm/i.test(formatCode.replace(/"[^"]*"|\[[^\][]*\]|[\\_*]./g, "")));
      if (tag === "cellXfs") inCellStyles = true;
      if (tag === "xf" && inCellStyles) styles.push(custom.get(numFmtId) ?? BUILT_IN_DATE_FORMAT.test(numFmtId));
    },
    close(tag) {
      if (tag === "cellXfs") inCellStyles = false;
    },
  });
  return styles;
}
