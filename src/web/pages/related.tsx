import type { ReactNode } from "react";
import { useNavigate, useSearchParams } from "react-router";
import { capitalise, formatCount } from "../../answers/format.ts";
import { countRelated } from "../../contracts/endpoints/records.ts";
import type { Query } from "../../contracts/query.ts";
import type { Row } from "../../contracts/read.ts";
import { listsUnder } from "../../schema/belonging.ts";
import type { RecordType } from "../../schema/declaration.ts";
import { recordPath } from "../../schema/list-path.ts";
import { fieldOf, lineOf, recordNamed, type Schema } from "../../schema/schema.ts";
import { useEndpoint } from "../api/hooks.ts";
import { useMe } from "../host.ts";
import { listTitle } from "../records/labels.ts";
import { RecordsPanel } from "../records/records-panel.tsx";
import { useSchema } from "../schema.ts";
import { Loaded } from "../ui/notice.tsx";
import { type Tab, Tabs } from "../ui/tabs.tsx";
import { ListActions } from "../writes/slots.tsx";
import { byUsualOrder } from "./navigation.ts";

/** The first few have a tab even when they are empty. After them, only those that hold something, while there is room. */
const TABS = { always: 3, most: 6 };

interface Subject {
  record: RecordType;
  row: Row;
}

/** What belongs to a record, one type at a time. */
export function Related({ record, row }: Subject): ReactNode {
  const { permissions, today } = useMe();
  const schema = useSchema();
  const goTo = useNavigate();
  const wanted = useSearchParams()[0].get("tab");
  const read = useEndpoint(countRelated, { params: { record: record.name, id: row.id } });
  const lists = listsUnder(schema, record, row.id, permissions, today).sort((a, b) => byUsualOrder(a.record, b.record));
  const current = lists.find((list) => list.record === wanted) ?? lists[0];
  if (!current) return null;

  function tabsWith(counts: Record<string, number>): { tabs: Tab[]; more: Tab[] } {
    const all = lists.map((list) => ({
      key: list.record,
      label: headingOf(schema, list),
      note: counts[list.record] ? formatCount(counts[list.record] ?? 0) : undefined,
      to: `${recordPath(record.name, row.id)}?tab=${list.record}`,
    }));
    const leading = all.filter(({ note }, index) => note || index < TABS.always).slice(0, TABS.most);
    const tabs = all.filter((tab) => leading.includes(tab) || tab.key === current?.record);
    return { tabs, more: all.filter((tab) => !tabs.includes(tab)) };
  }

  return (
    <>
      <Loaded from={read}>
        {({ counts }) => (
          <Tabs
            label={`In this ${record.singular}`}
            {...tabsWith(counts)}
            current={current.record}
            onOpen={(path) => void goTo(path, { replace: true, preventScrollReset: true })}
          />
        )}
      </Loaded>
      <List key={current.record} query={current} owner={{ record, row }} />
    </>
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
  return (
    <RecordsPanel
      title={title}
      query={query}
      none={`No ${query.filters.length > 1 ? title.toLowerCase() : record.plural}.`}
      omit={omit}
      actions={record.parent === owner.record.name && <ListActions record={record} parent={owner} />}
    />
  );
}
