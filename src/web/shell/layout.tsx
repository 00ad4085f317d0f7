import { useMediaQuery } from "@base-ui/react/unstable-use-media-query";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Outlet, ScrollRestoration, useLocation } from "react-router";
import { matchRoute, mayOpen } from "../../answers/catalog/route.ts";
import { Dock, Launcher } from "../dock/dock.tsx";
import { HostContext, useHost } from "../host.ts";
import { NotAllowed } from "../pages/problems.tsx";
import { useRoutes } from "../schema.ts";
import { useStored } from "../use-stored.ts";
import { SectionTabs, Sidebar } from "./sidebar.tsx";

export function Layout(): ReactNode {
  const host = useHost();
  const route = matchRoute(useRoutes(), host.page)?.route;
  // Where there is room, the Dock stands beside the page until it is put away. Elsewhere it covers the page when called.
  const hasRoom = useMediaQuery("(width >= 1000px)", { noSsr: true });
  const [putAway, setPutAway] = useStored("localStorage", "dock-closed");
  const [isCalled, setCalled] = useState(false);
  const isOpen = hasRoom ? !putAway : isCalled;
  const setOpen = (open: boolean): void => (hasRoom ? setPutAway(open ? "" : "true") : setCalled(open));
  const navigate = (path: string): void => {
    setCalled(false);
    host.navigate(path);
  };

  return (
    <div className="app" data-dock={isOpen ? "open" : "closed"}>
      <div className="workspace" inert={isOpen && !hasRoom}>
        <a className="button skip" href="#main">
          Skip to the page
        </a>
        <Sidebar />
        <Main>
          <SectionTabs />
          {!route || mayOpen(route, host.me.permissions) ? <Outlet /> : <NotAllowed />}
        </Main>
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

/** A link that leaves with its page would otherwise drop the keyboard's focus at the top of the document. */
function Main({ children }: { children: ReactNode }): ReactNode {
  const ref = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  const shown = useRef(pathname);
  useEffect(() => {
    if (shown.current !== pathname && document.activeElement === document.body)
      ref.current?.focus({ preventScroll: true });
    shown.current = pathname;
  }, [pathname]);
  return (
    <main id="main" ref={ref} tabIndex={-1}>
      {children}
    </main>
  );
}
