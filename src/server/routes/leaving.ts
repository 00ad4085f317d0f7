import * as api from "../../contracts/endpoints/leaving.ts";
import { handOver, listWork } from "../../practice/leaving/handover.ts";
import { type Route, route } from "../route.ts";
import { loggingStranded } from "../stranded.ts";

export const leavingRoutes: Route[] = [
  route(api.listWork, ({ caller, params }, { db, now }) => listWork(db, caller, params.id, now())),
  loggingStranded(
    route(api.handOverWork, ({ caller, params, body }, { db, now }) => handOver(db, caller, params.id, body, now()), {
      maxBodyBytes: api.MAX_HANDED_OVER * 200,
    }),
  ),
];
