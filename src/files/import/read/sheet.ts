import type { DateOrder } from "../../../contracts/imports.ts";

/** What there is to know of a cell besides the text that it shows. */
export interface Beneath {
  /** The number in full, where its format pads, rounds or groups it. */
  figure?: string;
  /** Of a real date, whose text is always year first. "local" is the order of whichever computer opens the file. */
  dateShown?: DateOrder | "local" | "plainly";
  /** It is the lower part of a merged cell. */
  isMerged?: boolean;
  /** It is merged across columns. */
  isWide?: boolean;
  isDitto?: boolean;
  /** Why it has no value, in words that follow its quoted text. */
  fault?: string;
}

export interface SheetRow {
  /** As a spreadsheet numbers it. */
  row: number;
  cells: string[];
  /** By column. */
  beneath?: Record<number, Beneath | undefined>;
}

/** A CSV file or one sheet of a workbook. */
export interface Sheet {
  name: string;
  /** The name without folder or extension, which may say what the sheet holds. */
  label: string;
  /** Whether a cell beyond the last heading means that a separator was left unquoted. */
  delimited: boolean;
  /** The rows that are not empty, from the top each time. */
  rows(onProgress?: (fraction: number) => void): AsyncIterable<SheetRow>;
}

/** A file, or the rest of one, that cannot be read. It becomes one of the import's problems. */
export class UnreadableFile extends Error {
  constructor(
    message: string,
    readonly row?: number,
  ) {
    super(message);
  }
}

export const isBlank = (cell: string): boolean => cell.trim() === "";

export function columnLetters(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : columnLetters(Math.floor(index / 26) - 1) + last;
}
