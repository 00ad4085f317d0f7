import { assertPower } from "../../access/auth/credentials.ts";
import { listChanges, syncRecords } from "../../contracts/endpoints/sync.ts";
import { BEGINNING, readChanges } from "../../store/change-feed.ts";
import { type Route, route } from "../route.ts";
import { loggingStranded } from "../stranded.ts";

export const syncRoutes: Route[] = [
  loggingStranded(
    route(
      syncRecords,
      async ({ caller, body }, { db }) => {
        if (body.overwrite) assertPower(caller, "lead");
        const { sync } = await import("../../files/sync.ts");
        const { LAW_FILES } = await import("../../practice/files/rules.ts");
        const result = await sync(db, LAW_FILES, caller.firmId, body);
        // A kept value is one that Atlas holds, and an older token could never read any.
        return caller.powers.includes("lead") ? result : { ...result, kept: undefined };
      },
      { maxBodyBytes: 10 * 2 ** 20, heavy: "if large", cleansText: true },
    ),
  ),
  route(
    listChanges,
    ({ caller, query }, { db }) => {
      assertPower(caller, "changes");
      return db.asLoader(caller.firmId, (tx) => readChanges(tx, query.after || BEGINNING, query.limit));
    },
    { isProbe: true },
  ),
];
