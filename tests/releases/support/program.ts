import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { NODE_FLAGS } from "../../support/node-flags.ts";

/** Every recording rests on these. Without a public URL, links and the session's cookie would name the port. */
const SETTINGS = {
  ATLAS_NOW: "2026-07-14T20:30:00Z",
  ATLAS_PUBLIC_URL: "http://atlas.example",
  ATLAS_TURNS_PER_MINUTE: "100000",
};

/** A built checkout: a release's, or today's. */
export interface Program {
  checkout: string;
  /** Where it runs: a project that has the checkout installed as `atlas-dock`. */
  folder: string;
  env: Record<string, string>;
}

/** Makes a project in `folder` that depends on the checkout, and holds the recording's files and programs. */
export function install(checkout: string, folder: string, files: Record<string, string> = {}): Program {
  mkdirSync(join(folder, "node_modules"), { recursive: true });
  symlinkSync(checkout, join(folder, "node_modules/atlas-dock"), "junction");
  for (const [name, from] of Object.entries(files)) cpSync(from, join(folder, name), { recursive: true });
  return { checkout, folder, env: { ...SETTINGS, ATLAS_DATA: join(folder, "store") } };
}

function start({ folder, env }: Program, args: string[]) {
  // Nothing is inherited, so that a developer's own database or model is never reached.
  const child = spawn(process.execPath, [...NODE_FLAGS, ...args], {
    cwd: folder,
    env,
    stdio: ["ignore", "pipe", "pipe"],
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  return { child, output, ended: once(child, "close").then(([code]) => ({ code: code as number, ...output })) };
}

export const binOf = ({ checkout }: Program) => join(checkout, "dist/atlas.js");
export const runNode = (program: Program, args: string[]) => start(program, args).ended;
export const runAtlas = (program: Program, args: string[]) => runNode(program, [binOf(program), ...args]);

/** What a run printed, if it succeeded. */
export async function outputOf(run: ReturnType<typeof runNode>): Promise<string> {
  const { code, stdout, stderr } = await run;
  if (code !== 0) throw new Error(`Ended with ${code}: ${stderr || stdout}`);
  return stdout;
}

export async function serve(program: Program) {
  const { child, output, ended } = start(program, [binOf(program), "serve", "--port", "0"]);
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on("data", () => {
      const address = output.stdout.match(/(http:\/\/\S+)\s/)?.[1];
      if (address) resolve(address);
    });
    ended.then(({ code, stderr }) => reject(new Error(`atlas serve ended with ${code}: ${stderr}`)));
  });
  async function stop() {
    child.kill();
    await ended;
  }
  return { url, stop };
}
