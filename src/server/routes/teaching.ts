import type { Session } from "../../broker/session.ts";
import { listTeachings, removeTeaching, saveTeaching } from "../../broker/teaching/admin.ts";
import { TEACH } from "../../broker/teaching/audit.ts";
import { listSentQuestions, sendQuestion, withdrawQuestion } from "../../broker/teaching/sent.ts";
import * as api from "../../contracts/endpoints/teaching.ts";
import { AtlasError } from "../../contracts/errors.ts";
import { appendAudit } from "../../store/audit-log.ts";
import type { Identity } from "../../store/database.ts";
import { type Route, route } from "../route.ts";
import type { Services } from "../services.ts";

async function asAdmin<Result extends object>(
  caller: Identity,
  { broker }: Services,
  work: (session: Session) => Promise<Result>,
): Promise<Result> {
  const result = await broker.inSession(caller, async (session) => {
    if (session.authority.permissions.includes("firm:admin")) return work(session);
    await appendAudit(session.tx, caller, [{ action: TEACH, outcome: "denied" }]);
    return undefined;
  });
  if (!result) throw new AtlasError("forbidden", "Only an admin teaches Atlas.");
  return result;
}

export const teachingRoutes: Route[] = [
  route(api.sendQuestion, async ({ caller, params }, { broker }) => {
    await broker.inSession(caller, (session) => sendQuestion(session, params.id));
    return { sent: true };
  }),
  route(api.withdrawQuestion, async ({ caller, params }, { broker }) => {
    await broker.inSession(caller, (session) => withdrawQuestion(session, params.id));
    return { sent: false };
  }),
  route(api.listSentQuestions, ({ caller }, services) => asAdmin(caller, services, listSentQuestions)),

  route(api.listTeachings, async ({ caller }, services) => ({
    teachings: await asAdmin(caller, services, listTeachings),
  })),
  route(api.addTeaching, ({ caller, body }, services) =>
    asAdmin(caller, services, (session) => saveTeaching(session, body)),
  ),
  route(api.changeTeaching, ({ caller, params, body }, services) =>
    asAdmin(caller, services, (session) => saveTeaching(session, body, params.id)),
  ),
  route(api.removeTeaching, ({ caller, params }, services) =>
    asAdmin(caller, services, async (session) => {
      await removeTeaching(session, params.id);
      return { removed: true as const };
    }),
  ),
];
