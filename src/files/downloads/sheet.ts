import { capitalise, formatCell } from "../../answers/format.ts";
import { figureLabel } from "../../answers/tables.ts";
import type { Query } from "../../contracts/query.ts";
import type { Read } from "../../contracts/read.ts";
import { columnsFor, fieldOf, recordNamed } from "../../schema/registry.ts";
import { ownFields } from "../../schema/shown.ts";

/** Dates and figures are left as the database gave them, for a spreadsheet to sort and add. */
export interface SheetColumn {
  label: string;
  type: "text" | "date" | "money" | "number";
  cells: string[];
}

export function withOwnFields(query: Query): Query {
  if (query.groupBy) return query;
  return { ...query, show: [...new Set([...(query.show ?? []), ...ownFields(recordNamed(query.record))])] };
}

const figures = (record: string, measure: string | undefined, cells: string[]): SheetColumn => ({
  label: figureLabel(record, measure),
  type: !measure || measure === "count" ? "number" : "money",
  cells,
});

export function toSheet({ query, rows, groups = [] }: Read): SheetColumn[] {
  const record = recordNamed(query.record);
  const labelOf = (name: string): string => capitalise(fieldOf(record, name).label);
  if (query.groupBy) {
    const sums = groups.map(({ figure }) => figure);
    return [
      { label: labelOf(query.groupBy), type: "text", cells: groups.map(({ label }) => label) },
      figures(query.record, query.measure, sums),
    ];
  }
  const raw = (name: string): string[] => rows.map((row) => String(row[name] ?? ""));
  const columns = columnsFor(query).map((name): SheetColumn => {
    const { type } = fieldOf(record, name);
    return type === "date" || type === "money" || type === "number"
      ? { label: labelOf(name), type, cells: raw(name) }
      : { label: labelOf(name), type: "text", cells: rows.map((row) => formatCell(record, row, name)) };
  });
  const threshold = query.filters.find(({ having }) => having);
  return threshold ? [...columns, figures(threshold.field, threshold.having?.measure, raw("figure"))] : columns;
}

export function byRow<Cell>(columns: SheetColumn[], toCell: (value: string, column: SheetColumn) => Cell): Cell[][] {
  return (columns[0]?.cells ?? []).map((_, row) => columns.map((column) => toCell(column.cells[row] ?? "", column)));
}
