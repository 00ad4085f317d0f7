import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { formatCount, formatDistance } from "../../../answers/format.ts";
import { listRecords } from "../../../contracts/endpoints/records.ts";
import type { Query } from "../../../contracts/query.ts";
import type { Read } from "../../../contracts/read.ts";
import type { Day } from "../../../language/calendar.ts";
import { COURT_PATHS } from "../../../practice/diary/routes.ts";
import { attentionQueries } from "../../../practice/digests/attention.ts";
import { listPath } from "../../../schema/list-path.ts";
import { WhoseToggle } from "../../cause-list/controls.tsx";
import { useWhose } from "../../cause-list/hooks.ts";
import { useHost, useMay } from "../../host.ts";
import { RecordTable } from "../../records/record-table.tsx";
import { pageOf } from "../../records/use-read.ts";
import { Link } from "../../ui/link.tsx";
import { Badge, Empty, Loaded, type Tone } from "../../ui/notice.tsx";
import { Panel } from "../../ui/page.tsx";

const ROWS = 5;

interface Concern {
  title: string;
  query: Query;
  tone: Tone;
  /** The date that its rows are in order of, and what the first of them is called. */
  first?: [field: string, called: string];
  /** Where it is put right, if not on its list. */
  mendedAt?: string;
  /** Its rows are shown unasked. */
  isOpen?: true;
}

/** The gravest first. Overdue filings stand apart from other work that is late, and a missed limitation date above all. */
function concernsOf(today: Day, person?: string): Concern[] {
  const { limitation, overdue, notUpdated, noNextDate, clashes } = attentionQueries(today, person);
  const late = (title: string, types: string[], not?: true): [string, Query] => [
    title,
    { ...overdue[1], filters: [...overdue[1].filters, { field: "type", values: types, not }] },
  ];
  const concern = ([title, query]: [string, Query], tone: Tone, rest?: Partial<Concern>): Concern => ({
    ...{ title, query, tone },
    ...rest,
  });
  const oldest: Partial<Concern> = { first: ["due_on", "oldest"] };
  return [
    concern(late("Limitation dates that have passed", ["limitation"]), "bad", { ...oldest, isOpen: true }),
    concern(limitation, "bad", { first: ["due_on", "first"], isOpen: true }),
    concern(late("Overdue filings", ["filing"]), "bad", oldest),
    concern(notUpdated, "warn", { first: ["date", "oldest"], mendedAt: COURT_PATHS.after }),
    concern(noNextDate, "warn"),
    concern(clashes, "warn", { first: ["date", "first"] }),
    concern(late("Other overdue tasks", ["limitation", "filing"], true), "info", oldest),
  ];
}

export function Attention(): ReactNode {
  const { api, me } = useHost();
  const [person, choose] = useWhose();
  const concerns = concernsOf(me.today, person);
  const found = useQuery({
    queryKey: [me.own, "attention", concerns],
    queryFn: ({ signal }) =>
      Promise.all(
        concerns.map(async (concern) => ({
          ...concern,
          read: await api.call(listRecords, { ...pageOf(concern.query, { size: ROWS }), signal }),
        })),
      ),
    select: (all) => all.filter(({ read }) => read.count > 0),
  });
  return (
    <Panel title="Needs attention" actions={<WhoseToggle isMine={Boolean(person)} onChoose={choose} />} flush>
      <Loaded from={found}>
        {(some) =>
          some.length ? (
            some.map((one) => <Section key={one.title} {...one} person={person} />)
          ) : (
            <Empty>Nothing that is recorded needs {person ? "your attention" : "attention"}.</Empty>
          )
        }
      </Loaded>
    </Panel>
  );
}

function Section({ read, person, ...concern }: Concern & { read: Read; person?: string }): ReactNode {
  const { title, query, tone, first, mendedAt, isOpen } = concern;
  const mayWrite = useMay("matters:write");
  const day = first && read.rows[0]?.[first[0]];
  const when = day && `${first[1]}: ${formatDistance(String(day), read.today)}`;
  return (
    <details className="concern" open={isOpen}>
      <summary>
        <Badge tone={tone}>{formatCount(read.count)}</Badge>
        <span>{title}</span>
        {when && <span className="muted">{when}</span>}
      </summary>
      <RecordTable query={query} rows={read.rows} omit={["status", "priority", ...(person ? ["assignee_id"] : [])]} />
      <div className="actions">
        {mendedAt && mayWrite && (
          <Link className="button small" to={`${mendedAt}?whose=${person ? "mine" : "all"}`}>
            Update them
          </Link>
        )}
        <Link className="button quiet small" to={listPath(query)}>
          {read.count > ROWS ? `Show all ${formatCount(read.count)}` : "Open list"}
        </Link>
      </div>
    </details>
  );
}
