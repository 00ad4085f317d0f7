import type { Catalog } from "../answers/catalog/catalog.ts";
import { queryTools, viewTool } from "../answers/catalog/query-tools.ts";
import { severalTool } from "../answers/catalog/several.ts";
import { oncePer, type Schema } from "../schema/schema.ts";
import { changesTool } from "./changes/tool.ts";
import { proposeOperation } from "./diary/tool.ts";
import { digestTools } from "./digests/tools.ts";
import { openRecord } from "./open-record.ts";
import { routesFor } from "./routes.ts";

/** All that Atlas can do for a firm with this schema, and everywhere that it can go. */
export const catalogFor = oncePer((schema: Schema): Catalog => {
  const reads = [...queryTools(schema), ...digestTools(schema)];
  return {
    schema,
    tools: [
      ...reads,
      severalTool(reads, "matters:read"),
      openRecord(schema),
      viewTool(schema),
      proposeOperation,
      changesTool(schema),
    ],
    routes: routesFor(schema),
  };
});
