import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { jsonOrLines, readBody, readExport } from "./formats.ts";
import { type Program, runAtlas, runNode } from "./program.ts";

type Request = { request: string; as?: string; headers?: Record<string, string>; body?: unknown };

/** A request such as "GET /v1/me", a command, the export of a firm, or a program that imports the package. */
export type Call = Request | { atlas: string[] } | { export: string } | { node: string; as: string };

export interface Reply {
  /** The HTTP status, or the exit code. */
  status: number;
  type?: string;
  cookie?: string;
  body: unknown;
}

export interface Target {
  program: Program;
  url: string;
  /** The headers that sign each caller in. */
  callers: Record<string, Record<string, string>>;
  /** Another way to run a command than in a process of its own. */
  run?: typeof runAtlas;
}

export function nameOf(call: Call): string {
  if ("request" in call) return `${call.request} as ${call.as ?? "nobody"}`;
  if ("atlas" in call) return `atlas ${call.atlas.join(" ")}`;
  return "export" in call ? `atlas export --firm ${call.export}` : `node ${call.node}`;
}

export async function send(target: Target, call: Call): Promise<Reply> {
  const { program, url, callers, run = runAtlas } = target;
  if ("request" in call) return request(target, call);
  if ("atlas" in call) return printed(await run(program, call.atlas));
  if ("export" in call) return exportFirm(program, call.export, run);
  const SERVER_TOKEN = callers[call.as]?.authorization?.replace("Bearer ", "") ?? "";
  return printed(await runNode({ ...program, env: { SERVER_URL: url, SERVER_TOKEN } }, [join("programs", call.node)]));
}

export async function exportFirm(program: Program, firm: string, run = runAtlas): Promise<Reply> {
  const folder = mkdtempSync(join(program.folder, "export-"));
  const ended = await run(program, ["export", folder, "--firm", firm]);
  return ended.code === 0 ? { status: 0, body: readExport(folder) } : printed(ended);
}

const printed = ({ code, stdout, stderr }: Awaited<ReturnType<typeof runNode>>): Reply => ({
  status: code,
  body: jsonOrLines(code === 0 ? stdout : stderr),
});

async function request({ url, callers }: Target, { request, as = "", headers, body }: Request): Promise<Reply> {
  const [method, path] = request.split(" ");
  const response = await fetch(url + path, {
    method,
    headers: { ...callers[as], ...(body ? { "content-type": "application/json" } : {}), ...headers },
    body: JSON.stringify(body),
  });
  const [type = ""] = response.headers.get("content-type")?.split(";") ?? [];
  const cookie = response.headers.get("set-cookie")?.split(";")[0];
  return { status: response.status, type, cookie, body: await readBody(response, type) };
}
