// `atlas-dock/experimental`: the parser, the guard and the wording, for any schema. A later release may change these.
import type { Catalog } from "../answers/catalog/catalog.ts";
import { queryTools } from "../answers/catalog/query-tools.ts";
import { questionsOnly } from "../answers/catalog/record-requests.ts";
import type { Guard } from "../answers/guards/guard.ts";
import { checkValues } from "../answers/guards/values.ts";
import { meaningGuard } from "../brain/parser/guard/meaning.ts";
import { parserFor } from "../brain/parser/parser.ts";
import type { Planner } from "../brain/planner.ts";
import type { Query } from "../contracts/query.ts";
import type { ToolIntent } from "../contracts/tools.ts";
import weights from "../practice/weights.json" with { type: "json" };
import { QUERY_TOOL, toQuery } from "../schema/params.ts";
import { recordNamed } from "../schema/schema.ts";
import { type Records, schemaOf } from "./records.ts";

export type { Records };

/** @experimental */
export interface Reader {
  /** A query tool for each record type, which words the `Read` that it is handed. */
  catalog: Catalog;
  /** The planner that needs no model. */
  parser: Planner;
  /** They turn back a plan that drops, inverts or adds a condition. */
  guards: Guard[];
  /** What a call of one of those tools asks for. */
  queryOf(intent: ToolIntent): Query;
}

/** @experimental */
export function readerFor(records: Records): Reader {
  const schema = schemaOf(records);
  const catalog = { schema, tools: queryTools(schema), routes: [] };
  const requests = questionsOnly(catalog);
  return {
    catalog,
    parser: parserFor(catalog, requests, weights),
    guards: [checkValues, meaningGuard(() => requests, weights)],
    queryOf: ({ name, params }) => toQuery(schema, recordNamed(schema, name.replace(QUERY_TOOL, "")), params),
  };
}
