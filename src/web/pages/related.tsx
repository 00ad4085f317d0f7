import type { ReactNode } from "react";
import { useNavigate, useSearchParams } from "react-router";
import { capitalise, formatCount } from "../../answers/format.ts";
import { countRelated } from "../../contracts/endpoints/records.ts";
import type { Query } from "../../contracts/query.ts";
import type { Row } from "../../contracts/read.ts";
import { documents } from "../../practice/records.ts";
import { listsUnder } from "../../schema/belonging.ts";
import type { RecordType } from "../../schema/declaration.ts";
import { recordPath } from "../../schema/list-path.ts";
import { fieldOf, lineOf, recordNamed, type Schema } from "../../schema/schema.ts";
import { useEndpoint } from "../api/hooks.ts";
import { useMe } from "../host.ts";
import { AddPapers } from "../papers/adding.tsx";
import { listTitle } from "../records/labels.ts";
import { RecordsPanel } from "../records/records-panel.tsx";
import { useSchema } from "../schema.ts";
import { type Tab, Tabs } from "../ui/tabs.tsx";
import { ListActions } from "../writes/slots.tsx";
import { ADDERS } from "./billing/actions.tsx";
import { byUsualOrder } from "./navigation.ts";

/** The first few lists share a tab. Each of the rest has one if it holds something, while there is room. */
const IN_OVERVIEW = 3;
const MOST_TABS = 5;

interface Subject {
  record: RecordType;
  row: Row;
}

/** What belongs to a record. */
export function Related({ record, row }: Subject): ReactNode {
  const { permissions, today } = useMe();
  const schema = useSchema();
  const wanted = useSearchParams()[0].get("tab");
  const lists = listsUnder(schema, record, row.id, permissions, today).sort((a, b) => byUsualOrder(a.record, b.record));
  const belongs = (list: Query): boolean => lineOf(schema, recordNamed(schema, list.record)).includes(record);
  const overview = lists.filter(belongs).slice(0, IN_OVERVIEW);
  const rest = lists.filter((list) => !overview.includes(list));
  const opened = rest.find((list) => list.record === wanted);
  return (
    <>
      {rest.length > 0 && <ListTabs owner={{ record, row }} lists={rest} current={opened?.record ?? ""} />}
      {(opened ? [opened] : overview).map((list) => (
        <List key={list.record} query={list} owner={{ record, row }} />
      ))}
    </>
  );
}

function ListTabs({
  owner: { record, row },
  lists,
  current,
}: {
  owner: Subject;
  lists: Query[];
  current: string;
}): ReactNode {
  const schema = useSchema();
  const goTo = useNavigate();
  const counts = useEndpoint(countRelated, { params: { record: record.name, id: row.id } }).data?.counts;
  const path = recordPath(record.name, row.id);
  const all = lists.map((list): Tab => {
    const count = counts?.[list.record];
    const note = count ? formatCount(count) : undefined;
    return { key: list.record, label: headingOf(schema, list), note, to: `${path}?tab=${list.record}` };
  });
  const leading = all.filter(({ note }) => note).slice(0, MOST_TABS);
  const tabs = all.filter((tab) => leading.includes(tab) || tab.key === current);
  return (
    <Tabs
      label={`In this ${record.singular}`}
      tabs={[{ key: "", label: "Overview", to: path }, ...tabs]}
      more={all.filter((tab) => !tabs.includes(tab))}
      current={current}
      onOpen={(to) => void goTo(to, { replace: true, preventScrollReset: true })}
    />
  );
}

/** "Hearings", or "Coming hearings" where the list assumes as much. */
function headingOf(schema: Schema, { record, filters: [, assumed] }: Query): string {
  const type = recordNamed(schema, record);
  return assumed ? capitalise(`${assumed.values?.join(" or ") ?? "coming"} ${type.plural}`) : listTitle(schema, type);
}

function List({ query, owner }: { query: Query; owner: Subject }): ReactNode {
  const schema = useSchema();
  const record = recordNamed(schema, query.record);
  const title = headingOf(schema, query);
  const above = lineOf(schema, owner.record).map(({ name }) => name);
  const omit = [
    ...query.filters.flatMap(({ field, values }) => (values ? field : [])),
    ...record.columns.filter((name) => above.includes(fieldOf(record, name).from ?? "")),
  ];
  const adding =
    record.name === documents.name ? (
      <AddPapers small variant="quiet" filing={{ matter_id: owner.row.id }} />
    ) : (
      <ListActions record={record} parent={owner} adder={ADDERS[record.name]} />
    );
  return (
    <RecordsPanel
      title={title}
      query={query}
      none={`No ${query.filters.length > 1 ? title.toLowerCase() : record.plural}.`}
      omit={omit}
      actions={record.parent === owner.record.name && adding}
    />
  );
}
