import type { Route } from "../route.ts";

export const downloadRoutes: Route[] = [];
