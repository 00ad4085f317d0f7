import { RECORDS } from "../records/registry.ts";
import type { Catalog } from "./catalog.ts";
import { ROUTES } from "./routes.ts";
import { catchUp, conflictCheck, getAgenda, globalSearch } from "./tools/digests.ts";
import { openRecord } from "./tools/open-record.ts";
import { proposeOperation } from "./tools/propose-operation.ts";
import { queryTool, setView } from "./tools/query.ts";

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
