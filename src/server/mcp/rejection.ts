import type { McpFailure } from "../../contracts/mcp.ts";

/** A JSON-RPC error for a message that the transport turned away. MCP gives it no id. */
export const rejection = (message: string, code = -32_000): McpFailure => ({
  jsonrpc: "2.0",
  error: { code, message },
});

export const NOT_JSON = rejection("That is not JSON in UTF-8.", -32_700);
export const NOT_ONE_MESSAGE = rejection("Send one JSON-RPC message, and no batch.", -32_600);
