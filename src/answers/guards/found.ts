import { z } from "zod";
import { type ToolIntent, type ToolResult, toolIntent } from "../../contracts/tools.ts";
import { findRecord } from "../../schema/schema.ts";
import { type Catalog, findTool, schemaIn } from "../catalog/catalog.ts";
import { referencesIn } from "../catalog/tool.ts";

const Rows = z.array(z.record(z.string(), z.unknown()));
const Listing = z.object({
  count: z.number().optional(),
  rows: Rows,
  query: z.object({ record: z.string() }).optional(),
});

/**
 * The ids of one kind that a result gives the next call, to be taken all together or not at all. There are none when
 * some rows went unseen, or when a search found several such records: those are candidates, and only the user picks.
 */
export function idsFound({ outcome, result }: ToolResult, entityType: string, catalog: Catalog): string[] {
  const { data: listing } = Listing.safeParse(result);
  if (outcome !== "executed" || !listing || (listing.count ?? 0) > listing.rows.length) return [];

  const keys = catalog.tools.flatMap(({ references = {} }) =>
    Object.keys(references).filter((key) => references[key] === entityType),
  );
  const own = listing.rows.filter(
    (row) =>
      (row.entity_type ?? findRecord(schemaIn(catalog), String(row.record ?? listing.query?.record))?.entity) ===
      entityType,
  );
  const held = own.length ? own.map(({ id }) => id) : listing.rows.flatMap((row) => keys.map((key) => row[key]));
  const ids = [...new Set(held)].filter((id) => typeof id === "string");
  const areCandidates = own.length > 1 && !listing.query;
  return areCandidates ? [] : ids;
}

/** The earlier results whose ids a call takes, and those that they took theirs from. */
export function stepsBehind({ name, params }: ToolIntent, results: ToolResult[], catalog: Catalog): ToolResult[] {
  const tool = results.length ? findTool(catalog, name) : undefined;
  const references = tool ? referencesIn(tool, params) : [];
  return results.flatMap((result, index) =>
    references.some(({ entity_type, text }) => idsFound(result, entity_type, catalog).includes(text))
      ? [result, ...stepsBehind(toolIntent(result.tool, result.params), results.slice(0, index), catalog)]
      : [],
  );
}
