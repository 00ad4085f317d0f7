import type { ReactNode } from "react";
import { capitalise } from "../../../answers/format.ts";
import type { ImportReport, RecordChange } from "../../../contracts/imports.ts";
import type { Column } from "../../ui/table.tsx";

type About = Pick<RecordChange, "table" | "record" | "under" | "sheet" | "row">;

const labelOf = ({ tables }: ImportReport, table: string): string =>
  capitalise(tables.find(({ name }) => name === table)?.label ?? table);

export const aboutColumns = (report: ImportReport): [Column<About>, Column<About>] => [
  {
    label: "Record",
    kind: "lead",
    cell: ({ table, record, under }) => (
      <div className="import-record">
        {record}
        <small className="muted">{[labelOf(report, table), under].filter(Boolean).join(" · ")}</small>
      </div>
    ),
  },
  { label: "From", cell: ({ sheet, row }) => <span className="muted">{row ? `${sheet} row ${row}` : sheet}</span> },
];

export const textOf = (row: object): string =>
  Object.values(row)
    .map((value) => (value && typeof value === "object" ? textOf(value) : value))
    .join(" ");
export const Value = ({ of }: { of: string | null }): ReactNode => of ?? <i>empty</i>;
