import { Search } from "lucide-react";
import { type ReactNode, useState } from "react";
import { formatCount } from "../../../answers/format.ts";
import type { Labelled } from "../../../contracts/admin.ts";
import { findMatters } from "../../../contracts/endpoints/admin.ts";
import { useEndpoint } from "../../api/hooks.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Empty, Loaded } from "../../ui/notice.tsx";
import { Panel } from "../../ui/page.tsx";
import type { Column } from "../../ui/table.tsx";
import { Roster } from "../roster.tsx";
import { RecordSearch } from "./pickers.tsx";
import { Team } from "./team.tsx";

export function RestrictedMatters(): ReactNode {
  const list = useEndpoint(findMatters, { query: { restricted: true } });
  const [open, setOpen] = useState<Labelled | "search">();
  const close = (): void => setOpen(undefined);

  const columns: Column<Labelled>[] = [
    { label: "Restricted matter", kind: "lead", cell: ({ label }) => label },
    {
      label: "Actions",
      hideLabel: true,
      kind: "figure",
      cell: (matter) => (
        <Button small aria-label={`Team of ${matter.label}`} onClick={() => setOpen(matter)}>
          Team
        </Button>
      ),
    },
  ];

  const find = (
    <Button small icon={Search} onClick={() => setOpen("search")}>
      Find a matter
    </Button>
  );
  return (
    <Panel title="Matter teams" actions={find} flush>
      <Loaded from={list}>
        {({ count, matches }) => (
          <>
            <Roster
              label="Restricted matters"
              columns={columns}
              rows={matches}
              keyOf={({ id }) => id}
              textOf={({ label }) => label}
              empty="You are on the team of no restricted matter. Find a matter to change its team, or to restrict it."
            />
            {count > matches.length && (
              <Empty>“Find a matter” reaches {formatCount(count - matches.length)} more.</Empty>
            )}
          </>
        )}
      </Loaded>
      {open === "search" && (
        <Dialog title="Find a matter" onClose={close}>
          <RecordSearch kind="matter">
            {(match) => (
              <button type="button" onClick={() => setOpen(match)}>
                {match.label}
              </button>
            )}
          </RecordSearch>
        </Dialog>
      )}
      {typeof open === "object" && (
        <Dialog title={open.label} wide onClose={close}>
          <Team matterId={open.id} onShutOut={close} />
        </Dialog>
      )}
    </Panel>
  );
}
