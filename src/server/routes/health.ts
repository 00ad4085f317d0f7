import sql from "sql-template-tag";
import { isLocalRequest } from "../../access/auth/loopback.ts";
import { getHealth, getMetrics, getReadiness } from "../../contracts/endpoints/health.ts";
import { AtlasError } from "../../contracts/errors.ts";
import { isShortOfRoom } from "../../store/embedded/room.ts";
import { diskFull } from "../../store/failures.ts";
import { bearerOf, isSameSecret } from "../authenticate.ts";
import { type Route, route } from "../route.ts";

export const healthRoutes: Route[] = [
  route(getHealth, () => ({ ok: true as const })),

  route(getReadiness, async (_, { db }) => {
    const { store } = db.driver;
    if ("directory" in store && isShortOfRoom(store.directory)) throw diskFull();
    await db.asGate((tx) => tx.rows(sql`select 1`));
    return { ok: true as const };
  }),

  route(getMetrics, async ({ request, remoteAddress }, { settings, metrics: { registry } }) => {
    const token = settings.ATLAS_METRICS_TOKEN;
    if (!(token ? isSameSecret(bearerOf(request), token) : isLocalRequest(request, remoteAddress))) {
      throw new AtlasError("unauthenticated", "Send ATLAS_METRICS_TOKEN as a bearer token.");
    }
    return new Response(await registry.metrics(), { headers: { "content-type": registry.contentType } });
  }),
].map((probe) => ({ ...probe, isProbe: true }));
