import type { ReactNode } from "react";
import { capitalise, formatCell, formatFigure } from "../../answers/format.ts";
import { figureLabel, thresholdOf } from "../../answers/tables.ts";
import type { Query } from "../../contracts/query.ts";
import type { Row } from "../../contracts/read.ts";
import type { Field, RecordType } from "../../schema/declaration.ts";
import { columnsFor } from "../../schema/query.ts";
import { fieldOf, recordNamed } from "../../schema/schema.ts";
import { useHost } from "../host.ts";
import { useSchema } from "../schema.ts";
import { Link } from "../ui/link.tsx";
import { type Column, Table } from "../ui/table.tsx";
import { RowActions } from "../writes/slots.tsx";
import { Cell, leadOf, Marks, markedFlags, pageFor } from "./cell.tsx";

/** The query as a page reads it: with the flags that its table marks, but for those that every row would have. */
export function withMarks(record: RecordType, query: Query): Query {
  const flags = query.groupBy
    ? []
    : markedFlags(record).filter((flag) => !query.filters.some(({ field }) => field === flag));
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
  const schema = useSchema();
  const record = recordNamed(schema, query.record);
  const names = columnsFor(record, query).filter(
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
