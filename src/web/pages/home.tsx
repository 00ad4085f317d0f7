import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { z } from "zod";
import { formatCount, formatRupees } from "../../answers/format.ts";
import type { Filter, Query } from "../../contracts/query.ts";
import { type Day, plusDays } from "../../language/calendar.ts";
import { hearings, invoices, tasks } from "../../practice/records.ts";
import { listPath } from "../../schema/list-path.ts";
import { CauseList } from "../cause-list/cause-list.tsx";
import { formatFullDay, onDay } from "../cause-list/query.ts";
import { useMay, useMe } from "../host.ts";
import { BarChart } from "../records/bar-chart.tsx";
import { RecordsPanel } from "../records/records-panel.tsx";
import { useRead } from "../records/use-read.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Link } from "../ui/link.tsx";
import { Empty, Loaded, Notice } from "../ui/notice.tsx";
import { Page, Panel } from "../ui/page.tsx";

export function HomePage(): ReactNode {
  const { user, firm, today } = useMe();
  const [mayRead, maySeeDues] = [useMay(hearings.permission), useMay(invoices.permission)];
  const overdue = { record: tasks.name, filters: [{ field: "assignee_id", values: [user.id] }, { field: "overdue" }] };
  return (
    <Page title={firm.name} eyebrow={formatFullDay(today)}>
      {!mayRead && (
        <Notice>Your role does not allow you to read the firm's records. An admin can change your role.</Notice>
      )}
      {mayRead && <DayList />}
      <div className="side-by-side">
        {mayRead && (
          <RecordsPanel
            title="My overdue tasks"
            query={overdue}
            none="Nothing of yours is overdue."
            omit={["assignee_id", "status", "priority"]}
          />
        )}
        {maySeeDues && <Dues />}
      </div>
    </Page>
  );
}

function DayList(): ReactNode {
  const { today, user } = useMe();
  const [search, setSearch] = useSearchParams();
  const day = z.iso.date().safeParse(search.get("date")).data ?? today;
  const isMine = search.has("mine");
  const show = (date: Day, mine = isMine): void =>
    setSearch({ ...(date !== today && { date }), ...(mine && { mine: "true" }) });
  const whose: Filter[] = isMine ? [{ field: "counsel_id", values: [user.id] }] : [];
  const controls = (
    <div className="day-controls">
      <IconButton small icon={ChevronLeft} label="Day before" onClick={() => show(plusDays(day, -1))} />
      <span aria-live="polite">{formatFullDay(day)}</span>
      <IconButton small icon={ChevronRight} label="Day after" onClick={() => show(plusDays(day, 1))} />
      {day !== today && (
        <Button variant="quiet" small onClick={() => show(today)}>
          Today
        </Button>
      )}
      <button type="button" className="toggle" aria-pressed={isMine} onClick={() => show(day, !isMine)}>
        Mine
      </button>
    </div>
  );
  return (
    <CauseList
      title={day === today ? "Today's cause list" : "Cause list"}
      filters={[onDay(day), ...whose]}
      controls={controls}
      none={<NothingListed day={day} whose={whose} onShow={show} />}
    />
  );
}

function NothingListed({ day, whose, onShow }: { day: Day; whose: Filter[]; onShow(day: Day): void }): ReactNode {
  const later = useRead(
    { record: hearings.name, filters: [{ field: "date", range: { gt: day } }, ...whose] },
    { size: 1 },
  );
  const next = later.data?.rows[0]?.date;
  return (
    <div className="nothing-listed">
      <Empty>Nothing is listed{whose.length > 0 && " for you"}.</Empty>
      {next && <Button onClick={() => onShow(String(next))}>Next: {formatFullDay(String(next))}</Button>}
    </div>
  );
}

const dues = (flag: string): Query => ({ record: invoices.name, filters: [{ field: flag }], measure: "outstanding" });

function Dues(): ReactNode {
  const byClient = useRead({ ...dues("unpaid"), groupBy: "client_id" }, { size: 5 });
  return (
    <Panel title="Dues" note="and the clients who owe most" flush>
      <div className="figures">
        <Sum label="Outstanding" query={dues("unpaid")} />
        <Sum label="Overdue" query={dues("overdue")} />
      </div>
      <Loaded from={byClient}>
        {({ query, groups }) => (groups?.length ? <BarChart query={query} groups={groups} /> : null)}
      </Loaded>
    </Panel>
  );
}

function Sum({ label, query }: { label: string; query: Query }): ReactNode {
  return (
    <Loaded from={useRead(query, { size: 1 })}>
      {({ totals, count }) => (
        <Link to={listPath(query)}>
          <span>{label}</span>
          <strong>{formatRupees(totals.outstanding ?? "0")}</strong>
          <span>{`${formatCount(count)} ${count === 1 ? invoices.singular : invoices.name}`}</span>
        </Link>
      )}
    </Loaded>
  );
}
