import { z } from "zod";
import { endpoint } from "../endpoint.ts";

export const sendMcpMessage = endpoint({
  method: "POST",
  path: "/mcp",
  summary: "The Model Context Protocol, over Streamable HTTP. Send `Accept: application/json, text/event-stream`",
  caller: "user",
  body: z.looseObject({ jsonrpc: z.literal("2.0") }, "Send one JSON-RPC message, and no batch"),
  response: "application/json",
});

export const openMcpStream = endpoint({
  method: "GET",
  path: sendMcpMessage.path,
  summary: "Tells an MCP client that Atlas sends nothing unasked, and so has no stream to open",
  caller: "anyone",
  status: 405,
  response: "application/json",
});
