import type { Route } from "../route.ts";

export const openApiRoutes: Route[] = [];
