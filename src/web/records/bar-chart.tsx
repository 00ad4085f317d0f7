import type { ReactNode } from "react";
import { formatFigure } from "../../answers/format.ts";
import { figureLabel } from "../../answers/tables.ts";
import type { Query } from "../../contracts/query.ts";
import type { Group } from "../../contracts/read.ts";
import { listPath } from "../../schema/list-path.ts";
import { useRecordType } from "../schema.ts";
import { Link } from "../ui/link.tsx";
import { recordsInGroup } from "./reading.ts";

/** A list of labels and figures to a screen reader. Each label links to the records behind its bar. */
export function BarChart({ query, groups }: { query: Query; groups: Group[] }): ReactNode {
  const record = useRecordType(query.record);
  const longest = Math.max(...groups.map(({ figure }) => Number(figure)));
  return (
    <ul className="bars" aria-label={`Chart: ${figureLabel(record, query.measure)}`}>
      {groups.map(({ key, label, figure }) => {
        const behind = recordsInGroup(record, query, key);
        return (
          <li key={String(key)}>
            {behind ? <Link to={listPath(behind)}>{label}</Link> : <span>{label}</span>}
            <span className="bar-figure">{formatFigure(record, query.measure, figure)}</span>
            <span
              className="bar"
              style={{ width: `${longest > 0 ? (100 * Math.max(0, Number(figure))) / longest : 0}%` }}
            />
          </li>
        );
      })}
    </ul>
  );
}
