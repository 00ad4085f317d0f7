import { type ReactNode, useState } from "react";
import type { FirmUser } from "../../../contracts/admin.ts";
import { addUser, changeUser, listUsers } from "../../../contracts/endpoints/admin.ts";
import { useAction, useEndpoint } from "../../api/hooks.ts";
import { useMe } from "../../host.ts";
import { Field, Select } from "../../ui/field.tsx";
import { FormDialog } from "../../ui/form-dialog.tsx";
import { Notice } from "../../ui/notice.tsx";
import { titleOf } from "../words.ts";
import { describeRole } from "./roles.tsx";

/** Two roles that permit the same differ in whom they are for. */
const WHO = new Map([
  ["associate", "A lawyer."],
  ["clerk", "Keeps the diary and the files, and is not a lawyer."],
]);

/** Edits `user` or, given none, adds one. */
export function UserForm({ user, onClose }: { user?: FirmUser; onClose(): void }): ReactNode {
  const me = useMe().user;
  const roles = useEndpoint(listUsers).data?.roles;
  const [add, change] = [useAction(addUser), useAction(changeUser)];
  const [name, setName] = useState(user?.name ?? "");
  const [email, setEmail] = useState(user?.email ?? "");
  const [role, setRole] = useState(user?.role ?? "associate");
  const permissions = roles?.find((one) => one.name === role)?.permissions;
  const stepsDown = user?.id === me.id && role !== user.role;

  function save(user: FirmUser): void {
    // Only what was touched is sent, so that another admin's change of the rest stands.
    const body = {
      ...(name !== user.name && { name }),
      ...(email !== (user.email ?? "") && { email }),
      ...(role !== user.role && { role }),
    };
    if (Object.keys(body).length) change.mutate({ params: { id: user.id }, body }, { onSuccess: onClose });
    else onClose();
  }

  return (
    <FormDialog
      title={user ? `Edit ${user.name}` : "Add a person"}
      verb={user ? "Save" : "Add"}
      action={user ? change : add}
      onSubmit={() => (user ? save(user) : add.mutate({ body: { name, email, role } }, { onSuccess: onClose }))}
      onClose={onClose}
    >
      <Field label="Name" required autoComplete="off" value={name} onChange={({ target }) => setName(target.value)} />
      <Field
        label="Email"
        type="email"
        required={user?.email !== null}
        autoComplete="off"
        value={email}
        onChange={({ target }) => setEmail(target.value)}
      />
      <Select
        label="Role"
        hint={permissions && [WHO.get(role), describeRole(permissions)].join(" ").trim()}
        options={(roles ?? [{ name: role }]).map(({ name }) => ({ value: name, label: titleOf(name) }))}
        value={role}
        onChange={({ target }) => setRole(target.value)}
      />
      {stepsDown && <Notice tone="warn">You will lose this page. Only another admin can give it back.</Notice>}
      {!user && <p className="muted">If you are behind any walls, they start behind the same ones.</p>}
    </FormDialog>
  );
}
