import { useQuery } from "@tanstack/react-query";
import { Printer } from "lucide-react";
import type { ReactNode } from "react";
import { formatCount } from "../../answers/format.ts";
import type { Filter } from "../../contracts/query.ts";
import type { Read, Row } from "../../contracts/read.ts";
import { useHost } from "../host.ts";
import { Cell } from "../records/cell.tsx";
import { DownloadMenu } from "../records/download.tsx";
import { useSchema } from "../schema.ts";
import { Button } from "../ui/button.tsx";
import { CopyButton } from "../ui/copy-button.tsx";
import { Loaded } from "../ui/notice.tsx";
import { Panel } from "../ui/page.tsx";
import { RowActions } from "../writes/slots.tsx";
import { cell, formatFullDay, hearings, placeOf, readCauseList, sittingsOf } from "./query.ts";
import { causeListText, narrowingOf } from "./text.ts";

interface CauseListProps {
  title: string;
  filters: Filter[];
  /** Shown when nothing is listed. */
  none: ReactNode;
  controls?: ReactNode;
}

export function CauseList({ title, filters, none, controls }: CauseListProps): ReactNode {
  const schema = useSchema();
  const { api, me } = useHost();
  const read = useQuery({
    queryKey: ["cause-list", filters],
    queryFn: ({ signal }) => readCauseList(api, filters, signal),
  });
  const listed = read.data?.count && !read.error ? read.data : undefined;
  const actions = listed && (
    <>
      <CopyButton variant="quiet" small text={causeListText(schema, listed, me.firm.name)} />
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
        <Loaded from={read}>{(data) => (data.count ? <Sittings read={data} /> : none)}</Loaded>
      </Panel>
    </div>
  );
}

function Sittings({ read }: { read: Read }): ReactNode {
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
                  <Hearing key={row.id} row={row} />
                ))}
              </ol>
            </div>
          ))}
        </div>
      ))}
    </>
  );
}

const Hearing = ({ row }: { row: Row }): ReactNode => (
  <li className="hearing">
    <span className="hearing-time">{cell(row, "time") || "–"}</span>
    <span className="hearing-matter">
      <Cell record={hearings} row={row} name="matter_id" />
      <span className="muted">
        {[placeOf(row), cell(row, "case_number"), cell(row, "purpose")].filter(Boolean).join(" · ")}
      </span>
    </span>
    <span className="hearing-counsel">{cell(row, "counsel_id")}</span>
    <span className="hearing-outcome">
      <Cell record={hearings} row={row} name="outcome" />
      <RowActions record={hearings} row={row} />
    </span>
  </li>
);
