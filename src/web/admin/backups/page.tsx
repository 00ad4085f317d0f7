import type { ReactNode } from "react";
import { formatInstant } from "../../../answers/format.ts";
import { type Backups, listBackups } from "../../../contracts/endpoints/backups.ts";
import { useEndpoint } from "../../api/hooks.ts";
import { useHost } from "../../host.ts";
import { Loaded, Notice } from "../../ui/notice.tsx";
import { Page, Panel } from "../../ui/page.tsx";

/** A night has been missed. */
const STALE_MS = 36 * 3_600_000;

export function BackupsPage(): ReactNode {
  return (
    <Page title="Backups" subtitle="Copies of all that Atlas holds, from which whoever runs it can restore the office.">
      <Loaded from={useEndpoint(listBackups)}>{(state) => <State {...state} />}</Loaded>
    </Page>
  );
}

function State({ store, kept, backups, failure, on_same_disk }: Backups): ReactNode {
  const { time_zone } = useHost().me.firm;
  const when = (at: string): string => formatInstant(at, time_zone);
  if (store === "postgresql")
    return <Notice>The records are on a PostgreSQL server, which Atlas does not back up. Ask whoever runs it.</Notice>;

  const [last] = backups;
  const isStale = last && Date.now() - Date.parse(last.at) > STALE_MS;
  return (
    <>
      {!kept && <Notice tone="warn">Daily backups are off. Whoever runs Atlas can turn them on.</Notice>}
      {failure && (
        <Notice tone="bad">
          The backup of {when(failure.at)} failed. {failure.cause} Atlas tries again every hour.
        </Notice>
      )}
      {last && (
        <Notice tone={isStale ? "warn" : "good"}>
          The last good backup is of {when(last.at)}.{isStale && " What was saved since then is in no daily backup."}
        </Notice>
      )}
      {!last && kept > 0 && !failure && <Notice>There is no backup yet. The first is taken within ten minutes.</Notice>}
      {last && on_same_disk && (
        <Notice tone="warn">
          The backups are on the same disk as the records, and would be lost with it. Have them copied elsewhere.
        </Notice>
      )}
      {last && (
        <Panel title="Kept" note={kept ? `one a night, up to ${kept}` : undefined}>
          {backups.map(({ at, file }) => (
            <p key={file}>
              {when(at)}
              <br />
              <span className="muted">{file}</span>
            </p>
          ))}
        </Panel>
      )}
    </>
  );
}
