import type { TableName } from "../../contracts/firm-records.ts";
import type { Values } from "./columns.ts";
import { type Findings, type Place, quoted } from "./findings.ts";
import { VOCABULARY } from "./match/vocabulary.ts";
import type { Reader, ReadingRules } from "./values/reader.ts";
import { clean, SPREADSHEET_ERROR } from "./values/text.ts";

export interface Row extends Place {
  row: number;
  values: Values;
}

/** Rows of one table, from a sheet or from a program. */
export interface Source {
  name: string;
  table: TableName;
  rows(timeZone: string, onProgress: (fraction: number) => void): AsyncIterable<Row> | Iterable<Row>;
}

export function readerOf(table: TableName, field: string): Reader {
  const known = VOCABULARY[table].fields[field];
  if (!known) throw new Error(`${table} has no field ${field}`);
  return known[0];
}

/** Sets one field of `row` from a cleaned cell. One that cannot be read is reported, and left empty. */
export function readInto(
  row: Row,
  field: string,
  read: Reader,
  text: string,
  rules: ReadingRules,
  findings: Findings,
): void {
  const value = SPREADSHEET_ERROR.test(text)
    ? { why: "is a spreadsheet's error, not a value" }
    : text && read(text, rules);
  if (value && typeof value === "object") findings.problem(row, field, `${quoted(text)} ${value.why}.`);
  row.values[field] = (typeof value === "string" && value) || null;
}

export type Records = Partial<Record<TableName, object[]>>;

/** Records that already bear Atlas's field names. Their values pass the same checks as a file's. */
export function recordSources(records: Records, findings: Findings): Source[] {
  return (Object.entries(records) as [TableName, object[]][]).map(([table, list]) => ({
    name: table,
    table,
    *rows(timeZone) {
      const rules: ReadingRules = { dateOrder: "day-first", timeZone };
      for (const [index, record] of list.entries()) {
        const row: Row = { sheet: table, row: index + 1, values: {} };
        for (const [field, value] of Object.entries(record))
          readInto(row, field, readerOf(table, field), clean(String(value ?? "")), rules, findings);
        yield row;
      }
    },
  }));
}
