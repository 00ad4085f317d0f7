import type { ReactNode } from "react";
import type { Row } from "../../contracts/read.ts";
import { useHost, useMay } from "../host.ts";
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
