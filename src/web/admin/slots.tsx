import type { ReactNode } from "react";
import type { Row } from "../../contracts/read.ts";
import type { RecordType } from "../../schema/declaration.ts";
import { useHost, useMay } from "../host.ts";
import { Link } from "../ui/link.tsx";
import { Panel } from "../ui/page.tsx";
import { Team } from "./people/team.tsx";

/** At the foot of a matter's page. */
export function MatterAccess({ matter }: { matter: Row }): ReactNode {
  const { navigate } = useHost();
  if (!useMay("firm:admin")) return null;
  return (
    <Panel title="Team and access">
      <Team matterId={matter.id} onShutOut={() => navigate("/matters")} />
    </Panel>
  );
}

/** At the foot of the page of a matter or a client. */
export function AuditLink({ record: { entity }, row }: { record: RecordType; row: Row }): ReactNode {
  if (!useMay("firm:admin") || (entity !== "matter" && entity !== "client")) return null;
  return (
    <p>
      <Link to={`/admin/audit?${new URLSearchParams({ [`${entity}_id`]: row.id })}`}>Who looked at this {entity}?</Link>
    </p>
  );
}
