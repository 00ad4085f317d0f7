import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useLocation, useNavigate } from "react-router";
import { SignInPage } from "../pages/sign-in.tsx";
import { ProvideHost } from "../provide-host.tsx";
import { Loaded } from "../ui/notice.tsx";
import { api, sessionCache, whoIsSignedIn } from "./session.ts";

export function SignedIn({ children }: { children: ReactNode }): ReactNode {
  const session = useQuery(whoIsSignedIn, sessionCache);
  const { pathname, search } = useLocation();
  const goTo = useNavigate();
  const [me, page] = [session.data, pathname + search];
  if (!me) return <Loaded from={session}>{() => <SignInPage next={page} />}</Loaded>;
  const navigate = (path: string): void => void goTo(path, { replace: path === page });
  return <ProvideHost host={{ api, me, page, navigate, hrefOf: (path) => path }}>{children}</ProvideHost>;
}
