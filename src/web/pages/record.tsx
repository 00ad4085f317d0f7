import type { ReactNode } from "react";
import { useParams } from "react-router";
import { capitalise, formatCell } from "../../answers/format.ts";
import { getRecord } from "../../contracts/endpoints/records.ts";
import { AtlasError } from "../../contracts/errors.ts";
import type { Row } from "../../contracts/read.ts";
import { TOLD_OF } from "../../practice/client-update/subjects.ts";
import { documents, hearings, matters, tasks } from "../../practice/records.ts";
import type { Field, RecordType } from "../../schema/declaration.ts";
import { fieldOf } from "../../schema/schema.ts";
import { flagsOf, shownFields } from "../../schema/shown.ts";
import { AuditLink, MatterAccess } from "../admin/slots.tsx";
import { useEndpoint } from "../api/hooks.ts";
import { ClientUpdateButton } from "../client-update/update-button.tsx";
import { useMe } from "../host.ts";
import { AddPapers, type Filing, PaperDrop } from "../papers/adding.tsx";
import { DocumentText } from "../papers/text.tsx";
import { Cell, Marks, markedFlags } from "../records/cell.tsx";
import { titleOf } from "../records/heading.ts";
import { fieldLabel } from "../records/labels.ts";
import { useSchema } from "../schema.ts";
import { Link } from "../ui/link.tsx";
import { Loaded } from "../ui/notice.tsx";
import { Facts, Page } from "../ui/page.tsx";
import { RecordActions, RecordHistory } from "../writes/slots.tsx";
import { Printouts } from "./billing/actions.tsx";
import { Counting } from "./court/deadline.tsx";
import { NotFound } from "./problems.tsx";
import { Related } from "./related.tsx";

export function RecordPage({ record }: { record: RecordType }): ReactNode {
  const { id = "" } = useParams();
  const read = useEndpoint(getRecord, { params: { record: record.name, id } });
  if (read.error instanceof AtlasError && ["not_found", "invalid"].includes(read.error.code)) return <NotFound />;
  return <Loaded from={read}>{({ rows: [row] }) => row && <Details key={id} record={record} row={row} />}</Loaded>;
}

/** It only says more roughly what another field does. */
const isBand = (field: Field): boolean => field.type === "option" && field.bands === true;

function filingUnder({ name }: RecordType, row: Row): Filing | undefined {
  if (name === matters.name) return { matter_id: row.id };
  return name === hearings.name ? { matter_id: String(row.matter_id), date: String(row.date) } : undefined;
}

function Details({ record, row }: { record: RecordType; row: Row }): ReactNode {
  const { permissions } = useMe();
  const schema = useSchema();
  const { title, field: named } = titleOf(record, row);
  // A flag that is worked out only repeats the other facts.
  const flags = flagsOf(record, permissions).filter(
    (name) => fieldOf(record, name).stored && !markedFlags(record).includes(name),
  );
  const facts = [...new Set([...shownFields(record, permissions), ...record.columns, ...flags])]
    .filter((name) => name !== named && !isBand(fieldOf(record, name)) && formatCell(record, row, name))
    .map((name): [string, ReactNode] => [
      fieldLabel(schema, record, name),
      <Cell key={name} {...{ record, row, name }} />,
    ]);
  const eyebrow = (
    <>
      <Link to={`/${record.name}`}>{capitalise(record.plural)}</Link>
      <Marks record={record} row={row} />
    </>
  );
  const isPersonal = record.name === tasks.name && !row.matter_id;
  const filing = filingUnder(record, row);
  return (
    <Page
      title={title}
      eyebrow={eyebrow}
      subtitle={isPersonal && "In no matter. Only its assignee and whoever added it can see it."}
      actions={
        <>
          {TOLD_OF.includes(record.name) && <ClientUpdateButton record={record.name} id={row.id} />}
          <Counting record={record} row={row} />
          <Printouts record={record} row={row} />
          {filing?.date && <AddPapers filing={filing} />}
          <RecordActions record={record} row={row} />
        </>
      }
    >
      {facts.length > 0 && (
        <div className="panel panel-body">
          <Facts facts={facts} />
        </div>
      )}
      {record.name === documents.name && <DocumentText id={row.id} />}
      {filing && <PaperDrop filing={filing} called={`this ${record.singular}`} />}
      {record.entity && <Related record={record} row={row} />}
      {record.name === matters.name && <MatterAccess matter={row} />}
      <RecordHistory record={record} row={row} />
      <AuditLink record={record} row={row} />
    </Page>
  );
}
