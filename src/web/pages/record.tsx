import type { ReactNode } from "react";
import { useParams } from "react-router";
import { capitalise, formatCell } from "../../answers/format.ts";
import { getRecord } from "../../contracts/endpoints/records.ts";
import { AtlasError } from "../../contracts/errors.ts";
import type { Query } from "../../contracts/query.ts";
import type { Row } from "../../contracts/read.ts";
import { matters } from "../../practice/records.ts";
import type { RecordType } from "../../schema/declaration.ts";
import { withAssumptions } from "../../schema/query.ts";
import { fieldOf, relatedTo } from "../../schema/schema.ts";
import { shownFields } from "../../schema/shown.ts";
import { MatterAccess } from "../admin/slots.tsx";
import { useEndpoint } from "../api/hooks.ts";
import { useMe } from "../host.ts";
import { Cell, leadOf, Marks } from "../records/cell.tsx";
import { inOrder } from "../records/order.ts";
import { RecordsPanel } from "../records/records-panel.tsx";
import { useSchema } from "../schema.ts";
import { Link } from "../ui/link.tsx";
import { Loaded } from "../ui/notice.tsx";
import { Facts, Page } from "../ui/page.tsx";
import { ListActions, RecordActions } from "../writes/slots.tsx";
import { NotFound } from "./problems.tsx";

export function RecordPage({ record }: { record: RecordType }): ReactNode {
  const { id = "" } = useParams();
  const read = useEndpoint(getRecord, { params: { record: record.name, id } });
  if (read.error instanceof AtlasError && ["not_found", "invalid"].includes(read.error.code)) return <NotFound />;
  return <Loaded from={read}>{({ rows: [row] }) => row && <Details key={id} record={record} row={row} />}</Loaded>;
}

interface Subject {
  record: RecordType;
  row: Row;
}

function Details({ record, row }: Subject): ReactNode {
  const { permissions } = useMe();
  const schema = useSchema();
  const lead = leadOf(record, record.columns) ?? "";
  const facts = shownFields(record, permissions)
    .filter((name) => name !== lead && formatCell(record, row, name))
    .map((name): [string, ReactNode] => [
      capitalise(fieldOf(record, name).label),
      <Cell key={name} {...{ record, row, name }} />,
    ]);
  const related = inOrder(schema).filter(
    (other) => relatedTo(schema, record).includes(other) && permissions.includes(other.permission),
  );
  const eyebrow = (
    <>
      <Link to={`/${record.name}`}>{capitalise(record.plural)}</Link>
      <Marks record={record} row={row} />
    </>
  );
  return (
    <Page title={formatCell(record, row, lead)} eyebrow={eyebrow} actions={<RecordActions record={record} row={row} />}>
      <div className="panel panel-body">
        <Facts facts={facts} />
      </div>
      {related.map((other) => (
        <Related key={other.name} record={other} parent={{ record, row }} />
      ))}
      {record.name === matters.name && <MatterAccess matter={row} />}
    </Page>
  );
}

/** A matter shows its whole history, latest first. A client, who may have many, shows what is still to come. */
function Related({ record, parent }: { record: RecordType; parent: Subject }): ReactNode {
  const { today } = useMe();
  const own = { field: `${parent.record.entity}_id`, values: [parent.row.id] };
  const query: Query =
    parent.record.name === matters.name
      ? { record: record.name, filters: [own], sort: { ...record.sort, direction: "desc" } }
      : { record: record.name, filters: withAssumptions(record, [own], today) };
  const assumed = query.filters[1];
  const title = assumed ? `${assumed.values?.join(" or ") ?? "coming"} ${record.plural}` : record.plural;
  return (
    <RecordsPanel
      title={capitalise(title)}
      query={query}
      none={`No ${title}.`}
      omit={[
        ...query.filters.flatMap(({ field, values }) => (values ? field : [])),
        ...record.columns.filter((name) => parent.record.name === matters.name && record.fields[name]?.from),
      ]}
      actions={<ListActions record={record} parent={parent} />}
    />
  );
}
