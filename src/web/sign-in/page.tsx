import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { useLocation } from "react-router";
import { inspectSignInLink, signInToDemo } from "../../contracts/endpoints/auth.ts";
import { isUnauthenticated } from "../api/client.ts";
import { api, sessionCache, startAfresh, useSignInOptions, whoIsSignedIn } from "../shell/session.ts";
import { Button } from "../ui/button.tsx";
import { Logo } from "../ui/logo.tsx";
import { Failure, Loading, Notice } from "../ui/notice.tsx";
import { LinkForm } from "./link-form.tsx";
import { useEntry } from "./use-entry.ts";
import { WaysIn } from "./ways-in.tsx";

const PROVIDER_ERRORS = new Map([
  ["no_account", "That account is not one of the firm's users here. Ask an admin to add it."],
  ["other_account", "Another account signs in with that address. If yours is new, ask an admin to unlink the old one."],
  ["failed", "Signing in with your firm's account did not work. Try again, and tell an admin if it goes on."],
]);

/** `next` is the page that was asked for, when this is shown in its place. */
export function SignInPage({ next }: { next?: string }): ReactNode {
  const fragment = new URLSearchParams(useLocation().hash.slice(1));
  const token = fragment.get("token");
  const providerError = PROVIDER_ERRORS.get(fragment.get("error") ?? "");
  const options = useSignInOptions();
  const link = useQuery(
    {
      queryKey: ["link", token],
      queryFn: () => api.call(inspectSignInLink, { body: { token: token ?? "" } }),
      enabled: Boolean(token),
    },
    sessionCache,
  );
  const { mutate: enterDemo, ...demoEntry } = useEntry(signInToDemo, next);
  const walksIn = options.data?.demo && next && !token;
  useEffect(() => void (walksIn && enterDemo({ body: {} })), [walksIn, enterDemo]);
  if (options.isPending || link.isLoading || (walksIn && !demoEntry.isError)) return <Loading />;

  const holder = link.error ? undefined : link.data;
  return (
    <main className="sign-in">
      <title>Sign in · Atlas</title>
      <div className="panel stack">
        <Logo />
        <h1>Sign in</h1>
        {providerError && <Notice tone="bad">{providerError}</Notice>}
        <Failure error={demoEntry.error} />
        <Failure error={options.error} onRetry={options.refetch} />
        <Failure error={link.error} onRetry={isUnauthenticated(link.error) ? undefined : link.refetch} />
        {link.error && <AlreadyIn />}
        {token && holder ? (
          <LinkForm {...{ token, holder, next }} takesPassword={options.data?.password} onSpent={link.refetch} />
        ) : (
          <>
            {options.data?.demo && (
              <Button variant="primary" busy={demoEntry.isPending} onClick={() => enterDemo({ body: {} })}>
                Enter the demo
              </Button>
            )}
            {options.data && !options.data.demo && <WaysIn {...options.data} next={next} />}
          </>
        )}
      </div>
    </main>
  );
}

/** People keep their first link, and open it again as they would a bookmark. */
function AlreadyIn(): ReactNode {
  const me = useQuery(whoIsSignedIn, sessionCache).data;
  return me && <Button onClick={() => startAfresh("/")}>Go on as {me.user.name}</Button>;
}
