import type { ReactNode } from "react";
import { setPassword } from "../../contracts/endpoints/auth.ts";
import { useAction } from "../api/hooks.ts";
import { useMe } from "../host.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Field } from "../ui/field.tsx";
import { FormDialog } from "../ui/form-dialog.tsx";
import { Notice } from "../ui/notice.tsx";
import { NewPassword, typedIn } from "./new-password.tsx";

export function PasswordDialog({ onClose }: { onClose(): void }): ReactNode {
  const { user, has_password } = useMe();
  const save = useAction(setPassword);
  if (save.isSuccess) {
    return (
      <Dialog title="Your password is saved" onClose={onClose}>
        <Notice tone="good">Sign in with it and {user.email}.</Notice>
      </Dialog>
    );
  }
  return (
    <FormDialog
      title={has_password ? "Change your password" : "Set a password"}
      verb="Save"
      action={save}
      onSubmit={(form) =>
        save.mutate({
          body: { password: typedIn(form, "password"), current_password: typedIn(form, "current") || undefined },
        })
      }
      onClose={onClose}
    >
      {has_password && (
        <Field
          label="Current password"
          hint="If you have forgotten it, a new sign-in link lets you choose another."
          name="current"
          type="password"
          required
          autoComplete="current-password"
        />
      )}
      <NewPassword
        label="New password"
        required
        email={user.email}
        hint={has_password ? "Your other browsers are signed out." : undefined}
      />
    </FormDialog>
  );
}
