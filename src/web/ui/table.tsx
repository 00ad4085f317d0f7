import { ArrowDown, ArrowUp } from "lucide-react";
import type { ReactNode } from "react";
import type { Direction } from "../../contracts/query.ts";

export interface Column<Row> {
  label: string;
  cell(row: Row): ReactNode;
  /**
   * "figure" aligns right, "short" never wraps, and "long" breaks anywhere.
   * In a card, "lead" is the heading and "corner" holds one small button.
   */
  kind?: "figure" | "short" | "long" | "lead" | "corner";
  hideLabel?: boolean;
  sorted?: Direction;
  onSort?(): void;
}

interface TableProps<Row> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  keyOf(row: Row, index: number): string | number;
}

/** Where it is narrow, each row becomes a card. */
export function Table<Row>({ label, columns, rows, keyOf }: TableProps<Row>): ReactNode {
  return (
    <div className="table-frame">
      <table className="table" aria-label={label}>
        <thead>
          <tr>
            {columns.map((column, place) => (
              <Heading key={place} {...column} />
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={keyOf(row, index)}>
              {columns.map((column, place) => (
                <td key={place} className={column.kind} data-label={column.hideLabel ? undefined : column.label}>
                  {column.cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Heading({ label, kind, hideLabel, sorted, onSort }: Omit<Column<never>, "cell">): ReactNode {
  const Arrow = sorted === "desc" ? ArrowDown : ArrowUp;
  return (
    <th scope="col" className={kind} aria-sort={sorted && (sorted === "asc" ? "ascending" : "descending")}>
      {onSort ? (
        <button type="button" onClick={onSort}>
          {label}
          {sorted && <Arrow aria-hidden />}
        </button>
      ) : (
        <span className={hideLabel ? "sr-only" : undefined}>{label}</span>
      )}
    </th>
  );
}
