import { ArrowRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { capitalise, formatCell, formatCount, formatFigure, quote } from "../../answers/format.ts";
import { flagPhrase } from "../../answers/reading.ts";
import { figureLabel, thresholdOf } from "../../answers/tables.ts";
import type { Read, Row } from "../../contracts/read.ts";
import { listPath } from "../../schema/list-path.ts";
import { answerColumns } from "../../schema/query.ts";
import { fieldOf, recordNamed } from "../../schema/schema.ts";
import { isAdjective } from "../../schema/shown.ts";
import { BarChart } from "../records/bar-chart.tsx";
import { Cell, OwnLink } from "../records/cell.tsx";
import { Chips } from "../records/chips.tsx";
import { DownloadMenu } from "../records/download.tsx";
import { leadOf, openerOf } from "../records/heading.ts";
import { type Part, partsOf } from "../records/reading.ts";
import { useSchema } from "../schema.ts";
import { Link } from "../ui/link.tsx";
import type { Move } from "./use-conversation.ts";

const AT_FIRST = { rows: 5, groups: 12 };

/** What an answer rests on: its reading, its records, and the ways to the rest of them. */
export function ReadCard({ read, isWhole, send }: { read: Read; isWhole: boolean; send(move: Move): void }): ReactNode {
  const { query, names, rows, groups, count } = read;
  const schema = useSchema();
  const held = (groups ?? rows).length;
  const [most, setMost] = useState(groups ? AT_FIRST.groups : Math.max(AT_FIRST.rows, query.limit ?? 0));
  const remove = ({ label, without }: Part): void =>
    send({ shown: `Without ${quote(label)}`, request: { query: without } });
  return (
    <>
      {isWhole && (
        <fieldset className="reading" aria-label="How the question was read">
          <span className="chip fixed">{figureLabel(recordNamed(schema, query.record), query.measure)}</span>
          <Chips parts={partsOf(schema, query, names)} onRemove={remove} />
        </fieldset>
      )}
      {held > 0 && (
        <div className="read-card">
          {groups ? (
            <BarChart query={query} groups={groups.slice(0, most)} />
          ) : (
            <ul className="found">
              {rows.slice(0, most).map((row) => (
                <Found key={row.id} read={read} row={row} />
              ))}
            </ul>
          )}
          <div className="read-foot">
            <Link className="button quiet small" to={listPath(query)}>
              {count === 1
                ? "Show in list"
                : query.having || (groups && query.limit)
                  ? "Show all"
                  : `Show all ${formatCount(count)}`}
              <ArrowRight aria-hidden />
            </Link>
            {held > most && (
              <button type="button" className="button quiet small" onClick={() => setMost(held)}>
                {held - most} more here
              </button>
            )}
            <DownloadMenu variant="quiet" small query={query} />
          </div>
        </div>
      )}
    </>
  );
}

function Found({ read: { query, details }, row }: { read: Read; row: Row }): ReactNode {
  const schema = useSchema();
  const record = recordNamed(schema, query.record);
  const [lead = "", ...rest] = [
    ...new Set([leadOf(record, record.columns), ...(details ?? answerColumns(record, query))]),
  ];
  const threshold = thresholdOf(schema, query);
  const opener = openerOf(record, record.columns);
  const cell = (name: string): ReactNode =>
    name === opener ? <OwnLink {...{ record, row, name }} /> : <Cell {...{ record, row, name }} />;
  return (
    <li>
      <div className="found-lead">{cell(lead)}</div>
      <div className="found-details">
        {rest.flatMap((name = "") => {
          if (!formatCell(record, row, name)) return [];
          const field = fieldOf(record, name);
          const { type, label, reads } = field;
          if (isAdjective(field))
            return row[name] || query.show?.includes(name) ? (
              <span key={name}>{capitalise(flagPhrase(field, !row[name]))}</span>
            ) : (
              []
            );
          // A court or a name explains itself. Two dates or two sums side by side do not.
          const needsLabel =
            !record.columns.includes(name) || (["date", "money", "number", "flag"].includes(type) && reads !== "");
          return (
            <span key={name} className={["date", "time", "money"].includes(type) ? "found-figure" : undefined}>
              {needsLabel && <span className="muted">{capitalise(label)}: </span>}
              {cell(name)}
            </span>
          );
        })}
        {threshold && (
          <span>{`${figureLabel(threshold.record, threshold.measure)} ${formatFigure(threshold.record, threshold.measure, String(row.figure))}`}</span>
        )}
      </div>
    </li>
  );
}
