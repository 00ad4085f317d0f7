import { Ellipsis, Pencil, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { capitalise, formatCount, joinWith } from "../../../answers/format.ts";
import type { FirmUser, Role } from "../../../contracts/admin.ts";
import { addRole, changeRole, listUsers, removeRole } from "../../../contracts/endpoints/admin.ts";
import { GRANTABLE, GRANTABLES, type Grantable } from "../../../contracts/permissions.ts";
import { useAction, useEndpoint } from "../../api/hooks.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Checkbox, Field } from "../../ui/field.tsx";
import { FormDialog } from "../../ui/form-dialog.tsx";
import { Menu } from "../../ui/menu.tsx";
import { Badge, Loaded, Notice } from "../../ui/notice.tsx";
import { Panel } from "../../ui/page.tsx";
import type { Column } from "../../ui/table.tsx";
import { Roster } from "../roster.tsx";

const needsOf = (permission: Grantable): readonly Grantable[] => GRANTABLE[permission].needs;
const grantableIn = (permissions: string[]): Grantable[] => GRANTABLES.filter((one) => permissions.includes(one));

export function describeRole(permissions: string[]): string {
  const held = grantableIn(permissions);
  if (held.length === 0) return "May sign in, and see no record.";
  const isImplied = (one: Grantable): boolean =>
    one === "matters:read" ? held.includes("matters:write") : held.some((other) => needsOf(other).includes(one));
  const abilities: string[] = held.filter((one) => !isImplied(one)).map((one) => GRANTABLE[one].may);
  if (permissions.includes("firm:admin")) abilities.push("manage people, access and fields");
  const unseen = held.includes("billing:read") ? "" : ` Sees no ${held.includes("expenses:read") ? "bills" : "money"}.`;
  return `May ${joinWith("and", abilities)}.${unseen}`;
}

interface RoleDialogProps {
  role: Role;
  holders: FirmUser[];
  onClose(): void;
}

export function Roles(): ReactNode {
  const list = useEndpoint(listUsers);
  const [dialog, setDialog] = useState<ReactNode>();
  const onClose = (): void => setDialog(undefined);
  const holdersOf = ({ name }: Role): FirmUser[] =>
    list.data?.users.filter((user) => user.role === name && user.active) ?? [];

  function menuOf(role: Role): ReactNode {
    const props = { role, holders: holdersOf(role), onClose };
    const items = [
      { label: "Edit", icon: Pencil, onSelect: () => setDialog(<RoleForm {...props} />) },
      { label: "Remove", icon: Trash2, onSelect: () => setDialog(<RemoveDialog {...props} />) },
    ];
    return <Menu trigger={<IconButton small icon={Ellipsis} label={`Manage the role ${role.name}`} />} items={items} />;
  }
  const columns: Column<Role>[] = [
    {
      label: "Role",
      kind: "lead",
      cell: ({ name, built_in }) => (
        <>
          {capitalise(name)} {!built_in && <Badge tone="info">Your own</Badge>}
        </>
      ),
    },
    { label: "Permits", cell: ({ permissions }) => describeRole(permissions) },
    { label: "People", kind: "figure", cell: (role) => formatCount(holdersOf(role).length) },
    { label: "Actions", hideLabel: true, kind: "figure", cell: (role) => !role.built_in && menuOf(role) },
  ];

  const add = (
    <Button small icon={Plus} onClick={() => setDialog(<RoleForm holders={[]} onClose={onClose} />)}>
      Define a role
    </Button>
  );
  return (
    <Panel title="Roles" actions={add} flush>
      <Loaded from={list}>
        {({ roles }) => (
          <Roster label="Roles" columns={columns} rows={roles} keyOf={({ name }) => name} textOf={({ name }) => name} />
        )}
      </Loaded>
      {dialog}
    </Panel>
  );
}

/** Edits `role` or, given none, defines one. */
function RoleForm({ role, holders, onClose }: Omit<RoleDialogProps, "role"> & { role?: Role }): ReactNode {
  const [add, change] = [useAction(addRole), useAction(changeRole)];
  const [name, setName] = useState("");
  const [permissions, setPermissions] = useState(grantableIn(role?.permissions ?? ["matters:read"]));
  // A tick brings what it needs, and to clear one clears what needs it.
  const toggle = (one: Grantable, isOn: boolean): void =>
    setPermissions(
      isOn
        ? grantableIn([...permissions, one, ...needsOf(one)])
        : permissions.filter((other) => other !== one && !needsOf(other).includes(one)),
    );
  const done = { onSuccess: onClose };
  return (
    <FormDialog
      title={role ? `Edit the role ${capitalise(role.name)}` : "Define a role"}
      verb="Save"
      action={role ? change : add}
      onSubmit={() =>
        role
          ? change.mutate({ params: { name: role.name }, body: { permissions } }, done)
          : add.mutate({ body: { name, permissions } }, done)
      }
      onClose={onClose}
    >
      {!role && (
        <Field
          label="Name"
          required
          maxLength={40}
          autoComplete="off"
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
      )}
      {GRANTABLES.map((one) => (
        <Checkbox
          key={one}
          label={capitalise(GRANTABLE[one].may)}
          checked={permissions.includes(one)}
          onChange={({ target }) => toggle(one, target.checked)}
        />
      ))}
      <p className="muted">
        Walls and restricted matters hold for every role. Only the built-in Admin manages the firm.
      </p>
      {holders.length > 0 && (
        <Notice>
          This holds at once for{" "}
          {joinWith(
            "and",
            holders.map((user) => user.name),
          )}
          .
        </Notice>
      )}
    </FormDialog>
  );
}

function RemoveDialog({ role: { name }, onClose }: RoleDialogProps): ReactNode {
  const remove = useAction(removeRole);
  return (
    <FormDialog
      title={`Remove the role ${capitalise(name)}?`}
      verb="Remove"
      danger
      action={remove}
      onSubmit={() => remove.mutate({ params: { name } }, { onSuccess: onClose })}
      onClose={onClose}
    >
      <p>A role can be removed once nobody has it.</p>
    </FormDialog>
  );
}
