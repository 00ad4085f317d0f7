import type { Query } from "../contracts/query.ts";
import type { Read } from "../contracts/read.ts";
import type { RecordType } from "../schema/declaration.ts";
import { findMeasure } from "../schema/measures.ts";
import { answerColumns } from "../schema/query.ts";
import { fieldOf, recordNamed, type Schema } from "../schema/schema.ts";
import type { Block } from "./blocks.ts";
import { capitalise, formatCell, formatFigure } from "./format.ts";

export const figureLabel = (record: RecordType, measure = "count"): string =>
  findMeasure(record, measure)?.label ?? capitalise(record.plural);

/** What the `figure` of each row is, where the query sets a threshold on related records. */
export function thresholdOf(schema: Schema, query: Query): { record: RecordType; measure: string } | undefined {
  const { field = "", having } = query.filters.find((filter) => filter.having) ?? {};
  return having && { record: recordNamed(schema, field), measure: having.measure };
}

export function groupTable(schema: Schema, { query, groups = [] }: Read): Block {
  const record = recordNamed(schema, query.record);
  return {
    type: "table",
    header: [capitalise(fieldOf(record, query.groupBy ?? "").label), figureLabel(record, query.measure)],
    rows: groups.map((group) => [group.label, formatFigure(record, query.measure, group.figure)]),
  };
}

/** A column that is empty throughout is left out, unless it was asked for. */
export function rowTable(schema: Schema, read: Read): Block {
  const { query, rows } = read;
  const record = recordNamed(schema, query.record);
  const columns = answerColumns(record, query).filter(
    (name) => query.show?.includes(name) || rows.some((row) => formatCell(record, row, name)),
  );
  const threshold = thresholdOf(schema, query);
  return {
    type: "table",
    header: [
      ...columns.map((name) => capitalise(fieldOf(record, name).label)),
      ...(threshold ? [figureLabel(threshold.record, threshold.measure)] : []),
    ],
    rows: rows.map((row) => [
      ...columns.map((name) => formatCell(record, row, name)),
      ...(threshold ? [formatFigure(threshold.record, threshold.measure, String(row.figure))] : []),
    ]),
  };
}
