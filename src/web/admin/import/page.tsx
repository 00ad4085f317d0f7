import type { ReactNode } from "react";
import { DateOrder } from "../../../contracts/imports.ts";
import { Button } from "../../ui/button.tsx";
import { Select } from "../../ui/field.tsx";
import { Link } from "../../ui/link.tsx";
import { Failure, Notice } from "../../ui/notice.tsx";
import { Page, Panel } from "../../ui/page.tsx";
import { DropZone } from "./drop-zone.tsx";
import { Changes, Notices, Problems } from "./outcome.tsx";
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
  const { upload, report, stage, error, choose, correct, setDateOrder, checkAgain, run } = useImport();
  const isPreview = stage !== "choosing" && stage !== "done";
  return (
    <Page title="Import" subtitle="Bring in the firm's spreadsheets. Importing again updates, and does not duplicate.">
      <fieldset className="import stack" disabled={stage === "importing"}>
        <DropZone names={isPreview ? upload?.files.map(({ name }) => name) : undefined} onFiles={choose} />
        <Failure error={error} onRetry={upload && checkAgain} />
        {stage === "done" && (
          <Notice tone="good">
            The import is complete. <Link to="/matters">See the matters</Link>
          </Notice>
        )}
        {report && <Problems report={report} />}
        {isPreview &&
          report?.sheets.map((sheet) => (
            <Sheet key={sheet.name} sheet={sheet} corrections={upload?.corrections ?? []} onCorrect={correct} />
          ))}
        {report && (
          <Panel title={isPreview ? "What will change" : "What changed"}>
            {isPreview && (
              <Select
                label="Dates"
                options={DATE_ORDERS}
                value={upload?.date_order ?? ""}
                onChange={({ target }) => setDateOrder(DateOrder.safeParse(target.value).data)}
              />
            )}
            <Changes changes={report.changes} />
            <Notices notices={report.notices} />
          </Panel>
        )}
      </fieldset>
      {isPreview && (
        <div className="import-bar">
          <p role="status">{STATUS[stage]}</p>
          <Button variant="primary" busy={stage !== "ready"} onClick={run}>
            Import
          </Button>
        </div>
      )}
    </Page>
  );
}
