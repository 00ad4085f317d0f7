import { type ReactNode, useState } from "react";
import { formatCount } from "../../../answers/format.ts";
import type { Filter } from "../../../contracts/query.ts";
import { inDayOf, waysInDayOf } from "../../../practice/hearings/listing.ts";
import { WhoseToggle } from "../../cause-list/controls.tsx";
import { useCauseList, useWhose } from "../../cause-list/hooks.ts";
import { formatFullDay, hearings, onDay, SHOWN, sittingsOf } from "../../cause-list/query.ts";
import { useMe } from "../../host.ts";
import { useRead } from "../../records/use-read.ts";
import { Empty, Loaded } from "../../ui/notice.tsx";
import { Page, Panel } from "../../ui/page.tsx";
import { Pager } from "../../ui/pager.tsx";
import { OutcomeRow } from "./outcome-row.tsx";

const ROWS = 20;

export function AfterCourtPage(): ReactNode {
  const { today } = useMe();
  const [person, choose] = useWhose();
  return (
    <Page
      title="After court"
      subtitle={formatFullDay(today)}
      actions={<WhoseToggle isMine={Boolean(person)} onChoose={choose} />}
    >
      <Today person={person} />
      <NeverUpdated key={person} person={person} />
    </Page>
  );
}

function Today({ person }: { person?: string }): ReactNode {
  const read = useCauseList([onDay(useMe().today), ...(person ? [inDayOf(person)] : [])]);
  const rows = sittingsOf(read.data?.rows ?? []).flatMap(({ courts }) => courts.flatMap((court) => court.rows));
  const note = rows.length > 0 && `${rows.filter(({ outcome }) => outcome).length} of ${rows.length} updated`;
  return (
    <Panel title="Today" note={note} flush>
      <Loaded from={read}>
        {({ count }) =>
          count ? (
            rows.map((row) => <OutcomeRow key={row.id} {...{ row, person }} />)
          ) : (
            <Empty>Nothing was listed today{person && " for you"}.</Empty>
          )
        }
      </Loaded>
    </Panel>
  );
}

/** One that has just been updated stays in its place until the page is turned, with its Undo and the client's update. */
function NeverUpdated({ person }: { person?: string }): ReactNode {
  const [{ page, updated }, setPlace] = useState<{ page: number; updated: string[] }>({ page: 1, updated: [] });
  const waiting = (person ? waysInDayOf(person) : [[]]).map((way) => [{ field: "not_updated" }, ...way]);
  const kept = updated.length ? [[{ field: "id", values: updated }]] : [];
  const sets: Filter[][] = [...waiting, ...kept];
  const filters = sets.length > 1 ? [{ field: "any", of: sets }] : sets.flat();
  const sort = { field: "date", direction: "desc" } as const;
  const query = { record: hearings.name, filters, sort, show: SHOWN };
  const read = useRead(query, { page, size: ROWS, keepPrevious: true });
  const left = read.data && read.data.count - read.data.rows.filter(({ outcome }) => outcome).length;
  const keep = (id: string): void => setPlace((place) => ({ ...place, updated: [...new Set([...place.updated, id])] }));
  // Those that are done drop out, and the rest close up behind them.
  const turnTo = (next: number): void => setPlace({ page: next > page && updated.length ? page : next, updated: [] });
  return (
    <Panel title="Never updated" note={left ? formatCount(left) : undefined} flush>
      <Loaded from={read}>
        {({ rows, count }) => (
          <>
            {rows.map((row) => (
              <OutcomeRow key={row.id} {...{ row, person }} onSaved={() => keep(row.id)} />
            ))}
            {count === 0 && <Empty>Every earlier hearing {person && "of yours "}has its outcome.</Empty>}
            <Pager page={page} size={ROWS} count={count} onPage={turnTo} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
