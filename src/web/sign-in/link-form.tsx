import type { ReactNode } from "react";
import { type LinkHolder, signIn } from "../../contracts/endpoints/auth.ts";
import { Button } from "../ui/button.tsx";
import { Failure } from "../ui/notice.tsx";
import { NewPassword, typedIn } from "./new-password.tsx";
import { useEntry } from "./use-entry.ts";

interface LinkFormProps {
  token: string;
  holder: LinkHolder;
  takesPassword?: boolean;
  next?: string;
  /** The link may have been used since the page asked whose it is. */
  onSpent(): void;
}

/** It takes a click, so that a link preview which runs scripts does not use the link up. */
export function LinkForm({ token, holder, takesPassword, next, onSpent }: LinkFormProps): ReactNode {
  const entry = useEntry(signIn, next);
  const { name, email, firm, has_password } = holder;
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        const password = typedIn(event.currentTarget, "password") || undefined;
        entry.mutate({ body: { token, password } }, { onError: () => onSpent() });
      }}
    >
      <p>
        This link is for <strong>{name}</strong> {email && `(${email}) `}of {firm}. It works once, and signs in this
        browser.
      </p>
      {takesPassword && (
        <NewPassword
          label={has_password ? "New password" : "Choose a password"}
          email={email}
          hint={
            has_password ? "Leave it empty to keep the one you have." : "Without one, you need a new link each time."
          }
        />
      )}
      <Failure error={entry.error} />
      <Button type="submit" variant="primary" busy={entry.isPending || entry.isSuccess}>
        Continue
      </Button>
    </form>
  );
}
