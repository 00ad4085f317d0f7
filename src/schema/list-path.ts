import { AtlasError, parseOrReject } from "../contracts/errors.ts";
import { tooDeep } from "../contracts/input.ts";
import { MAX_NESTING } from "../contracts/limits.ts";
import type { Query } from "../contracts/query.ts";
import type { Params } from "../contracts/tools.ts";
import type { RecordType } from "./declaration.ts";
import { JUNCTIONS, toParams, toQuery } from "./params.ts";
import { paramsSchema } from "./params-schema.ts";
import type { Schema } from "./schema.ts";

/** A query's parameters as a query string: `status=open&not.court=…&opened_on.gte=2026-04-01&any.0.hearings=false`. */
export function toSearch(query: Query): URLSearchParams {
  const search = new URLSearchParams();
  const add = (key: string, value: unknown): void => {
    if (Array.isArray(value) && typeof value[0] !== "object") for (const item of value) add(key, item);
    // In lower case these two ask whether a field has a value. As words to find, they match in any case.
    else if (value === "true" || value === "false") search.append(key, value.toUpperCase());
    else if (typeof value !== "object" || value === null) search.append(key, String(value));
    else for (const [name, held] of Object.entries(value)) add(key ? `${key}.${name}` : name, held);
  };
  add("", toParams(query));
  return search;
}

/** The page that lists the records behind a query. */
export function listPath({ record, filters, groupBy, sort }: Query): string {
  const search = toSearch({ record, filters, sort: groupBy ? undefined : sort }).toString();
  return `/${record}${search && `?${search}`}`;
}

export const recordPath = (record: string, id: string): string => `/${record}/${encodeURIComponent(id)}`;

/** The reverse of `toSearch`. `page` is the list's own paging, and no part of the query. */
export function fromSearch(schema: Schema, record: RecordType, search: URLSearchParams): Query {
  const params: Params = Object.create(null);
  for (const key of new Set(search.keys())) {
    if (key === "page") continue;
    const path = key.split(".");
    if (path.length > MAX_NESTING) throw tooDeep();
    const last = path.pop() ?? "";
    let holder = params;
    for (const name of path) {
      holder[name] ??= Object.create(null);
      if (typeof holder[name] !== "object" || Array.isArray(holder[name])) throw givenTwice(name);
      holder = holder[name] as Params;
    }
    if (last in holder) throw givenTwice(last);
    holder[last] = readValue(last, search.getAll(key));
  }
  return toQuery(schema, record, parseOrReject(paramsSchema(schema, record), withLists(params)) as Params);
}

/** An address numbers the sets of conditions that parameters hold in a list. */
function withLists(value: unknown, name = ""): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  const entries = Object.entries(value).map(([key, held]) => [key, withLists(held, key)] as const);
  const isList = [...JUNCTIONS, "compare"].includes(name) && entries.every(([key]) => /^\d+$/.test(key));
  return isList ? entries.map(([, held]) => held) : Object.fromEntries(entries);
}

const givenTwice = (name: string): AtlasError => new AtlasError("invalid", `${name} is given in two ways.`);

function readValue(name: string, values: string[]): unknown {
  const [value = ""] = values;
  if (values.length > 1 || name === "show") return values;
  if (name === "limit") return Number(value);
  return value === "true" || value === "false" ? value === "true" : value;
}
