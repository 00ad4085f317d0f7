import type { ReactNode } from "react";
import { formatReportCell, isFigure } from "../../../answers/report.ts";
import type { Report, ReportColumn, ReportRow } from "../../../contracts/report.ts";
import { Link } from "../../ui/link.tsx";

interface SheetProps {
  report: Report;
  /** A letter shows its letterhead on screen too. */
  isLetter: boolean;
  pathOf(row: ReportRow): string | undefined;
  actionOn?(row: ReportRow): ReactNode;
}

/** A report as it is read and printed. */
export function Sheet({ report, isLetter, ...table }: SheetProps): ReactNode {
  const { title, about, to, facts, opening, rows, none, closing } = report;
  const [firm, ...letterhead] = report.from;
  return (
    <article className={`panel sheet ${isLetter ? "letter" : ""}`} aria-label={title}>
      <header>
        <strong>{firm}</strong>
        <p>{letterhead.join("\n")}</p>
        <h2>{isLetter ? title : `${title}: ${about}`}</h2>
      </header>
      {to.length + facts.length > 0 && (
        <div className="sheet-top">
          {to.length > 0 && (
            <p>
              <span className="muted">To</span>
              {`\n${to.join("\n")}`}
            </p>
          )}
          <dl>
            {facts.map(({ label, text }) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{text}</dd>
              </div>
            ))}
          </dl>
        </div>
      )}
      {opening && <p>{opening}</p>}
      {rows.length ? <Lines report={report} {...table} /> : <p className="muted">{none}</p>}
      {closing.map(({ label, text }) => (
        <p key={label + text}>
          {label && <strong>{label}: </strong>}
          {text}
        </p>
      ))}
    </article>
  );
}

const classOf = (column: ReportColumn): string =>
  isFigure(column) ? "figure" : column.type === "date" ? "short" : "words";

function Lines({ report: { title, columns, rows, total }, pathOf, actionOn }: Omit<SheetProps, "isLetter">): ReactNode {
  const lead = columns.findIndex(({ type }) => type === "text");
  const cellsOf = (cells: string[], path?: string): ReactNode =>
    columns.map((column, at) => {
      const text = formatReportCell(column, cells[at]);
      return (
        <td key={column.label} className={at === lead ? "words lead" : classOf(column)} data-label={column.label}>
          {at === lead && path ? <Link to={path}>{text}</Link> : text || null}
        </td>
      );
    });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls, and the keyboard must reach it
    <div className="table-frame" tabIndex={0}>
      <table className="table" aria-label={title}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column.label} scope="col" className={classOf(column)}>
                {column.label}
              </th>
            ))}
            {actionOn && <td className="action" />}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, at) => (
            <tr key={`${at}/${row.id}`}>
              {cellsOf(row.cells, pathOf(row))}
              {actionOn && <td className="action">{actionOn(row)}</td>}
            </tr>
          ))}
          {total && (
            <tr className="total">
              {cellsOf(total)}
              {actionOn && <td className="action" />}
            </tr>
          )}
        </tbody>
      </table>
    </div>
  );
}
