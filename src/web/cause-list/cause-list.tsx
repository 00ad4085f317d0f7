import { Printer } from "lucide-react";
import type { ReactNode } from "react";
import { formatCount } from "../../answers/format.ts";
import type { Filter } from "../../contracts/query.ts";
import type { Read, Row } from "../../contracts/read.ts";
import { useHost } from "../host.ts";
import { DownloadMenu } from "../records/download.tsx";
import { useSchema } from "../schema.ts";
import { Button } from "../ui/button.tsx";
import { CopyButton } from "../ui/copy-button.tsx";
import { Loaded } from "../ui/notice.tsx";
import { Panel } from "../ui/page.tsx";
import { type Mark, marksOf } from "./facts.ts";
import { Hearing } from "./hearing.tsx";
import { useCauseList, useHolidays } from "./hooks.ts";
import { formatFullDay, hearings, sittingsOf } from "./query.ts";
import { causeListText, narrowingOf } from "./text.ts";

interface CauseListProps {
  title: string;
  filters: Filter[];
  /** Whose day it is, if it is one person's. */
  person?: string;
  /** Shown when nothing is listed. */
  none: ReactNode;
  controls?: ReactNode;
}

export function CauseList({ title, filters, person, none, controls }: CauseListProps): ReactNode {
  const schema = useSchema();
  const { me } = useHost();
  const [read, holidays] = [useCauseList(filters), useHolidays()];
  const marks = (row: Row): Mark[] => marksOf(row, holidays, person);
  const listed = read.data?.count && !read.error ? read.data : undefined;
  const actions = listed && (
    <>
      <CopyButton variant="quiet" small text={causeListText(schema, listed, me.firm.name, marks)} />
      <Button variant="quiet" small icon={Printer} onClick={() => print()}>
        Print
      </Button>
      <DownloadMenu variant="quiet" small query={{ record: hearings.name, filters }} />
    </>
  );
  const count = listed && `${formatCount(listed.count)} ${listed.count === 1 ? hearings.singular : hearings.name}`;
  return (
    <div className="cause-list">
      <div className="letterhead">
        <strong>{me.firm.name}</strong>
        <span>Cause list, as seen by {me.user.name}</span>
      </div>
      <Panel title={title} note={count} actions={actions} flush>
        {controls}
        <Loaded from={read}>{(data) => (data.count ? <Sittings read={data} marks={marks} /> : none)}</Loaded>
      </Panel>
    </div>
  );
}

function Sittings({ read, marks }: { read: Read; marks(row: Row): Mark[] }): ReactNode {
  const narrowing = narrowingOf(useSchema(), read);
  return (
    <>
      {narrowing && <p className="narrowing">{narrowing}</p>}
      {sittingsOf(read.rows).map(({ day, courts }) => (
        <div key={day} className="sitting">
          <h3>{formatFullDay(day)}</h3>
          {courts.map(({ court, rows }) => (
            <div key={court} className="court">
              <h4>{court}</h4>
              <ol>
                {rows.map((row) => (
                  <Hearing key={row.id} row={row} marks={marks(row)} />
                ))}
              </ol>
            </div>
          ))}
        </div>
      ))}
    </>
  );
}
