import { spawn } from "node:child_process";
import { once } from "node:events";
import { packagePath } from "../../src/package-path.ts";
import { assertEndToEnd } from "./assert-kind.ts";
import { NOW } from "./fixture.ts";
import { NODE_FLAGS } from "./node-flags.ts";

/** Built by `npm test`, or by `npm run build`. */
export const ATLAS_BIN = packagePath("dist/atlas.js");

interface Options {
  env?: Record<string, string>;
  cwd?: string;
  input?: string;
  /** Another build than the project's own. */
  bin?: string;
}

function spawnAtlas(args: string[], { env, cwd, input, bin = ATLAS_BIN }: Options) {
  assertEndToEnd();
  const child = spawn(process.execPath, [...NODE_FLAGS, bin, ...args], {
    cwd,
    env: { ...process.env, ATLAS_NOW: NOW, ...env },
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  child.stdin.on("error", () => {}).end(input);
  return { child, output, ended: once(child, "close").then(([code]) => ({ code, ...output })) };
}

/** Runs the built command line to its end: { code, stdout, stderr }. */
export const atlas = (args: string[], options: Options = {}) => spawnAtlas(args, options).ended;

/** Starts a command that serves, such as ["serve", "--port", "0", ...flags], and waits until it prints its address. */
export async function startAtlas(args: string[], options: Options = {}) {
  const { child, output, ended } = spawnAtlas(args, options);
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on("data", () => {
      const address = output.stdout.match(/(http:\/\/\S+)\s/)?.[1];
      if (address) resolve(address);
    });
    ended.then(({ code, stderr }) => reject(new Error(`atlas ${args[0]} ended with ${code}: ${stderr}`)));
  });
  function stop(signal: NodeJS.Signals = "SIGTERM") {
    child.kill(signal);
    return ended;
  }
  return { url, output, stop };
}
