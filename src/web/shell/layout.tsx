import type { ReactNode } from "react";
import { Outlet } from "react-router";
import { matchRoute, mayOpen } from "../../catalog/route.ts";
import { ROUTES } from "../../catalog/routes.ts";
import { useHost } from "../host.ts";
import { NotAllowed } from "../pages/not-found.tsx";

export function Layout(): ReactNode {
  const { me, page } = useHost();
  const route = matchRoute(ROUTES, page)?.route;
  return <main>{!route || mayOpen(route, me.permissions) ? <Outlet /> : <NotAllowed />}</main>;
}
