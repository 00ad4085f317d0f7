import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { emailSignInLink, signInWithPassword, startOidcSignIn } from "../../contracts/endpoints/auth.ts";
import { AtlasError } from "../../contracts/errors.ts";
import { pathTo } from "../../library/caller.ts";
import { api, sessionCache } from "../shell/session.ts";
import { Button } from "../ui/button.tsx";
import { Field } from "../ui/field.tsx";
import { Failure, Notice } from "../ui/notice.tsx";
import { useEntry } from "./use-entry.ts";

interface Ways {
  oidc: boolean;
  password: boolean;
  email: boolean;
  next?: string;
}

/** For someone with no link that works. */
export const WaysIn = (ways: Ways): ReactNode => (
  <>
    {ways.oidc && (
      <a className="button primary" href={pathTo(startOidcSignIn, {}, { next: ways.next })}>
        Sign in with your firm's account
      </a>
    )}
    {(ways.password || ways.email) && <AddressForm {...ways} />}
    {!ways.email && (
      <p className="muted">
        {ways.password ? "No password, or forgotten it? Ask" : ways.oidc ? "Or ask" : "Ask"} an admin of your firm for a
        new sign-in link. Whoever runs Atlas can make one with <code>atlas invite</code>.
      </p>
    )}
  </>
);

function firmsIn(error: Error | null): { slug: string; name: string }[] | undefined {
  return error instanceof AtlasError
    ? (error.details as { firms?: { slug: string; name: string }[] })?.firms
    : undefined;
}

function AddressForm(ways: Ways): ReactNode {
  const [email, setEmail] = useState("");
  const [password, setPassword] = useState("");
  const entry = useEntry(signInWithPassword, ways.next);
  const link = useMutation(
    { mutationFn: (to: string) => api.call(emailSignInLink, { body: { email: to } }) },
    sessionCache,
  );
  const firms = firmsIn(entry.error);

  function enter(firm?: string): void {
    link.reset();
    entry.mutate({ body: { email, password, firm } });
  }
  function askForLink(form: HTMLFormElement | null): void {
    entry.reset();
    if (form?.querySelector("input")?.reportValidity()) link.mutate(email);
  }

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (ways.password) enter();
        else askForLink(event.currentTarget);
      }}
    >
      <Field
        label="Email"
        type="email"
        required
        autoComplete="username"
        value={email}
        onChange={({ target }) => setEmail(target.value)}
      />
      {ways.password && (
        <Field
          label="Password"
          type="password"
          required
          autoComplete="current-password"
          value={password}
          onChange={({ target }) => setPassword(target.value)}
        />
      )}
      {firms ? (
        <Notice>You are a user of several firms. Which is it to be?</Notice>
      ) : (
        <Failure error={entry.error ?? link.error} />
      )}
      {firms?.map(({ slug, name }) => (
        <Button key={slug} onClick={() => enter(slug)}>
          {name}
        </Button>
      ))}
      {link.isSuccess && (
        <Notice tone="good">
          If {link.variables} is a user's address, a link is on its way. It works for an hour.
        </Notice>
      )}
      {ways.password && !firms && (
        <Button type="submit" variant={ways.oidc ? undefined : "primary"} busy={entry.isPending || entry.isSuccess}>
          Sign in
        </Button>
      )}
      {ways.email && (
        <Button busy={link.isPending} onClick={({ currentTarget }) => askForLink(currentTarget.form)}>
          Email me a link
        </Button>
      )}
      {ways.email && ways.password && <p className="muted">A link also lets you choose a new password.</p>}
    </form>
  );
}
