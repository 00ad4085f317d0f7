import { type ReactNode, useState } from "react";
import { capitalise, formatCount } from "../../answers/format.ts";
import { listUsers } from "../../contracts/endpoints/admin.ts";
import { type AuditFilter, type AuditLine, listAudit } from "../../contracts/endpoints/audit.ts";
import { useEndpoint } from "../api/hooks.ts";
import { useMe } from "../host.ts";
import { Button } from "../ui/button.tsx";
import { Field, Select } from "../ui/field.tsx";
import { Badge, Empty, Loaded, type Tone } from "../ui/notice.tsx";
import { Page } from "../ui/page.tsx";
import { type Column, Table } from "../ui/table.tsx";

const ACTIONS: Record<string, string> = {
  turn: "Question",
  tool: "Tool call",
  page: "Page",
  reopen: "History",
  export: "Export",
  open: "Document opened",
  download: "Document downloaded",
  mcp: "MCP call",
  form: "Form",
  write: "Write",
  cancel: "Cancel",
  undo: "Undo",
  import: "Import",
  admin: "Access",
  fields: "Fields",
  teach: "Teaching",
  template: "Template",
  calendar: "Calendar",
  email: "Email",
  diary: "Holidays and rules",
  letterhead: "Letterhead",
  sign_in: "Sign-in",
  sign_out: "Sign-out",
  credential: "Password or link",
};
const TONES: Record<string, Tone> = { denied: "bad", refuse: "warn", confirmed: "good", proposal: "info" };

function columnsIn(timeZone: string): Column<AuditLine>[] {
  const clock = new Intl.DateTimeFormat("en-GB", { timeZone, dateStyle: "medium", timeStyle: "short" });
  return [
    { label: "When", kind: "short", cell: ({ at }) => clock.format(new Date(at)) },
    { label: "Who", kind: "short", cell: ({ user, user_id }) => user ?? user_id ?? "Operator" },
    { label: "Action", kind: "short", cell: ({ action }) => ACTIONS[action] ?? capitalise(action) },
    { label: "What", cell: (line) => (line.summary || line.record_ids.length > 0) && <Summary {...line} /> },
    {
      label: "Outcome",
      kind: "short",
      cell: ({ outcome }) => <Badge tone={TONES[outcome]}>{outcome.replaceAll("_", " ")}</Badge>,
    },
    { label: "Planner", kind: "short", cell: ({ planner }) => planner },
  ];
}

const Summary = ({ summary, record_ids }: AuditLine): ReactNode => (
  <div className="audit-summary">
    {summary}
    {record_ids.length > 0 && (
      <details className="muted">
        <summary>{`${formatCount(record_ids.length)} record id${record_ids.length === 1 ? "" : "s"}`}</summary>
        <code>{record_ids.join(", ")}</code>
      </details>
    )}
  </div>
);

export function AuditPage(): ReactNode {
  const [filter, setFilter] = useState<AuditFilter>({});
  const [cursors, setCursors] = useState<string[]>([]);
  const log = useEndpoint(listAudit, { query: { ...filter, before: cursors.at(-1) } }, { keepPrevious: true });
  const users = (useEndpoint(listUsers).data?.users ?? []).map(({ id, name }) => ({ value: id, label: name }));
  const actions = Object.entries(ACTIONS).map(([value, label]) => ({ value, label }));
  const columns = columnsIn(useMe().firm.time_zone);
  const bound = (name: keyof AuditFilter) => ({
    value: filter[name] ?? "",
    onChange({ target }: { target: { value: string } }) {
      setFilter({ ...filter, [name]: target.value || undefined });
      setCursors([]);
    },
  });

  return (
    <Page
      title="Audit log"
      subtitle="Each query as it ran, and each change. Questions as they were typed are never shown here."
    >
      <div className="audit-filters">
        <Select label="Who" options={[{ value: "", label: "Anyone" }, ...users]} {...bound("user_id")} />
        <Select label="Action" options={[{ value: "", label: "Any" }, ...actions]} {...bound("action")} />
        <Field label="From" type="date" {...bound("from")} />
        <Field label="To" type="date" {...bound("to")} />
      </div>
      <Loaded from={log}>
        {({ entries, next }) => (
          <>
            <div className="panel">
              {entries.length ? (
                <Table label="Audit log" columns={columns} rows={entries} keyOf={(_, index) => index} />
              ) : (
                <Empty>No entries.</Empty>
              )}
            </div>
            <div className="actions">
              {cursors.length > 0 && <Button onClick={() => setCursors(cursors.slice(0, -1))}>Newer</Button>}
              {next && (
                <Button busy={log.isPlaceholderData} onClick={() => setCursors([...cursors, next])}>
                  Older
                </Button>
              )}
            </div>
          </>
        )}
      </Loaded>
    </Page>
  );
}
