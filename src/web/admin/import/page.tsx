import type { ReactNode } from "react";
import { DateOrder } from "../../../contracts/imports.ts";
import { Button } from "../../ui/button.tsx";
import { Select } from "../../ui/field.tsx";
import { Link } from "../../ui/link.tsx";
import { Failure, Notice } from "../../ui/notice.tsx";
import { Page } from "../../ui/page.tsx";
import { Conflicts } from "./conflicts.tsx";
import { Details } from "./details.tsx";
import { DropZone } from "./drop-zone.tsx";
import { LastImportPanel } from "./last-import.tsx";
import { NamesTakenAsOne } from "./names.tsx";
import { Outcome, Problems } from "./outcome.tsx";
import { Resemblances } from "./resemblances.tsx";
import { Sheet } from "./sheet.tsx";
import { type Import, useImport } from "./use-import.ts";

const DATE_ORDERS = [
  { value: "", label: "As each column's dates suggest" },
  { value: "day-first", label: "Day first: 05/08 is 5 August" },
  { value: "month-first", label: "Month first: 05/08 is 8 May" },
];

const STATUS: Partial<Record<Import["stage"], string>> = {
  checking: "Reading the files…",
  blocked: "Nothing can be imported until the problems are put right.",
  ready: "Nothing has been saved yet.",
  importing: "Importing…",
};

export function ImportPage(): ReactNode {
  const { upload, report, stage, error, choose, correct, revise, settle, run, clear } = useImport();
  const isPreview = stage !== "choosing" && stage !== "done";
  const corrections = upload?.corrections ?? [];
  return (
    <Page title="Import" subtitle="Bring in the firm's spreadsheets. Importing again updates, and does not duplicate.">
      {isPreview && (
        <div className="import-bar">
          {error ? <Failure error={error} onRetry={() => revise({})} /> : <p role="status">{STATUS[stage]}</p>}
          <Button variant="primary" busy={stage !== "ready"} onClick={run}>
            Import
          </Button>
        </div>
      )}
      <fieldset className="import stack" disabled={stage === "importing"}>
        <DropZone names={isPreview ? upload?.files.map(({ name }) => name) : undefined} onFiles={choose} />
        {!isPreview && <Failure error={error} />}
        {stage === "done" && (
          <Notice tone="good">
            The import is complete. <Link to="/matters">See the matters</Link>
          </Notice>
        )}
        {!isPreview && <LastImportPanel onUndone={clear} />}
        {isPreview && report && <Problems report={report} />}
        {isPreview && report && (
          <Resemblances report={report} decisions={upload?.decisions} onDecide={(decisions) => revise({ decisions })} />
        )}
        {report && (
          <>
            <Conflicts report={report} chosen={upload?.settle} onSettle={isPreview ? settle : undefined} />
            <Outcome title={isPreview ? "What will change" : "What changed"} report={report} />
            <NamesTakenAsOne report={report} />
            <Details report={report} />
          </>
        )}
        {isPreview && report && (
          <>
            <div className="import-options">
              <Select
                label="Dates"
                options={DATE_ORDERS}
                value={upload?.date_order ?? ""}
                onChange={({ target }) => revise({ date_order: DateOrder.safeParse(target.value).data })}
              />
              {corrections.length > 0 && <Button onClick={() => revise({ corrections: [] })}>Undo corrections</Button>}
            </div>
            {report.sheets.map((sheet) => (
              <Sheet key={sheet.name} sheet={sheet} report={report} corrections={corrections} onCorrect={correct} />
            ))}
          </>
        )}
      </fieldset>
    </Page>
  );
}
