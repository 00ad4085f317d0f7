import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { type AnyObjectSchema, getObjectShape, safeParse } from "@modelcontextprotocol/sdk/server/zod-compat.js";
import { ErrorCode, McpError } from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";

/** The SDK calls a malformed request an internal error. This says "invalid params", for the SDK's own methods too. */
export class CheckingServer extends Server {
  override setRequestHandler<Schema extends AnyObjectSchema>(
    ...[schema, handler]: Parameters<typeof Server.prototype.setRequestHandler<Schema>>
  ): void {
    super.setRequestHandler(z.looseObject({ method: getObjectShape(schema)?.method }), (request, extra) => {
      const parsed = safeParse(schema, request);
      if (parsed.success) return handler(parsed.data, extra);
      throw new McpError(ErrorCode.InvalidParams, z.prettifyError(parsed.error as z.ZodError));
    });
  }
}
