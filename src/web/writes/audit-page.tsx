import { type ReactNode, useState } from "react";
import { useSearchParams } from "react-router";
import { capitalise, formatCount, formatInstant } from "../../answers/format.ts";
import { listUsers } from "../../contracts/endpoints/admin.ts";
import { type AuditedRecord, AuditFilter, type AuditLine, listAudit } from "../../contracts/endpoints/audit.ts";
import { recordPath } from "../../schema/list-path.ts";
import { findRecord } from "../../schema/schema.ts";
import { SubjectFilter } from "../admin/people/audit-subject.tsx";
import { useEndpoint } from "../api/hooks.ts";
import { useMe } from "../host.ts";
import { useSchema } from "../schema.ts";
import { Button } from "../ui/button.tsx";
import { Field, Select } from "../ui/field.tsx";
import { Link } from "../ui/link.tsx";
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
  return [
    { label: "When", kind: "short", cell: ({ at }) => formatInstant(at, timeZone) },
    { label: "Who", kind: "short", cell: ({ user, user_id }) => user ?? user_id ?? "Operator" },
    { label: "Action", kind: "short", cell: ({ action }) => ACTIONS[action] ?? capitalise(action) },
    { label: "What", cell: (line) => (line.summary || line.records.length > 0) && <Summary {...line} /> },
    {
      label: "Outcome",
      kind: "short",
      cell: ({ outcome }) => <Badge tone={TONES[outcome]}>{outcome.replaceAll("_", " ")}</Badge>,
    },
    { label: "Planner", kind: "short", cell: ({ planner }) => planner },
  ];
}

function RecordName({ record, id, name }: AuditedRecord): ReactNode {
  return findRecord(useSchema(), record) ? <Link to={recordPath(record, id)}>{name}</Link> : name;
}

function Summary({ summary, parts = [], about, records }: AuditLine): ReactNode {
  const isUnsaid = ({ name }: AuditedRecord): boolean => !summary.includes(name);
  const [lead] = (about ? [about] : records.length === 1 ? records : []).filter(isUnsaid);
  const hasMore = parts.length > 0 || records.some((one) => isUnsaid(one) && one.name !== lead?.name);
  return (
    <div className="audit-summary">
      {summary}
      {lead && (
        <p>
          <RecordName {...lead} />
        </p>
      )}
      {hasMore && (
        <details className="muted">
          <summary>{`${formatCount(records.length)} record${records.length === 1 ? "" : "s"}`}</summary>
          {parts.length > 0 && <p>{parts.join("; ")}</p>}
          <ul>
            {records.map((one) => (
              <li key={`${one.record} ${one.id}`}>
                <RecordName {...one} />
              </li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}

/** The filter is kept in the address, so that it can be bookmarked, passed on and gone back to. */
function useFilter(): [AuditFilter, (change: AuditFilter) => void] {
  const [search, setSearch] = useSearchParams();
  const filter: AuditFilter = Object.fromEntries(
    [...search].filter(([name, value]) => name in AuditFilter.shape && value),
  );
  const change = (changed: AuditFilter): void =>
    setSearch(
      Object.entries({ ...filter, before: undefined, ...changed }).flatMap(([name, value]): [string, string][] =>
        value ? [[name, value]] : [],
      ),
    );
  return [filter, change];
}

/** A date is typed a digit at a time, and the address follows too late to hold the box's value. */
function DayField({
  label,
  value = "",
  onChange,
}: {
  label: string;
  value?: string;
  onChange(day: string): void;
}): ReactNode {
  const [typed, setTyped] = useState<string>();
  return (
    <Field
      label={label}
      type="date"
      max="9999-12-31"
      value={typed ?? value}
      onBlur={() => setTyped(undefined)}
      onChange={({ target }) => {
        setTyped(target.value);
        if (!target.value.startsWith("0")) onChange(target.value);
      }}
    />
  );
}

export function AuditPage(): ReactNode {
  const [filter, change] = useFilter();
  const log = useEndpoint(listAudit, { query: { ...filter, visits: "true" } }, { keepPrevious: true });
  const users = (useEndpoint(listUsers).data?.users ?? []).map(({ id, name }) => ({ value: id, label: name }));
  const actions = Object.entries(ACTIONS).map(([value, label]) => ({ value, label }));
  const columns = columnsIn(useMe().firm.time_zone);
  const bound = (name: "user_id" | "action") => ({
    value: filter[name] ?? "",
    onChange: ({ target }: { target: { value: string } }) => change({ [name]: target.value }),
  });

  return (
    <Page
      title="Audit log"
      subtitle={
        <>
          Each query as it ran, and each change. Questions as they were typed are never shown here. Those that Atlas
          missed are under <Link to="/admin/teaching">Teaching</Link>.
        </>
      }
    >
      <div className="audit-filters">
        <Select label="Who" options={[{ value: "", label: "Anyone" }, ...users]} {...bound("user_id")} />
        <Select label="Action" options={[{ value: "", label: "Any" }, ...actions]} {...bound("action")} />
        <DayField label="From" value={filter.from} onChange={(from) => change({ from })} />
        <DayField label="To" value={filter.to} onChange={(to) => change({ to })} />
      </div>
      <SubjectFilter filter={filter} subject={log.data?.subject} onChange={change} />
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
              {filter.before && <Button onClick={() => change({})}>Newest</Button>}
              {next && (
                <Button busy={log.isPlaceholderData} onClick={() => change({ before: next })}>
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
