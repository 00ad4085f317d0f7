import type { Catalog } from "../answers/catalog/catalog.ts";
import { queryTool, setView } from "../answers/catalog/query-tools.ts";
import { RECORDS } from "../schema/registry.ts";
import { proposeOperation } from "./diary/tool.ts";
import { catchUp, conflictCheck, getAgenda, globalSearch } from "./digests/tools.ts";
import { openRecord } from "./open-record.ts";
import { ROUTES } from "./routes.ts";

export const ATLAS: Catalog = {
  tools: [
    ...RECORDS.map(queryTool),
    globalSearch,
    catchUp,
    getAgenda,
    conflictCheck,
    openRecord,
    setView,
    proposeOperation,
  ],
  routes: ROUTES,
};
