import type { ReactNode } from "react";
import type { FirmUser } from "../../../contracts/admin.ts";
import { changeUser, inviteUser, signOutUser, unlinkUser } from "../../../contracts/endpoints/admin.ts";
import { useAction } from "../../api/hooks.ts";
import { useMe } from "../../host.ts";
import { CopyButton } from "../../ui/copy-button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Field } from "../../ui/field.tsx";
import { FormDialog } from "../../ui/form-dialog.tsx";

export interface UserDialogProps {
  user: FirmUser;
  onClose(): void;
}

export function LinkDialog({ user: { id, name }, onClose }: UserDialogProps): ReactNode {
  const invite = useAction(inviteUser, { changes: false });
  const timeZone = useMe().firm.time_zone;
  const title = `Sign-in link for ${name}`;
  if (!invite.data) {
    const onSubmit = (): void => invite.mutate({ params: { id } });
    return (
      <FormDialog {...{ title, onSubmit, onClose }} verb="Make a link" action={invite}>
        <p>Whoever opens the link is signed in as {name}, so send it to them alone.</p>
      </FormDialog>
    );
  }
  const { url, expires_at } = invite.data;
  const until = new Date(expires_at).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short", timeZone });
  return (
    <Dialog title={title} onClose={onClose}>
      <Field
        label="Link"
        hint={`It works once, until ${until}. It is not shown again.`}
        readOnly
        value={url}
        onFocus={({ target }) => target.select()}
      />
      <div className="actions">
        <CopyButton variant="primary" text={url}>
          Copy link
        </CopyButton>
      </div>
    </Dialog>
  );
}

export function SignOutDialog({ user: { id, name }, onClose }: UserDialogProps): ReactNode {
  const signOut = useAction(signOutUser);
  return (
    <FormDialog
      title={`Sign ${name} out everywhere?`}
      verb="Sign out"
      danger
      action={signOut}
      onSubmit={() => signOut.mutate({ params: { id } }, { onSuccess: onClose })}
      onClose={onClose}
    >
      <p>Their sessions, tokens, password and unused sign-in links stop working. To keep them out, deactivate them.</p>
    </FormDialog>
  );
}

export function UnlinkDialog({ user: { id, name, email }, onClose }: UserDialogProps): ReactNode {
  const unlink = useAction(unlinkUser);
  return (
    <FormDialog
      title={`Unlink ${name}'s account?`}
      verb="Unlink"
      action={unlink}
      onSubmit={() => unlink.mutate({ params: { id } }, { onSuccess: onClose })}
      onClose={onClose}
    >
      <p>
        Only the account at your identity provider that first signed in as {name} can do so again. After this, the next
        one that holds {email} takes its place.
      </p>
    </FormDialog>
  );
}

export function ReactivateDialog({ user: { id, name }, onClose }: UserDialogProps): ReactNode {
  const change = useAction(changeUser);
  return (
    <FormDialog
      title={`Reactivate ${name}?`}
      verb="Reactivate"
      action={change}
      onSubmit={() => change.mutate({ params: { id }, body: { active: true } }, { onSuccess: onClose })}
      onClose={onClose}
    >
      <p>They can sign in again, with the role, teams and walls that they had.</p>
    </FormDialog>
  );
}
