import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { getMe } from "../../contracts/endpoints/auth.ts";
import type { Api } from "../api/client.ts";
import { createCache } from "../api/hooks.ts";
import { Dock, Launcher } from "../dock/dock.tsx";
import type { Host } from "../host.ts";
import { ProvideHost } from "../provide-host.tsx";
import { IconButton } from "../ui/button.tsx";
import { Loaded } from "../ui/notice.tsx";

interface EmbeddedDockProps {
  api: Api;
  /** Changes with the token, which may now be someone else's. */
  serial: number;
  surroundings: Omit<Host, "api" | "me" | "refreshMe">;
  isOpen: boolean;
  setOpen(open: boolean): void;
}

export function EmbeddedDock({ api, serial, surroundings, isOpen, setOpen }: EmbeddedDockProps): ReactNode {
  const { name = "Atlas" } = surroundings;
  const [cache] = useState(createCache);
  const caller = useQuery(
    { queryKey: [serial], queryFn: () => api.call(getMe), placeholderData: keepPreviousData },
    cache,
  );
  return (
    <>
      {!caller.isPending && <Launcher name={name} isOpen={isOpen} onOpen={() => setOpen(true)} />}
      {caller.data ? (
        <ProvideHost host={{ ...surroundings, api, me: caller.data, refreshMe: () => caller.refetch() }}>
          <Dock isOpen={isOpen} setOpen={setOpen} />
        </ProvideHost>
      ) : (
        <aside className="dock" aria-label={name} hidden={!isOpen}>
          <header className="dock-header">
            <h2>Ask {name}</h2>
            <IconButton icon={X} label="Close the Dock" onClick={() => setOpen(false)} />
          </header>
          <div className="turn">
            <Loaded from={caller}>{() => null}</Loaded>
          </div>
        </aside>
      )}
    </>
  );
}
