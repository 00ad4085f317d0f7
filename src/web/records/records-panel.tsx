import { type ReactNode, useState } from "react";
import { formatCount } from "../../answers/format.ts";
import type { Query } from "../../contracts/query.ts";
import { listPath } from "../../schema/list-path.ts";
import { useRecordType } from "../schema.ts";
import { Link } from "../ui/link.tsx";
import { Empty, Loaded } from "../ui/notice.tsx";
import { Panel } from "../ui/page.tsx";
import { Pager } from "../ui/pager.tsx";
import { RecordTable, withMarks } from "./record-table.tsx";
import { Totals } from "./totals.tsx";
import { useRead } from "./use-read.ts";

const ROWS = 10;

interface RecordsPanelProps {
  title: string;
  query: Query;
  /** What to say when there are none. */
  none: string;
  omit?: string[];
  actions?: ReactNode;
}

/** A few records on a page that is about something else. */
export function RecordsPanel({ title, query, none, omit, actions }: RecordsPanelProps): ReactNode {
  const [page, setPage] = useState(1);
  const read = useRead(withMarks(useRecordType(query.record), query), { page, size: ROWS, keepPrevious: true });
  const links = (
    <>
      {actions}
      <Link className="button quiet small" to={listPath(query)} aria-label={`Open list: ${title}`}>
        Open list
      </Link>
    </>
  );
  return (
    <Panel title={title} note={read.data?.count ? formatCount(read.data.count) : undefined} actions={links} flush>
      <Loaded from={read}>
        {(data) => (
          <>
            {data.rows.length ? <RecordTable query={query} rows={data.rows} omit={omit} /> : <Empty>{none}</Empty>}
            <Totals read={data} />
            <Pager page={page} size={ROWS} count={data.count} onPage={setPage} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
