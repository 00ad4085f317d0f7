import { syncRecords } from "../../contracts/endpoints/sync.ts";
import { type Route, route } from "../route.ts";

export const syncRoutes: Route[] = [
  route(
    syncRecords,
    async ({ caller, body }, { db }) => (await import("../../files/sync.ts")).sync(db, caller.firmId, body),
    { maxBodyBytes: 10 * 2 ** 20 },
  ),
];
