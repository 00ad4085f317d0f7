import { complete } from "../../broker/completions/complete.ts";
import {
  completeMessage,
  deleteConversation,
  listConversations,
  reopenConversation,
  takeTurn,
} from "../../contracts/endpoints/dock.ts";
import { streamTurn } from "../progress-stream.ts";
import { type Route, route } from "../route.ts";

export const dockRoutes: Route[] = [
  route(
    takeTurn,
    ({ caller, body, request }, { broker, metrics, log }) => {
      const { signal } = request;
      const onObjections = (objections: string[]) => log.warn({ objections }, "set aside what the brain sent");
      const run = async (onProgress?: (markdown: string) => void) => {
        const reply = await broker.takeTurn(caller, body, { signal, onProgress, onObjections });
        metrics.turns.inc({ kind: reply.kind, planner: reply.planner });
        return reply;
      };
      return request.headers.get("accept")?.includes("text/event-stream") ? streamTurn(run, signal, log) : run();
    },
    { isTurn: true },
  ),

  route(
    completeMessage,
    async ({ caller, body }, { broker }) => ({
      completions: await broker.inSession(caller, (session) => complete(session, body.text)),
    }),
    { isProbe: true },
  ),

  route(listConversations, ({ caller, query }, { broker }) => broker.listConversations(caller, query.page)),

  route(reopenConversation, ({ caller, params, query }, { broker }) =>
    broker.reopenConversation(caller, params.id, query.before),
  ),

  route(deleteConversation, async ({ caller, params }, { broker }) => {
    await broker.deleteConversation(caller, params.id);
    return { deleted: true as const };
  }),
];
