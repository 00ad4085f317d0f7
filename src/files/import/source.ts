import type { Values } from "../tables.ts";
import { type Findings, type Place, quoted } from "./findings.ts";
import type { Vocabulary } from "./match/vocabulary.ts";
import type { Reader, ReadingRules } from "./values/reader.ts";
import { clean, SPREADSHEET_ERROR } from "./values/text.ts";

export interface Row extends Place {
  row: number;
  values: Values;
  origin?: ReadingRules["origin"];
  /** What stood beside a date, or in place of one, by the date's input. */
  remarks?: Values;
  /** The heading of the section that it is in. */
  section?: string;
}

/** Rows of one table, from a sheet or from a program. */
export interface Source {
  name: string;
  table: string;
  /** Its rows give no ids, so it is read after those that do, whose records it may name. */
  lacksIds?: boolean;
  rows(timeZone: string, onProgress: (fraction: number) => void): AsyncIterable<Row> | Iterable<Row>;
}

/** How the cells of one field are read. */
export interface Reading {
  field: string;
  read: Reader;
  /** Follows the reason why a cell cannot be read. */
  advice: string;
}

export function readingOf(vocabulary: Vocabulary, table: string, field: string): Reading {
  const read = vocabulary.shape(table).inputs[field]?.read;
  if (!read) throw new Error(`${table} has no field ${field}`);
  const own = vocabulary.own.fields.find(({ name }) => name === field);
  const advice = own
    ? ` The firm's field ${quoted(own.label)} holds ${own.type.replace("_", " or ")} values. Correct the cell, or change the field's type.`
    : "";
  return { field, read, advice };
}

/** Sets one field of `row` from a cleaned cell. One that cannot be read is reported, and left empty. */
export function readInto(
  row: Row,
  { field, read, advice }: Reading,
  text: string,
  rules: ReadingRules,
  findings: Findings,
): void {
  const value =
    rules.origin !== "export" && SPREADSHEET_ERROR.test(text)
      ? { why: "is a spreadsheet's error, not a value" }
      : text && read(text, rules);
  if (value && typeof value === "object") findings.problem(row, field, `${quoted(text)} ${value.why}.${advice}`);
  row.values[field] = (typeof value === "string" && value) || null;
}

export type Records = Record<string, object[] | undefined>;

/** Records that already bear Atlas's field names. Their values pass the same checks as a file's. */
export function recordSources(records: Records, vocabulary: Vocabulary, findings: Findings): Source[] {
  return Object.entries(records).map(([table, list = []]) => ({
    name: table,
    table,
    *rows(timeZone) {
      const rules: ReadingRules = { dateOrder: "day-first", timeZone };
      for (const [index, record] of list.entries()) {
        const row: Row = { sheet: table, row: index + 1, values: {} };
        for (const [field, value] of Object.entries(record))
          readInto(row, readingOf(vocabulary, table, field), clean(String(value ?? "")), rules, findings);
        yield row;
      }
    },
  }));
}
