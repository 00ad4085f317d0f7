import { z } from "zod";
import { Group } from "../../contracts/read.ts";
import { type ToolIntent, type ToolResult, toolIntent } from "../../contracts/tools.ts";
import { findRecord } from "../../schema/schema.ts";
import { type Catalog, findTool, schemaIn } from "../catalog/catalog.ts";
import { referencesIn } from "../catalog/tool.ts";

const Rows = z.array(z.record(z.string(), z.unknown()));
const Listing = z.object({
  count: z.number().optional(),
  rows: Rows,
  query: z.object({ record: z.string(), groupBy: z.string().optional(), limit: z.number().optional() }).optional(),
  groups: z.array(Group).optional(),
  group_count: z.number().optional(),
});

/**
 * The ids of one kind that a result gives the next call, to be taken all together or not at all. There are none when
 * some rows went unseen, or when a search found several such records: those are candidates, and only the user picks.
 * Groups give their keys, where each is a client, a colleague or the like.
 */
export function idsFound({ outcome, result }: ToolResult, entityType: string, catalog: Catalog): string[] {
  const { data: listing } = Listing.safeParse(result);
  if (outcome !== "executed" || !listing) return [];

  const keys = catalog.tools.flatMap(({ references = {} }) =>
    Object.keys(references).filter((key) => references[key] === entityType),
  );
  const { query, groups, group_count = 0, count = 0 } = listing;
  if (groups && query?.groupBy) {
    const areAllSeen = group_count <= groups.length || query.limit === groups.length;
    return areAllSeen && keys.includes(query.groupBy) ? groups.flatMap(({ key }) => key ?? []) : [];
  }
  if (count > listing.rows.length) return [];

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

/** Whether a value is an id that a step found, or that one of its names came to. */
export function wasFoundIn(results: ToolResult[], value: unknown, catalog: Catalog): boolean {
  const entities = new Set(catalog.tools.flatMap(({ references = {} }) => Object.values(references)));
  return results.some((result) => {
    const tool = findTool(catalog, result.tool);
    const named = tool ? referencesIn(tool, result.params).map(({ text }) => text) : [];
    return [...named, ...[...entities].flatMap((entity) => idsFound(result, entity, catalog))].includes(String(value));
  });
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
