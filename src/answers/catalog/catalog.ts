import type { Route } from "./route.ts";
import type { Tool } from "./tool.ts";

/** All that a brain may call and everywhere it may go. */
export interface Catalog {
  tools: Tool[];
  routes: Route[];
}

export const findTool = ({ tools }: Catalog, name: string): Tool | undefined =>
  tools.find((tool) => tool.name === name);
export const findRoute = ({ routes }: Catalog, key?: string): Route | undefined =>
  routes.find((route) => route.key === key);
