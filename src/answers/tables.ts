import type { Read } from "../contracts/read.ts";
import { columnsFor, fieldOf, recordNamed } from "../schema/registry.ts";
import type { Block } from "./blocks.ts";
import { capitalise, formatCell, formatFigure } from "./format.ts";

export const figureLabel = (record: string, measure = "count"): string =>
  recordNamed(record).measures?.[measure]?.label ?? capitalise(record);

export function groupTable({ query, groups = [] }: Read): Block {
  const { label } = fieldOf(recordNamed(query.record), query.groupBy ?? "");
  return {
    type: "table",
    header: [capitalise(label), figureLabel(query.record, query.measure)],
    rows: groups.map((group) => [group.label, formatFigure(query.measure, group.figure)]),
  };
}

/** A column that is empty throughout is left out, unless it was asked for. */
export function rowTable({ query, rows }: Read): Block {
  const record = recordNamed(query.record);
  const columns = columnsFor(query).filter(
    (name) => query.show?.includes(name) || rows.some((row) => formatCell(record, row, name)),
  );
  const threshold = query.filters.find(({ having }) => having);
  return {
    type: "table",
    header: [
      ...columns.map((name) => capitalise(fieldOf(record, name).label)),
      ...(threshold ? [figureLabel(threshold.field, threshold.having?.measure)] : []),
    ],
    rows: rows.map((row) => [
      ...columns.map((name) => formatCell(record, row, name)),
      ...(threshold ? [formatFigure(threshold.having?.measure, String(row.figure))] : []),
    ]),
  };
}
