import type { ReactNode } from "react";
import { capitalise, formatCount } from "../../../answers/format.ts";
import type { ImportProblem, ImportReport, TableChanges } from "../../../contracts/imports.ts";
import { Badge, Notice } from "../../ui/notice.tsx";
import { Panel } from "../../ui/page.tsx";
import { type Column, Table } from "../../ui/table.tsx";
import { Roster } from "../roster.tsx";
import { titleOf } from "../words.ts";

const PROBLEM_COLUMNS: Column<ImportProblem>[] = [
  { label: "Sheet", cell: ({ sheet }) => sheet },
  { label: "Row", kind: "short", cell: ({ row }) => row },
  { label: "Column", cell: ({ column }) => column },
  { label: "Problem", kind: "lead", cell: ({ message }) => message },
];

const changeColumns = (tables: ImportReport["tables"], made: TableChanges[]): Column<TableChanges>[] => [
  {
    label: "Records",
    kind: "lead",
    cell: ({ table }) => capitalise(tables.find(({ name }) => name === table)?.label ?? table),
  },
  ...(["added", "updated", "unchanged", "removed"] as const)
    .filter((key) => made.some((one) => key in one))
    .map((key) => ({
      label: titleOf(key),
      kind: "figure" as const,
      cell: (changes: TableChanges) => formatCount(changes[key] ?? 0),
    })),
];

export function Problems({ report: { problems, problem_count } }: { report: ImportReport }): ReactNode {
  if (problem_count === 0) return null;
  const listed = problems.length < problem_count ? `The first ${formatCount(problems.length)} are listed. ` : "";
  return (
    <Panel
      title="Problems"
      note={
        <>
          <Badge tone="bad">{formatCount(problem_count)}</Badge> {listed}Correct the matching below, or mend the file
          and choose it again.
        </>
      }
      flush
    >
      <Roster
        label="Problems"
        columns={PROBLEM_COLUMNS}
        rows={problems}
        keyOf={(_, index) => index}
        textOf={(problem) => Object.values(problem).join(" ")}
      />
    </Panel>
  );
}

export function Outcome({
  title,
  report: { changes, notices, tables },
}: {
  title: string;
  report: ImportReport;
}): ReactNode {
  if (changes.length + notices.length === 0) return null;
  return (
    <Panel title={title} flush>
      {changes.length > 0 && (
        <Table label="Changes" columns={changeColumns(tables, changes)} rows={changes} keyOf={({ table }) => table} />
      )}
      {notices.length > 0 && (
        <Notice>
          {[...new Set(notices)].map((notice) => (
            <p key={notice}>{notice}</p>
          ))}
        </Notice>
      )}
    </Panel>
  );
}
