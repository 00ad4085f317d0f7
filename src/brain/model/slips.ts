import { type Catalog, findTool } from "../../answers/catalog/catalog.ts";
import type { Tool } from "../../answers/catalog/tool.ts";
import { isObject, mapStrings } from "../../answers/guards/json.ts";
import { constantsOf } from "../../answers/guards/schema.ts";
import type { Params } from "../../contracts/tools.ts";
import { QUERY_TOOL } from "../../schema/params.ts";

// Other ways to write the same call, which models bring from other APIs.

const BOUNDS: Record<string, string> = {
  ">": "gt",
  ">=": "gte",
  "<": "lt",
  "<=": "lte",
  min: "gte",
  max: "lte",
  from: "gte",
  to: "lte",
};
const WRAPPERS = ["filters", "filter", "where"];

const snakeCase = (text: string): string =>
  text
    .trim()
    .replace(/(?<=[a-z])(?=[A-Z])|[\s-]+/g, "_")
    .toLowerCase();

/** "matters" and "functions.queryMatters" are `query_matters`. */
export function toolCalled(name: string, catalog: Catalog): Tool | undefined {
  const plain = snakeCase(name.replace(/^\w+\./, ""));
  return findTool(catalog, name) ?? findTool(catalog, plain) ?? findTool(catalog, QUERY_TOOL + plain);
}

function withBounds(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withBounds);
  if (!isObject(value)) return value;
  const entries = Object.entries(value).map(([name, held]) => {
    const bound = Object.hasOwn(BOUNDS, name) ? BOUNDS[name] : name.replace(/^\$/, "");
    return [bound, withBounds(held)];
  });
  return new Set(entries.map(([name]) => name)).size === entries.length ? Object.fromEntries(entries) : value;
}

function unwrapped(params: Params): Params {
  const name = WRAPPERS.find((one) => isObject(params[one]));
  if (!name) return params;
  const { [name]: inner, ...rest } = params;
  // A field that is given twice leaves a doubt.
  return Object.keys(inner as Params).some((key) => key in rest) ? params : { ...rest, ...(inner as Params) };
}

function inShape({ sort, show, group_by: by, ...rest }: Params): Params {
  const order = isObject(sort) ? `${sort.field} ${sort.direction ?? sort.order ?? "asc"}` : sort;
  const shapes = {
    sort: typeof order === "string" ? order.replace(/^(\w+) desc\w*$/i, "-$1").replace(/ asc\w*$/i, "") : order,
    show: typeof show === "string" ? show.split(/,\s*/) : show,
    group_by: Array.isArray(by) && by.length === 1 ? by[0] : by,
  };
  return { ...rest, ...Object.fromEntries(Object.entries(shapes).filter(([, value]) => value !== undefined)) };
}

/** "On hold" is `on_hold`. It is tried one parameter at a time, so that a name which spells an option is left alone. */
function withConstants(params: Params, tool: Tool): Params {
  const faulty = tool.parameters.safeParse(params).error?.issues.map(({ path }) => path[0]) ?? [];
  const respelt = (text: string, key: string): string =>
    !tool.references?.[key] && constantsOf(tool).has(snakeCase(text)) ? snakeCase(text) : text;
  return Object.fromEntries(
    Object.entries(params).map(([name, value]) => [
      name,
      faulty.includes(name) ? mapStrings(value, respelt, name) : value,
    ]),
  );
}

/** A call that does not fit its tool, put so that it does. If that fails, it stays as the model wrote it. */
export function withoutSlips(tool: Tool, given: Params): Params {
  const fits = (params: Params): boolean => tool.parameters.safeParse(params).success;
  if (fits(given)) return given;
  const isQuery = tool.name.startsWith(QUERY_TOOL);
  const mended = withConstants(isQuery ? inShape(withBounds(unwrapped(given)) as Params) : given, tool);
  return fits(mended) ? mended : given;
}
