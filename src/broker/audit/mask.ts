import type { Tool } from "../../answers/catalog/tool.ts";
import type { Named } from "../../contracts/read.ts";
import type { Params } from "../../contracts/tools.ts";
import { findField, type Schema } from "../../schema/schema.ts";

const MASK = "…";

/** Parameters whose schema allows only Atlas's own words, or a date. */
const CLOSED = new Set([
  "record",
  "operation",
  "action",
  "measure",
  "group_by",
  "period",
  "having",
  "sort",
  "show",
  "from",
  "to",
  "unit",
  "role",
]);
const BOUNDS = new Set(["gte", "gt", "lte", "lt"]);

export interface Visible {
  schema: Schema;
  names: Named[];
  categories: Record<string, string[]>;
}

/**
 * A valid call, without any word that someone chose. Such a word may speak of a matter that the reader may not see,
 * even where it matched nothing. All of them go, for every reader, so that a mask does not show that there is one.
 */
export function maskParams(tool: Tool, params: Params, { schema, names, categories }: Visible): Params {
  function isSafe(key: string, value: string): boolean {
    const entity = tool.references?.[key];
    if (entity) return names.some(({ entity_type, id }) => entity_type === entity && id === value);
    const fields = schema.records.flatMap((record) => findField(record, key) ?? []);
    const types = fields.map(({ type }) => type);
    if (types.includes("category")) return categories[key]?.includes(value) ?? false;
    if (CLOSED.has(key) || fields.some((field) => field.type === "option" && Object.hasOwn(field.options, value)))
      return true;
    return types.length > 0 && !types.includes("text") && !types.includes("ref") && /^[\d:.-]+$/.test(value);
  }
  function visit(key: string, value: unknown): unknown {
    if (typeof value === "string") return isSafe(key, value) ? value : MASK;
    if (Array.isArray(value)) return value.map((item) => visit(key, item));
    if (typeof value !== "object" || value === null) return value;
    // One of several calls is named by its tool.
    if (key === "calls") return { ...value, params: visit("", (value as Params).params) };
    return Object.fromEntries(
      Object.entries(value).map(([inner, held]) => [inner, visit(BOUNDS.has(inner) ? key : inner, held)]),
    );
  }
  return visit("", params) as Params;
}
