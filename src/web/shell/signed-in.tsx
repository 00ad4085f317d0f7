import { QueryClientProvider, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useLocation, useNavigate } from "react-router";
import { CSRF_HEADER, getMe, type Me } from "../../contracts/endpoints/auth.ts";
import { createApi } from "../api/client.ts";
import { createCache } from "../api/hooks.ts";
import { HostContext } from "../host.ts";
import { Loaded } from "../ui/notice.tsx";

const cache = createCache();
const api = createApi({
  origin: "",
  credentials: () => ({ [CSRF_HEADER]: cache.getQueryData<Me>(["me"])?.csrf_token ?? "" }),
});

export function SignedIn({ children }: { children: ReactNode }): ReactNode {
  const session = useQuery({ queryKey: ["me"], queryFn: () => api.call(getMe) }, cache);
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  return (
    <QueryClientProvider client={cache}>
      <Loaded from={session}>
        {(me) => (
          <HostContext value={{ api, me, page: pathname + search, navigate, hrefOf: String }}>{children}</HostContext>
        )}
      </Loaded>
    </QueryClientProvider>
  );
}
