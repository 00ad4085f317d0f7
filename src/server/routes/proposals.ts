import type { Route } from "../route.ts";

export const proposalRoutes: Route[] = [];
