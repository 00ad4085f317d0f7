import { ScrollText } from "lucide-react";
import type { ReactNode } from "react";
import { formatCount } from "../../answers/format.ts";
import { wordUnmatched } from "../../answers/read.ts";
import { describeRecords } from "../../answers/reading.ts";
import { figureLabel } from "../../answers/tables.ts";
import { AmbiguousName } from "../../contracts/endpoints/records.ts";
import type { AtlasError } from "../../contracts/errors.ts";
import { PAGE_SIZE } from "../../contracts/limits.ts";
import type { Filter } from "../../contracts/query.ts";
import type { Read } from "../../contracts/read.ts";
import { hearings, invoices, tasks } from "../../practice/records.ts";
import type { RecordType } from "../../schema/declaration.ts";
import { isOwn } from "../../schema/schema.ts";
import { causeListPath } from "../cause-list/query.ts";
import { BarChart } from "../records/bar-chart.tsx";
import { useChosenColumns } from "../records/columns.tsx";
import { DownloadMenu } from "../records/download.tsx";
import { listTitle } from "../records/labels.ts";
import { columnsShown, RecordTable, withMarks } from "../records/record-table.tsx";
import { Toolbar } from "../records/toolbar.tsx";
import { Totals } from "../records/totals.tsx";
import { type ListState, useListQuery } from "../records/use-list-query.ts";
import { useRead } from "../records/use-read.ts";
import { useRecordType, useSchema } from "../schema.ts";
import { Button } from "../ui/button.tsx";
import { Link } from "../ui/link.tsx";
import { Empty, Loaded, Notice } from "../ui/notice.tsx";
import { Page } from "../ui/page.tsx";
import { Pager } from "../ui/pager.tsx";
import { ListActions } from "../writes/slots.tsx";
import { ADDERS } from "./billing/actions.tsx";
import { LetterheadButton } from "./billing/letterhead.tsx";
import { CountDeadline } from "./court/deadline.tsx";
import { BadAddress } from "./problems.tsx";

export function ListPage({ record }: { record: RecordType }): ReactNode {
  const state = useListQuery(record);
  return state instanceof Error ? <BadAddress record={record} error={state} /> : <List record={record} {...state} />;
}

function List({ record, ...state }: ListState & { record: RecordType }): ReactNode {
  const { query, page, show } = state;
  const chosen = useChosenColumns(record);
  const columns = chosen && !query.groupBy ? columnsShown(record, query, chosen) : undefined;
  const read = useRead(withMarks(record, columns ? { ...query, show: columns } : query), { page, keepPrevious: true });
  const { data } = read;
  const schema = useSchema();
  const { data: ambiguous } = AmbiguousName.safeParse((read.error as AtlasError | null)?.details);
  // A name in the address has become an id by now, and the names that came back are keyed by id.
  const resolved = data && !read.isPlaceholderData ? { ...query, filters: data.query.filters } : query;
  const reading =
    data &&
    `${data.count ? formatCount(data.count) : "No"} ${describeRecords(schema, data.query, data.names, data.count)}`;
  const actions = (
    <>
      {record.name === hearings.name && (
        <Link className="button" to={causeListPath(resolved.filters)}>
          <ScrollText aria-hidden />
          Cause list
        </Link>
      )}
      {record.name === tasks.name && <CountDeadline />}
      <DownloadMenu query={resolved} columns={columns} />
      {record.name === invoices.name && <LetterheadButton />}
      <ListActions record={record} adder={ADDERS[record.name]} />
    </>
  );
  return (
    <Page
      title={listTitle(schema, record)}
      subtitle={<span role="status">{reading ?? "\u00a0"}</span>}
      actions={actions}
    >
      <Toolbar query={resolved} names={data?.names ?? []} onChange={show} />
      {ambiguous ? (
        <WhichOne ambiguous={ambiguous} {...state} />
      ) : (
        <Loaded from={read}>
          {(loaded) => (
            <div className="panel" aria-busy={read.isPlaceholderData}>
              <Results read={loaded} chosen={chosen} {...state} />
            </div>
          )}
        </Loaded>
      )}
    </Page>
  );
}

function Results({ read, chosen, query, page, show }: ListState & { read: Read; chosen?: string[] }): ReactNode {
  const { rows, groups, unmatched, count } = read;
  const record = useRecordType(query.record);
  if (groups?.length) {
    const more = (read.group_count ?? 0) - groups.length;
    return (
      <>
        <header className="panel-header">
          <h2>{figureLabel(record, read.query.measure)}</h2>
        </header>
        <BarChart query={read.query} groups={groups} />
        {more > 0 && <Empty>{formatCount(more)} more are not shown.</Empty>}
        <Totals read={read} />
      </>
    );
  }
  const none = count > 0 && !groups ? "The list ends before this page." : `No ${record.plural} match.`;
  return (
    <>
      {unmatched.length > 0 && <Empty>{unmatched.map(wordUnmatched).join(" ")}</Empty>}
      {rows.length > 0 && (
        <RecordTable query={query} rows={rows} chosen={chosen} onSort={(sort) => show({ ...query, sort })} />
      )}
      {rows.length + unmatched.length === 0 && <Empty>{none}</Empty>}
      <Totals read={read} />
      {!query.limit && !groups && <Pager page={page} size={PAGE_SIZE} count={count} onPage={(to) => show(query, to)} />}
    </>
  );
}

function WhichOne({ ambiguous, query, show }: ListState & { ambiguous: AmbiguousName }): ReactNode {
  const { text, choices, total } = ambiguous;
  const choose = (filters: Filter[], id: string): Filter[] =>
    filters.map(({ values, where, of, ...filter }) => ({
      ...filter,
      values: values?.map((value) =>
        value.trim() === text && (filter.field.endsWith("_id") || isOwn(filter.field)) ? id : value,
      ),
      where: where && choose(where, id),
      of: of?.map((set) => choose(set, id)),
    }));
  return (
    <Notice>
      <p>
        Which do you mean by “{text}”?
        {total > choices.length && ` Here are ${choices.length} of ${formatCount(total)}.`}
      </p>
      <div className="row">
        {choices.map(({ id, label }) => (
          <Button key={id} className="wraps" onClick={() => show({ ...query, filters: choose(query.filters, id) })}>
            {label}
          </Button>
        ))}
      </div>
    </Notice>
  );
}
