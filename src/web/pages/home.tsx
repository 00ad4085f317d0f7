import type { ReactNode } from "react";
import { formatCount, formatRupees } from "../../answers/format.ts";
import type { Filter, Query } from "../../contracts/query.ts";
import type { Day } from "../../language/calendar.ts";
import { COURT_PATHS } from "../../practice/diary/routes.ts";
import { inDayOf } from "../../practice/hearings/listing.ts";
import { hearings, invoices } from "../../practice/records.ts";
import { listPath } from "../../schema/list-path.ts";
import { CauseList } from "../cause-list/cause-list.tsx";
import { DayControls } from "../cause-list/controls.tsx";
import { useDay, useParam } from "../cause-list/hooks.ts";
import { formatFullDay, onDay } from "../cause-list/query.ts";
import { useMay, useMe } from "../host.ts";
import { BarChart } from "../records/bar-chart.tsx";
import { useRead } from "../records/use-read.ts";
import { Button } from "../ui/button.tsx";
import { Link } from "../ui/link.tsx";
import { Empty, Loaded, Notice } from "../ui/notice.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { Attention } from "./court/attention.tsx";

export function HomePage(): ReactNode {
  const { firm, today } = useMe();
  const [mayRead, maySeeDues] = [useMay(hearings.permission), useMay(invoices.permission)];
  const actions = useMay("matters:write") && (
    <>
      <Link className="button" to={COURT_PATHS.before}>
        Before court
      </Link>
      <Link className="button" to={COURT_PATHS.after}>
        After court
      </Link>
    </>
  );
  return (
    <Page title={firm.name} eyebrow={formatFullDay(today)} actions={actions}>
      {!mayRead && (
        <Notice>Your role does not allow you to read the firm's records. An admin can change your role.</Notice>
      )}
      {mayRead && <Attention />}
      {mayRead && <DayList />}
      {maySeeDues && <Dues />}
    </Page>
  );
}

function DayList(): ReactNode {
  const { today, user } = useMe();
  const [day = today, setDay] = useDay();
  const [mine, setMine] = useParam("mine");
  const person = mine === null ? undefined : user.id;
  const show = (date: Day): void => setDay(date === today ? undefined : date);
  const whose: Filter[] = person ? [inDayOf(person)] : [];
  const controls = (
    <DayControls day={day} onShow={show}>
      <button
        type="button"
        className="toggle"
        aria-pressed={Boolean(person)}
        onClick={() => setMine(person ? undefined : "true")}
      >
        My day
      </button>
    </DayControls>
  );
  return (
    <CauseList
      title={day === today ? "Today's cause list" : "Cause list"}
      filters={[onDay(day), ...whose]}
      person={person}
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
