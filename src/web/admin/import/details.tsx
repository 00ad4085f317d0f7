import type { ReactNode } from "react";
import { formatCount } from "../../../answers/format.ts";
import type { ImportReport, RecordChange } from "../../../contracts/imports.ts";
import { Badge } from "../../ui/notice.tsx";
import { Panel } from "../../ui/page.tsx";
import type { Column } from "../../ui/table.tsx";
import { Roster } from "../roster.tsx";
import { aboutColumns, textOf, Value } from "./about.tsx";

const CHANGE: Column<RecordChange> = {
  label: "Change",
  kind: "long",
  cell: ({ action, values }) =>
    action === "removed" ? (
      <Badge tone="warn">No longer listed</Badge>
    ) : (
      <div>
        {values.map(({ field, label, was, now }) => (
          <div key={field}>
            <span className="muted">{label}:</span> <Value of={was} /> →{" "}
            <b>
              <Value of={now} />
            </b>
          </div>
        ))}
      </div>
    ),
};

/** The changes themselves. Those to stored records come first, as they are the ones to check. */
export function Details({ report }: { report: ImportReport }): ReactNode {
  const [record, from] = aboutColumns(report);
  const list = (title: string, actions: RecordChange["action"][], columns: Column<RecordChange>[]): ReactNode => {
    const rows = report.details.filter(({ action }) => actions.includes(action));
    if (rows.length === 0) return null;
    const count = report.changes
      .flatMap((made) => actions.map((action) => made[action] ?? 0))
      .reduce((a, b) => a + b, 0);
    const note = count > rows.length ? `${formatCount(rows.length)} of ${formatCount(count)} are listed` : undefined;
    return (
      <Panel title={title} note={note} flush>
        <Roster label={title} columns={columns} rows={rows} keyOf={(_, index) => index} textOf={textOf} />
      </Panel>
    );
  };
  return (
    <>
      {list("Changed records", ["updated", "removed"], [record, CHANGE, from])}
      {list("New records", ["added"], [record, from])}
    </>
  );
}
