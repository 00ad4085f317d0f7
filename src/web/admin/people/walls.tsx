import { BrickWall } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Wall } from "../../../contracts/admin.ts";
import { liftWall, listWalls } from "../../../contracts/endpoints/admin.ts";
import { useAction, useEndpoint } from "../../api/hooks.ts";
import { Button } from "../../ui/button.tsx";
import { FormDialog } from "../../ui/form-dialog.tsx";
import { Badge, Loaded } from "../../ui/notice.tsx";
import { Panel } from "../../ui/page.tsx";
import type { Column } from "../../ui/table.tsx";
import { Roster } from "../roster.tsx";
import { WallForm } from "./wall-form.tsx";

export function Walls(): ReactNode {
  const list = useEndpoint(listWalls);
  const [dialog, setDialog] = useState<ReactNode>();
  const onClose = (): void => setDialog(undefined);

  const columns: Column<Wall>[] = [
    { label: "Person", kind: "lead", cell: ({ user_name }) => user_name },
    {
      label: "Cannot see",
      cell: ({ label, client_id }) => (
        <>
          <Badge>{client_id ? "Client" : "Matter"}</Badge> {label}
        </>
      ),
    },
    { label: "Reason", cell: ({ reason }) => reason },
    {
      label: "Actions",
      hideLabel: true,
      kind: "figure",
      cell: (wall) => (
        <Button
          small
          aria-label={`Lift the wall between ${wall.user_name} and ${wall.label}`}
          onClick={() => setDialog(<LiftDialog wall={wall} onClose={onClose} />)}
        >
          Lift
        </Button>
      ),
    },
  ];

  const add = (
    <Button small icon={BrickWall} onClick={() => setDialog(<WallForm onClose={onClose} />)}>
      Put up a wall
    </Button>
  );
  return (
    <Panel title="Walls" actions={add} flush>
      <Loaded from={list}>
        {({ walls }) => (
          <Roster
            label="Walls"
            columns={columns}
            rows={walls}
            keyOf={({ user_id, client_id, matter_id }) => JSON.stringify([user_id, client_id, matter_id])}
            textOf={({ user_name, label, reason }) => [user_name, label, reason].join(" ")}
            empty="None that you can see. A wall hides a client, or one matter, from one person."
          />
        )}
      </Loaded>
      {dialog}
    </Panel>
  );
}

function LiftDialog({ wall, onClose }: { wall: Wall; onClose(): void }): ReactNode {
  const lift = useAction(liftWall);
  const query = {
    user_id: wall.user_id,
    client_id: wall.client_id ?? undefined,
    matter_id: wall.matter_id ?? undefined,
  };
  return (
    <FormDialog
      title="Lift this wall?"
      verb="Lift the wall"
      danger
      action={lift}
      onSubmit={() => lift.mutate({ query }, { onSuccess: onClose })}
      onClose={onClose}
    >
      <p>
        It will no longer hide {wall.label} from {wall.user_name}. An import will not put it back.
      </p>
    </FormDialog>
  );
}
