import { once } from "node:events";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import {
  CancelledNotificationSchema,
  isJSONRPCRequest,
  type JSONRPCMessage,
  type RequestId,
} from "@modelcontextprotocol/sdk/types.js";
import { NOT_JSON, NOT_ONE_MESSAGE } from "./rejection.ts";
import { createMcpServer, type McpOptions } from "./server.ts";

/** The SDK's transport does not notice the end of its input. This one closes then, once it owes no reply. */
class DrainingTransport extends StdioServerTransport {
  private readonly owed = new Set<RequestId | undefined>();

  override onmessage = (message: JSONRPCMessage): void => {
    if (isJSONRPCRequest(message)) this.owed.add(message.id);
    const { data: cancelled } = CancelledNotificationSchema.safeParse(message);
    if (cancelled) this.owed.delete(cancelled.params.requestId);
  };

  override onerror = (error: Error): void => {
    if (error instanceof SyntaxError) void this.send(NOT_JSON);
    else if (error.name === "ZodError") void this.send(NOT_ONE_MESSAGE);
  };

  override start(): Promise<void> {
    process.stdin.once("end", () => this.closeIfDrained());
    return super.start();
  }

  override async send(message: JSONRPCMessage): Promise<void> {
    await super.send(message);
    if ("id" in message) this.owed.delete(message.id);
    this.closeIfDrained();
  }

  private closeIfDrained(): void {
    if (process.stdin.readableEnded && this.owed.size === 0) void this.close();
  }
}

/** Serves until the client ends its input, or a signal comes. */
export async function serveStdio(options: McpOptions): Promise<void> {
  const server = createMcpServer(options);
  const closed = new Promise<void>((resolve) => {
    server.onclose = resolve;
  });
  server.onerror = (err) => options.log.warn({ err }, "a line of input was not an MCP message");
  await server.connect(new DrainingTransport());
  await Promise.race([closed, once(process, "SIGTERM"), once(process, "SIGINT")]);
  await server.close();
}
