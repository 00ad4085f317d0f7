import type { ReactNode } from "react";
import { capitalise, formatCell, formatFigure } from "../../answers/format.ts";
import { figureLabel } from "../../answers/tables.ts";
import type { Query } from "../../contracts/query.ts";
import type { Row } from "../../contracts/read.ts";
import type { Field, RecordType } from "../../schema/record-type.ts";
import { columnsFor, fieldOf, recordNamed } from "../../schema/registry.ts";
import { useHost } from "../host.ts";
import { Link } from "../ui/link.tsx";
import { type Column, Table } from "../ui/table.tsx";
import { RowActions } from "../writes/slots.tsx";
import { Cell, leadOf, Marks, markedFlags, pageFor } from "./cell.tsx";

/** The query as a page reads it: with the flags that its table marks, but for those that every row would have. */
export function withMarks(query: Query): Query {
  const flags = query.groupBy
    ? []
    : markedFlags(recordNamed(query.record)).filter((flag) => !query.filters.some(({ field }) => field === flag));
  return flags.length ? { ...query, show: [...new Set([...(query.show ?? []), ...flags])] } : query;
}

interface RecordTableProps {
  query: Query;
  rows: Row[];
  /** Columns that would say the same in every row. */
  omit?: string[];
  onSort?(sort: Query["sort"]): void;
}

export function RecordTable({ query, rows, omit = [], onSort }: RecordTableProps): ReactNode {
  const record = recordNamed(query.record);
  const names = columnsFor(query).filter(
    (name) => !omit.includes(name) && (name === query.sort?.field || rows.some((row) => formatCell(record, row, name))),
  );
  const lead = leadOf(record, names);
  const sort = query.sort ?? record.sort;

  const columns = names.map((name): Column<Row> => {
    const field = fieldOf(record, name);
    const sorted = sort.field === name ? sort.direction : undefined;
    const texts = rows.map((row) => formatCell(record, row, name));
    const isLink = name === lead && record.entity !== undefined;
    return {
      label: capitalise(field.label),
      kind: name === lead ? "lead" : kindOf(field, texts),
      sorted,
      onSort: onSort && (() => onSort({ field: name, direction: sorted === "asc" ? "desc" : "asc" })),
      cell: (row) => (
        <>
          {isLink ? <OwnLink {...{ record, row, name }} /> : <Cell {...{ record, row, name }} />}
          {name === lead && <Marks {...{ record, row }} />}
        </>
      ),
    };
  });
  const threshold = query.filters.find(({ having }) => having);
  if (threshold) {
    const measure = threshold.having?.measure;
    const cell = (row: Row): string => formatFigure(measure, String(row.figure ?? 0));
    columns.push({ label: figureLabel(threshold.field, measure), kind: "figure", cell });
  }
  columns.push({
    label: "Actions",
    hideLabel: true,
    kind: "corner",
    cell: (row) => <RowActions {...{ record, row }} />,
  });
  return <Table label={capitalise(record.name)} columns={columns} rows={rows} keyOf={({ id }) => id} />;
}

export function OwnLink({ record, row, name }: { record: RecordType; row: Row; name: string }): ReactNode {
  const [path, text] = [pageFor(record, row), formatCell(record, row, name)];
  const { page } = useHost();
  return path && path !== page ? <Link to={path}>{text}</Link> : text;
}

const LONG_TEXT = 24;

function kindOf({ type }: Field, texts: string[]): Column<Row>["kind"] {
  if (type === "money" || type === "number") return "figure";
  if (texts.some((text) => text.length > LONG_TEXT)) return "long";
  return type === "date" || type === "option" || texts.every((text) => !text.includes(" ")) ? "short" : undefined;
}
