import { QueryClientProvider } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { createCache } from "./api/hooks.ts";
import { type Host, HostContext, identityOf, useHost } from "./host.ts";
import { useKeptFocus } from "./keep-focus.ts";
import { useNewDay } from "./use-new-day.ts";
import { usePresentRole } from "./use-present-role.ts";
import { forgetWhatOthersTyped } from "./writes/use-kept.ts";

/** When the user or their role, or what that permits, changes, all that was read and shown before is thrown away. */
export const ProvideHost = ({ host, children }: { host: Host; children: ReactNode }): ReactNode => (
  <HostContext value={host}>
    <OwnCache key={`${identityOf(host.me)}/${host.me.user.role}/${host.me.permissions}`}>{children}</OwnCache>
  </HostContext>
);

function OwnCache({ children }: { children: ReactNode }): ReactNode {
  const [cache] = useState(createCache);
  const { me, portal } = useHost();
  useNewDay(cache);
  usePresentRole(cache);
  useKeptFocus(portal ?? document);
  useEffect(() => forgetWhatOthersTyped(me), [me]);
  return <QueryClientProvider client={cache}>{children}</QueryClientProvider>;
}
