import { format } from "node:util";
import { vi } from "vitest";
import { reportFailure } from "../../src/cli/exit.ts";
import { createProgram } from "../../src/cli/program.ts";
import { NOW } from "./fixture.ts";

interface Options {
  env?: Record<string, string>;
  cwd?: string;
}

let last: Promise<unknown> = Promise.resolve();

/**
 * Runs a command in this process: { code, stdout, stderr }, as `atlas` in cli.ts gives them, but with no build and no
 * start-up. Not for one that serves or reads its input. Commands take turns, since they share the process.
 */
export function runCommand(args: string[], options: Options = {}) {
  const result = last.then(() => runAlone(args, options));
  last = result.catch(() => {});
  return result;
}

async function runAlone(args: string[], { env: given, cwd }: Options) {
  const output = { stdout: "", stderr: "" };
  function keep(method: "log" | "error", stream: keyof typeof output) {
    function write(text: unknown) {
      output[stream] += text;
      return true;
    }
    return [
      vi.spyOn(console, method).mockImplementation((...parts) => write(`${format(...parts)}\n`)),
      vi.spyOn(process[stream], "write").mockImplementation(write),
    ];
  }
  const spies = [...keep("log", "stdout"), ...keep("error", "stderr")];
  const env = { ATLAS_NOW: NOW, ...given };
  const before = Object.keys(env).map((name) => [name, process.env[name]] as const);
  const home = process.cwd();
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  try {
    if (cwd) process.chdir(cwd);
    await createProgram().parseAsync(args, { from: "user" });
    return { code: Number(process.exitCode ?? 0), ...output };
  } catch (error) {
    const code = reportFailure(error, args.includes("--json"));
    return { code, ...output };
  } finally {
    process.chdir(home);
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
    for (const [name, value] of before) vi.stubEnv(name, value);
  }
}
