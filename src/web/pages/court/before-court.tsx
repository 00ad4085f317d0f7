import { ScrollText } from "lucide-react";
import type { ReactNode } from "react";
import { type Day, plusDays } from "../../../language/calendar.ts";
import { DayControls } from "../../cause-list/controls.tsx";
import { useCauseList, useDay } from "../../cause-list/hooks.ts";
import { causeListPath, hearings, onDay } from "../../cause-list/query.ts";
import { useMe } from "../../host.ts";
import { useRead } from "../../records/use-read.ts";
import { Link } from "../../ui/link.tsx";
import { Empty, Loaded } from "../../ui/notice.tsx";
import { Page } from "../../ui/page.tsx";
import { Grid } from "./grid.tsx";

/** It opens at the next day on which anything is listed, so on a Friday evening at Monday. */
export function BeforeCourtPage(): ReactNode {
  const { today } = useMe();
  const [chosen, show] = useDay();
  const later = { record: hearings.name, filters: [{ field: "date", range: { gt: today } }] };
  const next = useRead(later, { size: 1, enabled: !chosen });
  const day = chosen ?? (next.data && String(next.data.rows[0]?.date ?? plusDays(today, 1)));
  const toPrint = day && (
    <Link className="button" to={causeListPath([onDay(day)])}>
      <ScrollText aria-hidden />
      Print or copy
    </Link>
  );
  return (
    <Page title="Before court" subtitle="Fill in the day's halls, item numbers and counsel." actions={toPrint}>
      {day ? <DayGrid day={day} onShow={show} /> : <Loaded from={next}>{() => null}</Loaded>}
    </Page>
  );
}

function DayGrid({ day, onShow }: { day: Day; onShow(day: Day): void }): ReactNode {
  return (
    <div className="panel">
      <DayControls day={day} onShow={onShow} />
      <Loaded from={useCauseList([onDay(day)])}>
        {({ rows }) => (rows.length ? <Grid key={day} day={day} rows={rows} /> : <Empty>Nothing is listed.</Empty>)}
      </Loaded>
    </div>
  );
}
