import type { ReactNode } from "react";
import { formatCount } from "../../../answers/format.ts";
import type { ImportConflict, ImportReport, Settlement } from "../../../contracts/imports.ts";
import { Button } from "../../ui/button.tsx";
import { Badge } from "../../ui/notice.tsx";
import { Panel } from "../../ui/page.tsx";
import type { Column } from "../../ui/table.tsx";
import { Roster } from "../roster.tsx";
import { aboutColumns, textOf, Value } from "./about.tsx";

interface ConflictsProps {
  report: ImportReport;
  /** Shown as chosen at once, while the preview that heeds them is on its way. */
  chosen?: Settlement[];
  /** Absent once the import is done. */
  onSettle?(settlements: Settlement[]): void;
}

export function Conflicts({ report, chosen, onSettle }: ConflictsProps): ReactNode {
  const { conflicts } = report;
  if (conflicts.length === 0) return null;
  const open = conflicts.filter(({ kept }) => !kept).length;
  const side = (keep: Settlement["keep"], label: string, value: "in_atlas" | "in_file"): Column<ImportConflict> => ({
    label,
    kind: "long",
    cell: (conflict) => (
      <label className="import-side">
        <input
          type="radio"
          name={conflict.id}
          aria-label={`Keep ${conflict[value] ?? "empty"}, as ${label.toLowerCase()}`}
          checked={(chosen?.find((one) => one.conflict === conflict.id)?.keep ?? conflict.kept) === keep}
          disabled={!onSettle}
          onChange={() => onSettle?.([{ conflict: conflict.id, keep }])}
        />
        <Value of={conflict[value]} />
      </label>
    ),
  });
  const all = (keep: Settlement["keep"], label: string): ReactNode => (
    <Button small onClick={() => onSettle?.(conflicts.map(({ id }) => ({ conflict: id, keep })))}>
      {label}
    </Button>
  );
  const [record, from] = aboutColumns(report);
  return (
    <Panel
      title="Changed on both sides"
      note={
        open > 0 && (
          <>
            <Badge tone="warn">{formatCount(open)}</Badge> Until you choose, Atlas keeps its value and asks at each
            import.
          </>
        )
      }
      actions={
        onSettle &&
        conflicts.length > 1 && (
          <>
            {all("atlas", "All from Atlas")}
            {all("file", "All from the file")}
          </>
        )
      }
      flush
    >
      <Roster<ImportConflict>
        label="Conflicts"
        columns={[
          record,
          { label: "Field", cell: ({ label }) => label },
          side("atlas", "In Atlas", "in_atlas"),
          side("file", "In the file", "in_file"),
          from,
        ]}
        rows={conflicts}
        keyOf={({ id }) => id}
        textOf={textOf}
      />
    </Panel>
  );
}
