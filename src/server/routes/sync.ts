import { syncRecords } from "../../contracts/endpoints/sync.ts";
import { type Route, route } from "../route.ts";
import { loggingStranded } from "../stranded.ts";

export const syncRoutes: Route[] = [
  loggingStranded(
    route(
      syncRecords,
      async ({ caller, body }, { db }) => {
        const { sync } = await import("../../files/sync.ts");
        const { LAW_FILES } = await import("../../practice/files/rules.ts");
        return sync(db, LAW_FILES, caller.firmId, body);
      },
      { maxBodyBytes: 10 * 2 ** 20, cleansText: true },
    ),
  ),
];
