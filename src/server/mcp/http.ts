import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { AtlasError } from "../../contracts/errors.ts";
import { createMcpServer, type McpOptions } from "./server.ts";

/** Answers one message. No session is kept, so any of a firm's servers can take the next, and revoking holds at once. */
export async function answerOverHttp(options: McpOptions, request: Request, message: unknown): Promise<Response> {
  const server = createMcpServer(options);
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  const left = new Promise<never>((_, reject) => request.signal.addEventListener("abort", reject));
  await server.connect(transport);
  try {
    const response = await Promise.race([transport.handleRequest(request, { parsedBody: message }), left]);
    if (response.ok) return response;
    throw new AtlasError("invalid", (await response.json()).error.message);
  } finally {
    await server.close();
  }
}
