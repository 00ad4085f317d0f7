import { useMutation } from "@tanstack/react-query";
import { Download, FileSpreadsheet, FileText, Plus, Printer } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useParams, useSearchParams } from "react-router";
import { downloadReport, getReport } from "../../../contracts/endpoints/reports.ts";
import { AtlasError } from "../../../contracts/errors.ts";
import { type ReportFormat, ReportName, type ReportRow, ReportScope } from "../../../contracts/report.ts";
import { financialYearOf } from "../../../language/periods.ts";
import { yearName } from "../../../practice/billing/series.ts";
import { reportPath } from "../../../practice/reports/routes.ts";
import { recordPath } from "../../../schema/list-path.ts";
import { useEndpoint } from "../../api/hooks.ts";
import { useHost, useMay, useMe } from "../../host.ts";
import { Button } from "../../ui/button.tsx";
import { Select } from "../../ui/field.tsx";
import { Link } from "../../ui/link.tsx";
import { Menu } from "../../ui/menu.tsx";
import { Empty, Failure, Loaded, Notice } from "../../ui/notice.tsx";
import { Page } from "../../ui/page.tsx";
import { NotFound } from "../problems.tsx";
import { Pick } from "./controls.tsx";
import { LetterheadButton } from "./letterhead.tsx";
import { RAISE_A_BILL, RaiseBill } from "./raise-bill.tsx";
import { RECORD_A_PAYMENT, RecordPayment } from "./record-payment.tsx";
import { Sheet } from "./sheet.tsx";

interface Kind {
  title: string;
  /** What it cannot be made without. */
  needs?: "client_id" | "invoice_id";
  /** What an empty choice of year is called, if it takes a year. */
  years?: "This year" | "All years";
  isLetter?: true;
}

const KINDS: Record<ReportName, Kind> = {
  unbilled: { title: "Unbilled work" },
  ageing: { title: "Ageing" },
  ledger: { title: "Ledger", needs: "client_id", years: "All years" },
  tds: { title: "TDS", years: "This year" },
  bill: { title: "Bill", needs: "invoice_id", isLetter: true },
  reminder: { title: "Reminder of dues", needs: "client_id", isLetter: true },
  status: { title: "Status report", needs: "client_id", isLetter: true },
};
const YEARS_OFFERED = 8;

export function ReportPage(): ReactNode {
  const { data: name } = ReportName.safeParse(useParams().report);
  const { data: scope } = ReportScope.safeParse(Object.fromEntries(useSearchParams()[0]));
  if (!name || !scope || (name === "bill" && !scope.invoice_id)) return <NotFound />;
  return <Shown key={name} name={name} scope={scope} />;
}

function Shown({ name, scope }: { name: ReportName; scope: ReportScope }): ReactNode {
  const { api } = useHost();
  const mayWrite = useMay("billing:write");
  const { title, needs, isLetter = false } = KINDS[name];
  const [adding, setAdding] = useState<{ Form: typeof RaiseBill; within: Record<string, string> }>();
  const { client_id, invoice_id } = scope;
  const isReady = !needs || Boolean(scope[needs]);
  const read = useEndpoint(getReport, { params: { report: name }, query: scope }, { enabled: isReady });
  const download = useMutation({
    mutationFn: (format: ReportFormat) =>
      api.download(downloadReport, { params: { report: name, format }, query: scope }),
  });
  if (read.error instanceof AtlasError && read.error.code === "not_found") return <NotFound />;

  const formats = [
    ...(isLetter ? [{ label: "Word", icon: FileText, onSelect: () => download.mutate("docx") }] : []),
    { label: "Excel", icon: FileSpreadsheet, onSelect: () => download.mutate("xlsx") },
    { label: "CSV", icon: FileText, onSelect: () => download.mutate("csv") },
  ];
  const actions = read.data && (
    <>
      {isLetter && <LetterheadButton />}
      {client_id && (name === "ledger" || name === "ageing") && (
        <Link className="button" to={reportPath("reminder", { client_id })}>
          Reminder
        </Link>
      )}
      <Menu
        trigger={<Button icon={Download}>{download.isPending ? "Preparing…" : "Download"}</Button>}
        items={formats}
      />
      <Button icon={Printer} variant={isLetter ? "primary" : "plain"} onClick={() => print()}>
        Print
      </Button>
      {name === "ledger" && client_id && mayWrite && (
        <Button icon={Plus} variant="primary" onClick={() => setAdding({ Form: RecordPayment, within: { client_id } })}>
          {RECORD_A_PAYMENT}
        </Button>
      )}
    </>
  );
  const billButton = ({ id = "", cells: [matter] }: ReportRow): ReactNode => (
    <Button
      small
      aria-label={`${RAISE_A_BILL}: ${matter}`}
      onClick={() => setAdding({ Form: RaiseBill, within: { matter_id: id } })}
    >
      Bill
    </Button>
  );
  // A client's row leads to the same report, of that client alone.
  const pathOf = ({ record, id }: ReportRow): string | undefined =>
    record === "clients" ? reportPath(name, { ...scope, client_id: id }) : record && id && recordPath(record, id);
  const back = invoice_id ? (
    <Link to={recordPath("invoices", invoice_id)}>Invoice</Link>
  ) : (
    client_id && <Link to={recordPath("clients", client_id)}>Client</Link>
  );
  return (
    <Page title={title} eyebrow={isLetter && back} subtitle={read.data?.about} actions={actions}>
      {needs !== "invoice_id" && <Choices name={name} scope={scope} />}
      <Failure error={download.error} />
      {read.data?.cautions?.length ? (
        <Notice tone="warn">
          {read.data.cautions.map((caution) => (
            <div key={caution}>{caution}</div>
          ))}
        </Notice>
      ) : null}
      {isReady ? (
        <Loaded from={read}>
          {(report) => (
            <Sheet
              {...{ report, isLetter, pathOf }}
              actionOn={name === "unbilled" && mayWrite ? billButton : undefined}
            />
          )}
        </Loaded>
      ) : (
        <Empty>Choose a client.</Empty>
      )}
      {read.data && name !== "bill" && <p className="muted">This covers only the records that you may see.</p>}
      {adding && <adding.Form within={adding.within} onClose={() => setAdding(undefined)} />}
    </Page>
  );
}

function Choices({ name, scope }: { name: ReportName; scope: ReportScope }): ReactNode {
  const { navigate } = useHost();
  const now = financialYearOf(useMe().today);
  const { needs, years } = KINDS[name];
  const show = (more: ReportScope): void => navigate(reportPath(name, { ...scope, ...more }));
  const offered = new Set([...Array.from({ length: YEARS_OFFERED }, (_, back) => now - back), scope.year ?? now]);
  return (
    <div className="report-choices">
      <Pick
        entity="client"
        label="Client"
        required={Boolean(needs)}
        value={scope.client_id ?? ""}
        onPick={(client_id) => show({ client_id })}
      />
      {years && (
        <Select
          label="Financial year"
          value={scope.year ?? ""}
          options={[
            { value: "", label: years },
            ...[...offered].map((year) => ({ value: String(year), label: yearName(year) })),
          ]}
          onChange={({ target }) => show({ year: Number(target.value) })}
        />
      )}
    </div>
  );
}
