import { MAX_COLUMNS } from "../limits.ts";
import { fromSerial } from "../values/dates.ts";
import type { Archive, XmlHandlers } from "./archive.ts";
import { isBlank, type SheetRow } from "./sheet.ts";

const DAYS_FROM_1900_TO_1904 = 1462;

export interface Workbook {
  archive: Archive;
  strings: string[];
  dateStyles: boolean[];
  countsFrom1904: boolean;
}

interface Cell {
  column: number;
  type: string | undefined;
  style: number;
  hasFormula: boolean;
  hasResult: boolean;
}

/** Gathers the text of a value or of a string's runs, without their phonetic guides. */
export function richText(): Required<XmlHandlers> & { take(): string } {
  let gathered = "";
  let inText = false;
  let inGuide = false;
  return {
    open(tag) {
      inGuide ||= tag === "rPh";
      inText = !inGuide && (tag === "t" || tag === "v");
    },
    text(text) {
      if (inText) gathered += text;
    },
    close(tag) {
      inGuide &&= tag !== "rPh";
      inText = false;
    },
    take() {
      const text = gathered.replace(/_x([0-9A-F]{4})_/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
      gathered = "";
      return text;
    },
  };
}

export async function* worksheetRows(
  workbook: Workbook,
  part: string,
  onProgress?: (done: number) => void,
): AsyncIterable<SheetRow> {
  const fillMerged = await mergedCells(workbook.archive, part);
  const ready: SheetRow[] = [];
  const content = richText();
  let current: SheetRow = { row: 0, cells: [] };
  let cell: Cell | undefined;
  const handlers: XmlHandlers = {
    open(tag, attributes) {
      content.open(tag, attributes);
      const { r: address, t: type, s: style } = attributes;
      if (tag === "row") {
        current = { row: Number(address) || current.row + 1, cells: [] };
        cell = undefined;
      } else if (tag === "c") {
        const column = address ? columnIndex(address) : (cell?.column ?? -1) + 1;
        cell = { column, type, style: Number(style), hasFormula: false, hasResult: false };
      } else if (cell && tag === "f") cell.hasFormula = true;
      else if (cell && (tag === "v" || tag === "is")) cell.hasResult = true;
    },
    text: content.text,
    close(tag) {
      content.close(tag);
      if (tag === "c" && cell) {
        const text = textOf(cell, content.take(), workbook);
        if (text && cell.column < MAX_COLUMNS) current.cells[cell.column] = text;
      }
      if (tag === "row" && current.cells.some((text) => !isBlank(text))) ready.push(fillMerged(current));
    },
  };
  for await (const done of workbook.archive.walk(part, handlers)) {
    onProgress?.(done);
    yield* ready.splice(0);
  }
}

function textOf({ type, style, hasFormula, hasResult }: Cell, value: string, workbook: Workbook): string {
  // A formula that was never calculated must not pass for an empty cell.
  if (hasFormula && value === "" && !(hasResult && type === "str")) return "#VALUE!";
  if (value === "") return "";
  if (type === "s") return workbook.strings[Number(value)] ?? "#REF!";
  if (type === "b") return value === "1" ? "TRUE" : "FALSE";
  if (type !== undefined && type !== "n") return value;
  const number = Number(value);
  const serial = number + (workbook.countsFrom1904 && number >= 1 ? DAYS_FROM_1900_TO_1904 : 0);
  // Excel keeps 15 digits, and stores noise after them.
  return (workbook.dateStyles[style] ? fromSerial(serial) : undefined) ?? String(Number(number.toPrecision(15)));
}

const columnIndex = (address: string): number =>
  [...address.replace(/[^A-Z]/g, "")].reduce((index, letter) => index * 26 + letter.charCodeAt(0) - 64, 0) - 1;

/** A cell merged down over several rows holds for each of them. The ranges come last in the sheet, hence two passes. */
async function mergedCells(archive: Archive, part: string): Promise<(row: SheetRow) => SheetRow> {
  const lastRowOf = new Map<string, number>();
  let tail = "";
  for await (const [piece] of archive.text(part)) {
    const text = tail + piece;
    for (const [, column = "", top, bottom] of text.matchAll(/mergeCell ref="([A-Z]{1,3})(\d+):[A-Z]{1,3}(\d+)"/g))
      lastRowOf.set(`${columnIndex(column)} ${top}`, Number(bottom));
    tail = text.slice(-64);
  }
  const spanning = new Map<number, { text: string; until: number }>();
  return ({ row, cells }) => {
    for (const [column, { text, until }] of spanning) {
      if (row <= until) cells[column] = text;
      else spanning.delete(column);
    }
    cells.forEach((text, column) => {
      const until = lastRowOf.size > 0 && lastRowOf.get(`${column} ${row}`);
      if (until) spanning.set(column, { text, until });
    });
    return { row, cells: Array.from(cells, (text) => text ?? "") };
  };
}
