import { Ellipsis, Forward, KeyRound, LogOut, Pencil, Unlink, UserCheck, UserPlus, UserX } from "lucide-react";
import { type ComponentType, type ReactNode, useState } from "react";
import type { FirmUser } from "../../../contracts/admin.ts";
import { listUsers } from "../../../contracts/endpoints/admin.ts";
import { useEndpoint } from "../../api/hooks.ts";
import { useMe } from "../../host.ts";
import { useSignInOptions } from "../../shell/session.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Menu, type MenuItem } from "../../ui/menu.tsx";
import { Badge, Loaded } from "../../ui/notice.tsx";
import { Panel } from "../../ui/page.tsx";
import type { Column } from "../../ui/table.tsx";
import { Roster } from "../roster.tsx";
import { titleOf } from "../words.ts";
import { DeactivateDialog, HandoverDialog } from "./handover.tsx";
import { LinkDialog, ReactivateDialog, SignOutDialog, UnlinkDialog, type UserDialogProps } from "./sign-in-dialogs.tsx";
import { UserForm } from "./user-form.tsx";

export function Users(): ReactNode {
  const me = useMe().user;
  const list = useEndpoint(listUsers);
  const hasProvider = useSignInOptions().data?.oidc;
  const [dialog, setDialog] = useState<ReactNode>();
  const onClose = (): void => setDialog(undefined);

  function menuOf(user: FirmUser): MenuItem[] {
    const opens = (Opened: ComponentType<UserDialogProps>) => () => setDialog(<Opened user={user} onClose={onClose} />);
    const edit = { label: "Edit", icon: Pencil, onSelect: opens(UserForm) };
    const handOver = { label: "Hand over work", icon: Forward, onSelect: opens(HandoverDialog) };
    if (!user.active)
      return [edit, handOver, { label: "Reactivate", icon: UserCheck, onSelect: opens(ReactivateDialog) }];
    return [
      edit,
      { label: "Sign-in link", icon: KeyRound, onSelect: opens(LinkDialog) },
      { label: "Sign out everywhere", icon: LogOut, onSelect: opens(SignOutDialog) },
      ...(hasProvider && user.email ? [{ label: "Unlink account", icon: Unlink, onSelect: opens(UnlinkDialog) }] : []),
      handOver,
      { label: "Deactivate", icon: UserX, onSelect: opens(DeactivateDialog) },
    ];
  }

  const columns: Column<FirmUser>[] = [
    {
      label: "Name",
      kind: "lead",
      cell: ({ id, name, active }) => (
        <>
          {name} {id === me.id && <Badge tone="info">You</Badge>} {!active && <Badge>Deactivated</Badge>}
        </>
      ),
    },
    { label: "Email", cell: ({ email }) => email ?? <span className="muted">None, so cannot sign in</span> },
    { label: "Role", kind: "short", cell: ({ role }) => titleOf(role) },
    {
      label: "Actions",
      hideLabel: true,
      kind: "figure",
      cell: (user) => (
        <Menu trigger={<IconButton small icon={Ellipsis} label={`Manage ${user.name}`} />} items={menuOf(user)} />
      ),
    },
  ];

  const add = (
    <Button small icon={UserPlus} onClick={() => setDialog(<UserForm onClose={onClose} />)}>
      Add a person
    </Button>
  );
  return (
    <Panel title="People" actions={add} flush>
      <Loaded from={list}>
        {({ users }) => (
          <Roster
            label="People"
            columns={columns}
            rows={users}
            keyOf={({ id }) => id}
            textOf={({ name, email, role }) => [name, email, role].join(" ")}
          />
        )}
      </Loaded>
      {dialog}
    </Panel>
  );
}
