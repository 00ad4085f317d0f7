// What a built checkout offers to other programs.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { send, type Target } from "./call.ts";
import type { OpenApi } from "./operation-breaks.ts";
import { outputOf, type Program, runNode } from "./program.ts";
import type { Schema } from "./schema-breaks.ts";

export type Tools = Record<string, { inputSchema: Schema; outputSchema?: Schema }>;

const eachFile = <Value>(folder: string, read: (text: string) => Value, named = /./): Record<string, Value> =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((name) => named.test(name))
      .map((name) => [name, read(readFileSync(join(folder, name), "utf8"))]),
  );

export const hashMigrations = (checkout: string) =>
  eachFile(join(checkout, "migrations"), (text) =>
    createHash("sha256").update(text.replaceAll("\r\n", "\n")).digest("hex"),
  );

export const readSchemas = (checkout: string) => eachFile<Schema>(join(checkout, "schemas"), JSON.parse, /\.json$/);

/** The variables that the manual gives and the built code names. */
export function readVariables(checkout: string): string[] {
  const namesIn = (folder: string, named: RegExp) =>
    Object.values(
      eachFile(join(checkout, folder), (text) => text.match(/\b(ATLAS|DATABASE|OPENROUTER)_[A-Z_]+/g) ?? [], named),
    ).flat();
  const built = new Set(namesIn("dist", /\.m?js$/));
  return [...new Set(namesIn("docs", /\.md$/))].filter((name) => built.has(name)).sort();
}

/** The kind of each value that the two entries export, and of each method of the client. */
export async function readExports(program: Program): Promise<Record<string, Record<string, string>>> {
  const script = `
    const kindOf = (value) => (value?.safeParse ? "schema" : typeof value);
    const kinds = (holder) => Object.fromEntries(Object.entries(holder).map(([name, value]) => [name, kindOf(value)]));
    const [main, client] = [await import("atlas-dock"), await import("atlas-dock/client")];
    const methods = kinds(client.createClient({ url: "https://atlas.example.com" }));
    console.log(JSON.stringify({ "atlas-dock": kinds(main), "atlas-dock/client": kinds(client), methods }));`;
  return JSON.parse(await outputOf(runNode(program, ["--input-type=module", "--eval", script])));
}

export async function readOpenApi(target: Target): Promise<OpenApi> {
  return (await send(target, { request: "GET /openapi.json" })).body as OpenApi;
}

export async function readTools(target: Target): Promise<Tools> {
  const headers = { accept: "application/json, text/event-stream" };
  const body = { jsonrpc: "2.0", id: 1, method: "tools/list" };
  const reply = await send(target, { as: "anita", request: "POST /mcp", headers, body });
  const { tools } = (reply.body as { result: { tools: (Tools[string] & { name: string })[] } }).result;
  return Object.fromEntries(tools.map(({ name, inputSchema, outputSchema }) => [name, { inputSchema, outputSchema }]));
}
