import { closeMcpSession, openMcpStream, sendMcpMessage } from "../../contracts/endpoints/mcp.ts";
import type { ErrorBody } from "../../contracts/errors.ts";
import { publicUrl } from "../../settings.ts";
import { rejection } from "../mcp/rejection.ts";
import { type Route, route } from "../route.ts";
import type { Services } from "../services.ts";

const ONLY_POST: ErrorBody = {
  error: { code: "invalid", message: "This is Atlas's MCP endpoint. It takes only POST." },
};

/** The protocol requires this of every request, against DNS rebinding. */
function turnsAway({ headers }: Request, { settings }: Services): Response | undefined {
  const own = publicUrl(settings);
  if ([own, ...settings.ATLAS_ALLOWED_ORIGINS].includes(headers.get("origin") ?? own)) return undefined;
  return Response.json(rejection("That origin is not in ATLAS_ALLOWED_ORIGINS."), { status: 403 });
}

export const mcpRoutes: Route[] = [
  route(
    sendMcpMessage,
    async ({ caller, request }, { broker, settings, log }) => {
      const { answerOverHttp } = await import("../mcp/http.ts");
      return answerOverHttp({ broker, user: caller, log, origin: () => publicUrl(settings) }, request);
    },
    { isTurn: true, readsBody: true, turnsAway },
  ),

  ...[openMcpStream, closeMcpSession].map((endpoint) =>
    route(endpoint, () => Response.json(ONLY_POST, { status: endpoint.status, headers: { allow: "POST" } }), {
      turnsAway,
    }),
  ),
];
