import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import { onTestFinished } from "vitest";

/** The SDK's own client. `faults` holds whatever it found wrong with the server. */
export async function connect(transport: Transport) {
  const client = new Client({ name: "test", version: "1" });
  const faults: string[] = [];
  client.onerror = (error) => faults.push(error.message);
  await client.connect(transport);
  onTestFinished(() => client.close());
  return {
    client,
    faults,
    tools: async () => (await client.listTools()).tools,
    async call(name: string, params = {}) {
      const { content, structuredContent, isError } = await client.callTool({ name, arguments: params });
      return { ...structuredContent, isError, texts: content.map(({ text }) => text) };
    },
  };
}
