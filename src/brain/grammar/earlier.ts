import { matchRoute } from "../../answers/catalog/route.ts";
import type { Context } from "../../contracts/context.ts";
import { AtlasError } from "../../contracts/errors.ts";
import type { Filter, Query } from "../../contracts/query.ts";
import type { ToolIntent } from "../../contracts/tools.ts";
import { spokenSchema } from "../../language/spoken.ts";
import { fromSearch } from "../../schema/list-path.ts";
import { queryOf, viewQuery } from "../../schema/params.ts";
import { catalog, findRecord } from "./schema.ts";

/** The call behind the last answer. */
export const earlierIntent = ({ history }: Context): ToolIntent | undefined =>
  history.slice(-2).findLast(({ intent }) => intent)?.intent;

/** What the last answer was about, as a query that a follow-up can change. */
export function earlierQuery(context: Context): Query | undefined {
  const intent = earlierIntent(context);
  if (!intent) return undefined;
  if (intent.name === "set_view") return viewQuery(spokenSchema(), intent.params);
  return (
    queryOf(spokenSchema(), intent) ??
    aboutOne("matters", "matter_id", intent) ??
    aboutOne("clients", "client_id", intent)
  );
}

/** A call about one record, such as a catch-up, as the query for that record. */
function aboutOne(record: string, field: string, { params }: ToolIntent): Query | undefined {
  return params[field] ? { record, filters: [{ field, values: [String(params[field])] }] } : undefined;
}

/** The one record of this kind that a query is about. */
export function idIn(filters: Filter[] | undefined, field: string): string | undefined {
  const flat = filters?.flatMap((filter) => (filter.not ? [] : [filter, ...(filter.where ?? [])]));
  const values = flat?.find((filter) => filter.field === field && !filter.not)?.values;
  return values?.length === 1 ? values[0] : undefined;
}

/** The list on screen. Its filters are in its address, and nowhere else. */
export function listOnScreen({ current_context: { page = "" } }: Context): Query | undefined {
  const record = findRecord(matchRoute(catalog().routes, page)?.route.path.slice(1) ?? "");
  try {
    return record && fromSearch(spokenSchema(), record, new URLSearchParams(page.replace(/^[^?]*|#.*/g, "")));
  } catch (error) {
    if (error instanceof AtlasError) return undefined;
    throw error;
  }
}
