import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { JSONRPCMessageSchema } from "@modelcontextprotocol/sdk/types.js";
import { NOT_JSON, NOT_ONE_MESSAGE, rejection } from "./rejection.ts";
import { createMcpServer, type McpOptions } from "./server.ts";

/** Answers one message. No session is kept, so any of a firm's servers can take the next, and revoking holds at once. */
export async function answerOverHttp(options: McpOptions, request: Request): Promise<Response> {
  const message = parseJson(await request.arrayBuffer());
  if (message === undefined) return Response.json(NOT_JSON, { status: 400 });
  // A batch would count as one turn, and the protocol has dropped them.
  if (!JSONRPCMessageSchema.safeParse(message).success) return Response.json(NOT_ONE_MESSAGE, { status: 400 });

  const server = createMcpServer(options);
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  const left = new Promise<never>((_, reject) => request.signal.addEventListener("abort", reject));
  await server.connect(transport);
  try {
    const response = await Promise.race([transport.handleRequest(request, { parsedBody: message }), left]);
    if (response.ok) return response;
    const { error } = await response.json();
    return Response.json(rejection(error.message, error.code), { status: response.status });
  } finally {
    await server.close();
  }
}

function parseJson(bytes: ArrayBuffer): unknown {
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    return undefined;
  }
}
