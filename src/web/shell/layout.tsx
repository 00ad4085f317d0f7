import { useMediaQuery } from "@base-ui/react/unstable-use-media-query";
import type { ReactNode } from "react";
import { Outlet, ScrollRestoration } from "react-router";
import { matchRoute, mayOpen } from "../../answers/catalog/route.ts";
import { READ_ONLY } from "../../contracts/permissions.ts";
import { Dock, Launcher } from "../dock/dock.tsx";
import { HostContext, useHost } from "../host.ts";
import { NotAllowed } from "../pages/problems.tsx";
import { useRoutes } from "../schema.ts";
import { useStored } from "../use-stored.ts";
import { SectionTabs, Sidebar } from "./sidebar.tsx";
import { useCoveringDock } from "./use-covering-dock.ts";

export function Layout(): ReactNode {
  const host = useHost();
  const route = matchRoute(useRoutes(), host.page)?.route;
  // Where there is room, the Dock stands beside the page until it is put away. Elsewhere it covers the page when called.
  const hasRoom = useMediaQuery("(width >= 1000px)", { noSsr: true });
  const [putAway, setPutAway] = useStored("localStorage", "dock-closed");
  const covering = useCoveringDock();
  const isOpen = hasRoom ? !putAway : covering.isOpen;
  const setOpen = (open: boolean): void => (hasRoom ? setPutAway(open ? "" : "true") : covering.setOpen(open));
  const navigate = covering.isOpen ? covering.leaveFor : host.navigate;

  return (
    <div className="app" data-dock={isOpen ? "open" : "closed"}>
      <div className="workspace" inert={isOpen && !hasRoom}>
        <a className="button skip" href="#main">
          Skip to the page
        </a>
        <Sidebar />
        <main id="main" tabIndex={-1}>
          {host.me.firm.read_only && <p className="read-only">{READ_ONLY}</p>}
          <SectionTabs />
          {!route || mayOpen(route, host.me.permissions) ? (
            <Outlet />
          ) : (
            <NotAllowed needs={route.required_permission} />
          )}
        </main>
      </div>
      <Launcher isOpen={isOpen} onOpen={() => setOpen(true)} />
      <HostContext value={{ ...host, navigate }}>
        <Dock isOpen={isOpen} setOpen={setOpen} />
      </HostContext>
      {/* Every page that is loaded afresh has the same key, and would open where the last one was scrolled to. */}
      <ScrollRestoration getKey={({ key, pathname, search }) => key + pathname + search} />
    </div>
  );
}
