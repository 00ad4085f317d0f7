import type { Schema } from "../../schema/schema.ts";
import type { Route } from "./route.ts";
import type { Tool } from "./tool.ts";

/** All that a brain may call and everywhere it may go. */
export interface Catalog {
  tools: Tool[];
  routes: Route[];
  /** What its query tools derive from, if it has any. */
  schema?: Schema;
}

const NO_RECORDS: Schema = { records: [] };
export const schemaIn = ({ schema = NO_RECORDS }: Catalog): Schema => schema;

export const findTool = ({ tools }: Catalog, name: string): Tool | undefined =>
  tools.find((tool) => tool.name === name);
export const findRoute = ({ routes }: Catalog, key?: string): Route | undefined =>
  routes.find((route) => route.key === key);
