import { mark, unmark } from "../../broker/audit/feedback.ts";
import { readAuditPage } from "../../broker/audit/read.ts";
import { listAudit, markTurn, unmarkTurn } from "../../contracts/endpoints/audit.ts";
import { AtlasError } from "../../contracts/errors.ts";
import { appendAudit } from "../../store/audit-log.ts";
import { type Route, route } from "../route.ts";

export const auditRoutes: Route[] = [
  route(listAudit, async ({ caller, query }, { broker }) => {
    const page = await broker.inSession(caller, async (session) => {
      const { tx, authority } = session;
      if (authority.permissions.includes("firm:admin")) return readAuditPage(session, query);
      await appendAudit(tx, caller, [{ action: "audit", outcome: "denied" }]);
      return undefined;
    });
    if (!page) throw new AtlasError("forbidden", "Only an admin may read the audit log.");
    return page;
  }),
  route(markTurn, async ({ caller, params, body }, { db }) => {
    await db.asUser(caller, (tx) => mark(tx, params.id, body.comment));
    return { marked: true };
  }),
  route(unmarkTurn, async ({ caller, params }, { db }) => {
    await db.asUser(caller, (tx) => unmark(tx, params.id));
    return { marked: false };
  }),
];
