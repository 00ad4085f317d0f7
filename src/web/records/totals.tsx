import type { ReactNode } from "react";
import { formatCount, formatFigure } from "../../answers/format.ts";
import { figureLabel } from "../../answers/tables.ts";
import type { Read } from "../../contracts/read.ts";
import { findMeasure } from "../../schema/measures.ts";
import { useRecordType } from "../schema.ts";

/** Over all the matching records, not only those on the page. */
export function Totals({ read: { query, totals, count, blank_count } }: { read: Read }): ReactNode {
  const record = useRecordType(query.record);
  const sums = Object.entries(totals).filter(([measure, sum]) => {
    const { isAverage, quiet } = findMeasure(record, measure) ?? {};
    return measure === query.measure || !(isAverage || (quiet && Number(sum) === 0));
  });
  if (count === 0 || sums.length === 0) return null;
  return (
    <dl className="totals">
      {sums.map(([measure, sum]) => (
        <div key={measure}>
          <dt>{figureLabel(record, measure)}</dt>
          <dd>{formatFigure(record, measure, sum)}</dd>
        </div>
      ))}
      {blank_count && (
        <div>
          <dt>Left out for having no value</dt>
          <dd>{formatCount(blank_count)}</dd>
        </div>
      )}
    </dl>
  );
}
