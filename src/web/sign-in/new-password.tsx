import { type ReactNode, useState } from "react";
import { SHORTEST_PASSWORD } from "../../contracts/endpoints/auth.ts";
import { Checkbox, Field } from "../ui/field.tsx";

interface NewPasswordProps {
  label: string;
  /** What a password manager files it under. */
  email: string | null;
  hint?: string;
  required?: boolean;
}

/** Its form reads it as `password`. */
export function NewPassword({ label, email, hint = "", required }: NewPasswordProps): ReactNode {
  const [isShown, setShown] = useState(false);
  return (
    <>
      <input hidden readOnly autoComplete="username" value={email ?? ""} />
      <Field
        {...{ label, required }}
        name="password"
        type={isShown ? "text" : "password"}
        autoComplete="new-password"
        minLength={SHORTEST_PASSWORD}
        hint={`${SHORTEST_PASSWORD} characters or more. ${hint}`}
      />
      <Checkbox label="Show it" checked={isShown} onChange={({ target }) => setShown(target.checked)} />
    </>
  );
}

export const typedIn = (form: HTMLFormElement, name: string): string => String(new FormData(form).get(name) ?? "");
