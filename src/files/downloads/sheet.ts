import { capitalise, formatCell } from "../../answers/format.ts";
import { figureLabel, thresholdOf } from "../../answers/tables.ts";
import type { Query } from "../../contracts/query.ts";
import type { Read } from "../../contracts/read.ts";
import type { RecordType } from "../../schema/declaration.ts";
import { measuredField } from "../../schema/measures.ts";
import { columnsFor } from "../../schema/query.ts";
import { fieldOf, recordNamed, type Schema } from "../../schema/schema.ts";

/** Dates and figures are left as the database gave them, for a spreadsheet to sort and add. */
export interface SheetColumn {
  label: string;
  type: "text" | "date" | "money" | "number";
  cells: string[];
}

export function withFields(query: Query, _record: RecordType, fields: string[]): Query {
  if (query.groupBy) return query;
  return { ...query, show: [...new Set([...(query.show ?? []), ...fields])] };
}

const figures = (record: RecordType, measure: string | undefined, cells: string[]): SheetColumn => ({
  label: figureLabel(record, measure),
  type: measuredField(record, measure)?.type === "money" ? "money" : "number",
  cells,
});

export function toSheet(schema: Schema, read: Read, chosen?: string[]): SheetColumn[] {
  const { query, rows, groups = [] } = read;
  const record = recordNamed(schema, query.record);
  const labelOf = (name: string): string => capitalise(fieldOf(record, name).label);
  if (query.groupBy) {
    const sums = groups.map(({ figure }) => figure);
    return [
      { label: labelOf(query.groupBy), type: "text", cells: groups.map(({ label }) => label) },
      figures(record, query.measure, sums),
    ];
  }
  const raw = (name: string): string[] => rows.map((row) => String(row[name] ?? ""));
  const columns = (chosen ?? columnsFor(record, query)).map((name): SheetColumn => {
    const { type } = fieldOf(record, name);
    return type === "date" || type === "money" || type === "number"
      ? { label: labelOf(name), type, cells: raw(name) }
      : { label: labelOf(name), type: "text", cells: rows.map((row) => formatCell(record, row, name)) };
  });
  const threshold = thresholdOf(schema, query);
  return threshold ? [...columns, figures(threshold.record, threshold.measure, raw("figure"))] : columns;
}

export function byRow<Cell>(columns: SheetColumn[], toCell: (value: string, column: SheetColumn) => Cell): Cell[][] {
  return (columns[0]?.cells ?? []).map((_, row) => columns.map((column) => toCell(column.cells[row] ?? "", column)));
}
