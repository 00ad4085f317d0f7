import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, test } from "vitest";
import { recordServerAddress } from "../../src/cli/server-address.ts";
import { ATLAS_BIN, atlas } from "../support/cli.ts";
import { useDatabase } from "../support/database.ts";
import { USERS } from "../support/fixture.ts";
import { connect } from "./client.ts";

const db = useDatabase();
const command = (email: string) => ["mcp", "--as", email, ...db().flags];

test("atlas mcp serves one user, and links a proposal to wherever the server now runs", async () => {
  const args = [ATLAS_BIN, ...command(USERS.walled.email)];
  const mcp = await connect(new StdioClientTransport({ command: process.execPath, args, stderr: "ignore" }));
  expect((await mcp.tools()).map(({ name }) => name)).not.toContain("query_invoices");
  expect((await mcp.call("ask", { message: "how many clients?" })).next_message_md).toContain("There are 4 clients.");

  await recordServerAddress(db(), "http://127.0.0.1:4999");
  const { url, proposal } = await mcp.call("propose_operation", { operation: "complete_task", task_id: "t-1" });
  expect(url).toBe(`http://127.0.0.1:4999/proposals/${proposal.id}`);
  expect(mcp.faults).toEqual([]);
});

test("it answers what it was asked before its input ended, rejects a bad line, and exits", async () => {
  const call = (id) => JSON.stringify({ jsonrpc: "2.0", id, method: "tools/call", params: { name: "query_clients" } });
  const cancel = JSON.stringify({ jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: 2 } });
  const input = `${["not JSON", "{}", call(1), call(2), cancel].join("\n")}\n`;
  const { code, stdout } = await atlas(command(USERS.partner.email), { input });
  expect(code).toBe(0);
  expect(JSON.parse(`[${stdout.trim().split("\n")}]`)).toMatchObject([
    { error: { code: -32_700 } },
    { error: { code: -32_600 } },
    { id: 1, result: { structuredContent: { kind: "answer" } } },
  ]);
});

test("it does not start for a user who has left", async () => {
  const stderr = expect.stringContaining("No active user");
  expect(await atlas(command(USERS.departed.email))).toEqual({ code: 3, stdout: "", stderr });
});
