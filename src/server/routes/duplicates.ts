import * as api from "../../contracts/endpoints/duplicates.ts";
import { decide, listResemblances, mergeRecords } from "../../files/duplicates/duplicates.ts";
import { schemaFor } from "../../practice/schema.ts";
import { type Route, route } from "../route.ts";
import { loggingStranded } from "../stranded.ts";

export const duplicateRoutes: Route[] = [
  route(api.listResemblances, ({ caller }, { db }) => listResemblances(db, caller)),
  loggingStranded(
    route(api.decideResemblance, ({ caller, body }, { db }) => decide(db, caller, [body]).then(() => body)),
  ),
  route(api.previewMerge, ({ caller, body }, { db }) => mergeRecords(db, schemaFor, caller, body, { dryRun: true })),
  loggingStranded(route(api.mergeRecords, ({ caller, body }, { db }) => mergeRecords(db, schemaFor, caller, body))),
];
