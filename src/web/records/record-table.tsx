import type { ReactNode } from "react";
import { capitalise, formatCell, formatFigure } from "../../answers/format.ts";
import { figureLabel, thresholdOf } from "../../answers/tables.ts";
import type { Query } from "../../contracts/query.ts";
import type { Row } from "../../contracts/read.ts";
import type { Field, RecordType } from "../../schema/declaration.ts";
import { columnsFor } from "../../schema/query.ts";
import { fieldOf, recordNamed } from "../../schema/schema.ts";
import { useSchema } from "../schema.ts";
import { type Column, Table } from "../ui/table.tsx";
import { RowActions } from "../writes/slots.tsx";
import { Cell, Marks, markedFlags, OwnLink } from "./cell.tsx";
import { leadOf, openerOf } from "./heading.ts";
import { fieldLabel } from "./labels.ts";

/** The query as a page reads it: with the flags that its table marks, but for those that every row would have. */
export function withMarks(record: RecordType, query: Query): Query {
  const flags = query.groupBy
    ? []
    : markedFlags(record).filter((flag) => !query.filters.some(({ field }) => field === flag));
  return flags.length ? { ...query, show: [...new Set([...(query.show ?? []), ...flags])] } : query;
}

/** The user's columns or the usual ones, and any more that the query asks for. */
export const columnsShown = (record: RecordType, query: Query, chosen = record.columns): string[] =>
  columnsFor({ ...record, columns: chosen }, query);

interface RecordTableProps {
  query: Query;
  rows: Row[];
  /** Columns that would say the same in every row. */
  omit?: string[];
  /** In place of the usual columns. These are shown even where they are empty. */
  chosen?: string[];
  onSort?(sort: Query["sort"]): void;
}

export function RecordTable({ query, rows, omit = [], chosen, onSort }: RecordTableProps): ReactNode {
  const schema = useSchema();
  const record = recordNamed(schema, query.record);
  const isWanted = (name: string): boolean =>
    chosen?.includes(name) || name === query.sort?.field || rows.some((row) => formatCell(record, row, name));
  const names = columnsShown(record, query, chosen).filter((name) => !omit.includes(name) && isWanted(name));
  const [lead, opener] = [leadOf(record, names), openerOf(record, names)];
  const sort = query.sort ?? record.sort;

  const columns = names.map((name): Column<Row> => {
    const field = fieldOf(record, name);
    const sorted = sort.field === name ? sort.direction : undefined;
    const texts = rows.map((row) => formatCell(record, row, name));
    return {
      label: fieldLabel(schema, record, name),
      kind: name === lead ? "lead" : kindOf(field, texts),
      sorted,
      onSort: onSort && (() => onSort({ field: name, direction: sorted === "asc" ? "desc" : "asc" })),
      cell: (row) => (
        <>
          {name === opener ? <OwnLink {...{ record, row, name }} /> : <Cell {...{ record, row, name }} />}
          {name === lead && <Marks {...{ record, row }} />}
        </>
      ),
    };
  });
  if (!opener)
    columns.push({ label: "Page", hideLabel: true, kind: "short", cell: (row) => <OwnLink {...{ record, row }} /> });
  const threshold = thresholdOf(schema, query);
  if (threshold) {
    const { measure } = threshold;
    const cell = (row: Row): string => formatFigure(threshold.record, measure, String(row.figure ?? 0));
    columns.push({ label: figureLabel(threshold.record, measure), kind: "figure", cell });
  }
  columns.push({
    label: "Actions",
    hideLabel: true,
    kind: "corner",
    cell: (row) => <RowActions {...{ record, row }} />,
  });
  return <Table label={capitalise(record.plural)} columns={columns} rows={rows} keyOf={({ id }) => id} />;
}

const LONG_TEXT = 24;

function kindOf({ type }: Field, texts: string[]): Column<Row>["kind"] {
  if (type === "money" || type === "number") return "figure";
  if (texts.some((text) => text.length > LONG_TEXT)) return "long";
  return type === "date" || type === "option" || texts.every((text) => !text.includes(" ")) ? "short" : undefined;
}
