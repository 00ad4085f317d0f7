import { openMcpStream, sendMcpMessage } from "../../contracts/endpoints/mcp.ts";
import { AtlasError, type ErrorBody } from "../../contracts/errors.ts";
import { publicUrl } from "../../settings.ts";
import { type Route, route } from "../route.ts";

const NO_STREAM: ErrorBody = {
  error: { code: "invalid", message: "This is Atlas's MCP endpoint. It takes only POST." },
};

export const mcpRoutes: Route[] = [
  route(
    sendMcpMessage,
    async ({ caller, body, request }, { broker, settings, log }) => {
      const own = publicUrl(settings);
      // The protocol requires this of every server, against DNS rebinding.
      if (![own, ...settings.ATLAS_ALLOWED_ORIGINS].includes(request.headers.get("origin") ?? own))
        throw new AtlasError("forbidden", "That origin is not in ATLAS_ALLOWED_ORIGINS.");
      const { answerOverHttp } = await import("../mcp/http.ts");
      return answerOverHttp({ broker, user: caller, log, origin: () => own }, request, body);
    },
    { isTurn: true, cleansText: true },
  ),

  route(openMcpStream, () => Response.json(NO_STREAM, { status: openMcpStream.status, headers: { allow: "POST" } })),
];
