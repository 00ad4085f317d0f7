import type { RouteObject } from "react-router";

export const writesRoutes: RouteObject[] = [];
