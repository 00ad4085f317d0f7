import type { ReactNode } from "react";
import { formatRupees } from "../../answers/format.ts";
import { figureLabel } from "../../answers/tables.ts";
import type { Read } from "../../contracts/read.ts";

/** Over all the matching records, not only those on the page. */
export function Totals({ read: { query, totals, count } }: { read: Read }): ReactNode {
  const sums = Object.entries(totals).filter(([measure]) => measure !== "average");
  if (count === 0 || sums.length === 0) return null;
  return (
    <dl className="totals">
      {sums.map(([measure, sum]) => (
        <div key={measure}>
          <dt>{figureLabel(query.record, measure)}</dt>
          <dd>{formatRupees(sum)}</dd>
        </div>
      ))}
    </dl>
  );
}
