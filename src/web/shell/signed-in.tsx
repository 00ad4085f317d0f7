import { type RefetchOptions, useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { useLocation, useNavigate } from "react-router";
import { ProvideHost } from "../provide-host.tsx";
import { SignInPage } from "../sign-in/page.tsx";
import { Loaded } from "../ui/notice.tsx";
import { api, sessionCache, whoIsSignedIn } from "./session.ts";

const refreshMe = (options?: RefetchOptions): Promise<void> =>
  sessionCache.refetchQueries({ queryKey: whoIsSignedIn.queryKey }, options);

export function SignedIn({ children }: { children: ReactNode }): ReactNode {
  const session = useQuery(whoIsSignedIn, sessionCache);
  const { pathname, search } = useLocation();
  const goTo = useNavigate();
  const [me, page] = [session.data, pathname + search];
  // Another admin may have changed the firm's fields since the last page.
  useEffect(() => {
    if (page) void refreshMe({ cancelRefetch: false });
  }, [page]);
  if (!me) return <Loaded from={session}>{() => <SignInPage next={page} />}</Loaded>;
  const navigate = (path: string): void => void goTo(path, { replace: path === page });
  return <ProvideHost host={{ api, me, refreshMe, page, navigate, hrefOf: (path) => path }}>{children}</ProvideHost>;
}
