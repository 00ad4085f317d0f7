import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { useLocation } from "react-router";
import { getSignInOptions, signIn, signInToDemo, startOidcSignIn } from "../../contracts/endpoints/auth.ts";
import { pathTo } from "../../library/caller.ts";
import { api, sessionCache, startAfresh } from "../shell/session.ts";
import { Button } from "../ui/button.tsx";
import { Logo } from "../ui/logo.tsx";
import { Failure, Loading, Notice } from "../ui/notice.tsx";

const PROVIDER_ERRORS = new Map([
  ["no_account", "That account is not one of the firm's users here. Ask an admin to add it."],
  ["failed", "Signing in with your firm's account did not work. Please try again."],
]);

/** `next` is the page that was asked for, when this is shown in its place. */
export function SignInPage({ next }: { next?: string }): ReactNode {
  const fragment = new URLSearchParams(useLocation().hash.slice(1));
  const token = fragment.get("token");
  const providerError = PROVIDER_ERRORS.get(fragment.get("error") ?? "");
  const options = useQuery({ queryKey: ["options"], queryFn: () => api.call(getSignInOptions) }, sessionCache);
  const {
    mutate: enter,
    error,
    isIdle,
    isError,
  } = useMutation(
    {
      mutationFn: () => (token ? api.call(signIn, { body: { token } }) : api.call(signInToDemo, { body: {} })),
      onSuccess: () => startAfresh(next ? undefined : "/"),
    },
    sessionCache,
  );
  const { demo, oidc } = options.data ?? {};
  const walksIn = demo && next && !token;
  useEffect(() => void (walksIn && enter()), [walksIn, enter]);
  if (options.isPending || (walksIn && !isError)) return <Loading />;

  return (
    <main className="sign-in">
      <title>Sign in · Atlas</title>
      <div className="panel stack">
        <Logo />
        <h1>Sign in</h1>
        {providerError && <Notice tone="bad">{providerError}</Notice>}
        <Failure error={error} />
        <Failure error={options.error} onRetry={options.refetch} />
        {token && <p className="muted">This link works once, and signs in this browser.</p>}
        {/* It takes a click, so that a link preview which runs scripts does not use the link up. */}
        {(token || demo) && (
          <Button variant="primary" busy={!isIdle && !isError} onClick={() => enter()}>
            {token ? "Continue" : "Enter the demo"}
          </Button>
        )}
        {oidc && (
          <a className={token ? "button" : "button primary"} href={pathTo(startOidcSignIn, {}, { next })}>
            Sign in with your firm's account
          </a>
        )}
        {!token && !demo && (
          <p className="muted">
            {oidc ? "Or open" : "Open"} the sign-in link that your firm's admin sent you. If it is used or out of date,
            ask for a new one.
          </p>
        )}
      </div>
    </main>
  );
}
