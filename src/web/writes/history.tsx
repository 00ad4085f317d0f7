import { ArchiveRestore, Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { formatInstant } from "../../answers/format.ts";
import { getHistory, getProposal, listRemovals } from "../../contracts/endpoints/proposals.ts";
import type { History, HistoryEntry } from "../../contracts/proposal.ts";
import type { Row } from "../../contracts/read.ts";
import type { RecordType } from "../../schema/declaration.ts";
import { findRecord } from "../../schema/schema.ts";
import { useEndpoint } from "../api/hooks.ts";
import { useMe } from "../host.ts";
import { useSchema } from "../schema.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Empty, Loaded } from "../ui/notice.tsx";
import { Panel } from "../ui/page.tsx";
import { CardDialog } from "./card-dialog.tsx";
import { FieldsShown } from "./change-shown.tsx";

const DONE = { add: "added", update: "changed", remove: "removed" };
const UNDONE = { add: "undid adding", update: "undid a change to", remove: "put back" };

/** `own` is the id of the record whose page this is. */
function Entry({ entry, own, onUndo }: { entry: HistoryEntry; own?: string; onUndo(id: string): void }): ReactNode {
  const { at, user, is_undo, change, undo_id } = entry;
  const timeZone = useMe().firm.time_zone;
  const singular = findRecord(useSchema(), change.record)?.singular;
  const named = change.heading.charAt(0).toLowerCase() + change.heading.slice(1);
  const what = change.id === own ? `this ${singular}` : `the ${named}`;
  const reversed = change.fields.map((field) => ({ ...field, before: field.after, after: field.before }));
  const fields = (
    <FieldsShown action={change.action} fields={is_undo && change.action === "update" ? reversed : change.fields} />
  );
  return (
    <li>
      <div className="history-line">
        <p>
          <strong>{user}</strong> {(is_undo ? UNDONE : DONE)[change.action]} {what}{" "}
          <time className="muted" dateTime={at}>
            {formatInstant(at, timeZone)}
          </time>
        </p>
        {undo_id && (
          <Button small variant="quiet" icon={Undo2} onClick={() => onUndo(undo_id)}>
            Undo…
          </Button>
        )}
      </div>
      {change.action === "update"
        ? fields
        : change.fields.length > 0 && (
            <details>
              <summary className="muted">Its values</summary>
              {fields}
            </details>
          )}
    </li>
  );
}

interface EntriesProps {
  history: History;
  own?: string;
  page: number;
  onPage(page: number): void;
  onUndo(id: string): void;
}

function Entries({ history: { entries, has_more }, own, page, onPage, onUndo }: EntriesProps): ReactNode {
  return (
    <>
      <ol className="history">
        {entries.map((entry) => (
          <Entry key={`${entry.at} ${entry.change.id} ${entry.is_undo}`} {...{ entry, own, onUndo }} />
        ))}
      </ol>
      {(page > 1 || has_more) && (
        <div className="actions">
          <Button small busy={page === 1} onClick={() => onPage(page - 1)}>
            Later
          </Button>
          <Button small busy={!has_more} onClick={() => onPage(page + 1)}>
            Earlier
          </Button>
        </div>
      )}
    </>
  );
}

/** The whole card is shown first: it may have changed another record too, and an undoing cannot itself be undone. */
function UndoDialog({ id, onClose }: { id: string; onClose(): void }): ReactNode {
  const { data, error } = useEndpoint(getProposal, { params: { id } });
  return <CardDialog title="Undo this change?" proposal={data} error={error} onClose={onClose} />;
}

/** On a record's page: who changed what, on it and on what belongs to it. */
export function RecordHistory({ record, row }: { record: RecordType; row: Row }): ReactNode {
  const [page, setPage] = useState(1);
  const [undoing, setUndoing] = useState<string>();
  const read = useEndpoint(
    getHistory,
    { params: { record: record.name, id: row.id }, query: { page } },
    { keepPrevious: true },
  );
  return (
    <Panel title="History">
      <Loaded from={read}>
        {(history) =>
          history.entries.length || history.has_more || page > 1 ? (
            <Entries {...{ history, page }} own={row.id} onPage={setPage} onUndo={setUndoing} />
          ) : (
            <Empty>Nobody has changed this {record.singular} in Atlas.</Empty>
          )
        }
      </Loaded>
      {undoing && <UndoDialog id={undoing} onClose={() => setUndoing(undefined)} />}
    </Panel>
  );
}

/** On a list, once the user has removed any of its records. */
export function Removals({ record }: { record: RecordType }): ReactNode {
  const [page, setPage] = useState<number>();
  const [undoing, setUndoing] = useState<string>();
  const { data } = useEndpoint(
    listRemovals,
    { params: { record: record.name }, query: { page: page ?? 1 } },
    { keepPrevious: true },
  );
  function undo(id: string): void {
    setPage(undefined);
    setUndoing(id);
  }
  return (
    <>
      {Boolean(data?.entries.length) && (
        <Button icon={ArchiveRestore} onClick={() => setPage(1)}>
          Removed
        </Button>
      )}
      {page && data && (
        <Dialog title={`The ${record.plural} that you removed`} onClose={() => setPage(undefined)}>
          <Entries history={data} page={page} onPage={setPage} onUndo={undo} />
        </Dialog>
      )}
      {undoing && <UndoDialog id={undoing} onClose={() => setUndoing(undefined)} />}
    </>
  );
}
