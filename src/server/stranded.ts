import { findStranded } from "../access/admin/stranded.ts";
import type { Route } from "./route.ts";

/** For a route that can take someone's access away. The log gets ids and no titles, and the caller gets no hint. */
export const loggingStranded = (route: Route): Route => ({
  ...route,
  async handler(call: { caller: { firmId: number } }, services) {
    const { db, log } = services;
    const firm = call.caller.firmId;
    const before = new Set((await findStranded(db, firm)).map(({ id }) => id));
    const reply = await route.handler(call as never, services);
    // The change is saved by now, so its reply must not fail.
    const after = await findStranded(db, firm).catch((err) => {
      log.warn({ err, firm }, "could not check for stranded records. Run `atlas team stranded`");
      return [];
    });
    for (const { id, remedy } of after.filter(({ id }) => !before.has(id)))
      log.warn({ firm, matter: id, remedy }, "a restricted matter has no active member, so nobody can see it");
    return reply;
  },
});
