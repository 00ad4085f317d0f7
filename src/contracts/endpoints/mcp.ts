import { z } from "zod";
import { endpoint } from "../endpoint.ts";
import { McpFailure, McpSuccess } from "../mcp.ts";

const rejected = (description: string) => ({ description, as: [McpFailure] });
const OTHER_ORIGIN = rejected("The origin is not allowed");

export const sendMcpMessage = endpoint({
  method: "POST",
  path: "/mcp",
  summary: "The Model Context Protocol, over Streamable HTTP. Send `Accept: application/json, text/event-stream`",
  caller: "user",
  body: z.looseObject({ jsonrpc: z.literal("2.0") }),
  response: "application/json",
  replies: {
    200: { description: "The reply to a request", as: [z.union([McpSuccess, McpFailure])] },
    202: { description: "A notification was taken", as: [] },
    400: rejected("It is not one JSON-RPC message, or its `MCP-Protocol-Version` is unknown"),
    403: OTHER_ORIGIN,
    406: rejected("`Accept` lacks one of the two types"),
    415: rejected("`Content-Type` is not JSON"),
  },
});

const notOffered = {
  path: sendMcpMessage.path,
  caller: "anyone",
  status: 405,
  response: "application/json",
  replies: { 403: OTHER_ORIGIN },
} as const;

export const openMcpStream = endpoint({
  method: "GET",
  summary: "Tells an MCP client that Atlas sends nothing unasked, and so has no stream to open",
  ...notOffered,
});

export const closeMcpSession = endpoint({
  method: "DELETE",
  summary: "Tells an MCP client that Atlas keeps no session, and so has none to end",
  ...notOffered,
});
