import sql from "sql-template-tag";
import { getHealth, getReadiness } from "../../contracts/endpoints/health.ts";
import { type Route, route } from "../route.ts";

export const healthRoutes: Route[] = [
  route(getHealth, () => ({ ok: true as const })),
  route(getReadiness, async (_, { db }) => {
    await db.asGate((tx) => tx.rows(sql`select 1`));
    return { ok: true as const };
  }),
];
