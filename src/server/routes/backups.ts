import { listBackups } from "../../contracts/endpoints/backups.ts";
import { AtlasError } from "../../contracts/errors.ts";
import { type Route, route } from "../route.ts";

export const backupRoutes: Route[] = [
  route(listBackups, async ({ caller }, { broker, backups, db }) => {
    const { authority } = await broker.describe(caller);
    if (!authority.permissions.includes("firm:admin")) throw new AtlasError("forbidden", "Only an admin sees backups.");
    const store = "url" in db.driver.store ? ("postgresql" as const) : ("embedded" as const);
    return backups?.describe() ?? { store, kept: 0, backups: [], failure: null, on_same_disk: null };
  }),
];
