export interface SheetRow {
  /** As a spreadsheet numbers it. */
  row: number;
  cells: string[];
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
