import type { Route } from "../route.ts";

export const dockRoutes: Route[] = [];
