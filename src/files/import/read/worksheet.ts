import { MAX_COLUMNS } from "../limits.ts";
import type { Archive, XmlHandlers } from "./archive.ts";
import { GENERAL, type Shown, type Style } from "./number-format.ts";
import { type Beneath, columnLetters, isBlank, type SheetRow } from "./sheet.ts";

const MERGED = /mergeCell\s+ref=["']([A-Z]{1,3})(\d+):([A-Z]{1,3})(\d+)["']/g;

export interface Workbook {
  archive: Archive;
  strings: string[];
  styles: Style[];
  countsFrom1904: boolean;
  /** A program wrote it, and left the formulas for Excel to calculate. */
  awaitsCalculation: boolean;
}

interface Cell {
  column: number;
  type: string | undefined;
  style: number;
  hasFormula: boolean;
  hasResult: boolean;
}

export const unescaped = (text: string): string =>
  text.replace(/_x([0-9A-Fa-f]{4})_/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));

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
      const text = unescaped(gathered);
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
        cell = { column, type, style: Number(style ?? 0), hasFormula: false, hasResult: false };
      } else if (cell && tag === "f") cell.hasFormula = true;
      else if (cell && (tag === "v" || tag === "is")) cell.hasResult = true;
    },
    text: content.text,
    close(tag) {
      content.close(tag);
      if (tag === "c" && cell) {
        const { text, ...beneath } = shownBy(cell, content.take(), current.row, workbook);
        if (text && cell.column < MAX_COLUMNS) {
          current.cells[cell.column] = text;
          if (Object.keys(beneath).length > 0) note(current, cell.column, beneath);
        }
      }
      if (tag === "row" && current.cells.some((text) => !isBlank(text))) ready.push(fillMerged(current));
    },
  };
  for await (const done of workbook.archive.walk(part, handlers)) {
    onProgress?.(done);
    yield* ready.splice(0);
  }
}

function note(row: SheetRow, column: number, beneath: Beneath): void {
  row.beneath ??= {};
  row.beneath[column] = { ...row.beneath[column], ...beneath };
}

function shownBy(
  { column, type, hasFormula, hasResult, ...cell }: Cell,
  value: string,
  row: number,
  workbook: Workbook,
): Shown {
  // A program that cannot calculate a formula leaves nothing or a zero as its result.
  const isUncalculated =
    value === "" ? !(hasResult && type === "str") : workbook.awaitsCalculation && value === "0" && type !== "s";
  if (hasFormula && isUncalculated) {
    const fault = `stands for the formula in ${columnLetters(column)}${row}, which was never calculated. Open the workbook in Excel, and save it`;
    return { text: "#VALUE!", fault };
  }
  const style = workbook.styles[cell.style] ?? GENERAL;
  if (value === "" || type === "e" || type === "d") return { text: value };
  if (type === "b") return { text: value === "1" || value === "true" ? "TRUE" : "FALSE" };
  if (type === "s") return { text: style.text(workbook.strings[Number(value)] ?? "#REF!") };
  const isNumber = (type === undefined || type === "n") && Number.isFinite(Number(value));
  return isNumber ? style.number(Number(value), workbook.countsFrom1904) : { text: style.text(value) };
}

const columnIndex = (address: string): number =>
  [...address.replace(/[^A-Z]/g, "")].reduce((index, letter) => index * 26 + letter.charCodeAt(0) - 64, 0) - 1;

/** A cell merged down over several rows holds for each of them. The ranges come last in the sheet, hence two passes. */
async function mergedCells(archive: Archive, part: string): Promise<(row: SheetRow) => SheetRow> {
  const ranges = new Map<string, { until: number; isWide: boolean }>();
  let tail = "";
  for await (const [piece] of archive.text(part)) {
    const text = tail + piece;
    for (const [, left = "", top, right, bottom] of text.matchAll(MERGED))
      ranges.set(`${columnIndex(left)} ${top}`, { until: Number(bottom), isWide: left !== right });
    tail = text.slice(-64);
  }
  const spanning = new Map<number, { text: string; beneath?: Beneath; until: number }>();
  return (line) => {
    const { row, cells } = line;
    for (const [column, { text, beneath, until }] of spanning) {
      if (row > until) spanning.delete(column);
      else {
        cells[column] = text;
        note(line, column, { ...beneath, isMerged: true });
      }
    }
    cells.forEach((text, column) => {
      const range = ranges.size > 0 && ranges.get(`${column} ${row}`);
      if (!range) return;
      spanning.set(column, { text, beneath: line.beneath?.[column], until: range.until });
      if (range.isWide) note(line, column, { isWide: true });
    });
    return { ...line, cells: Array.from(cells, (text) => text ?? "") };
  };
}
