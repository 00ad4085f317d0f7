import { format } from "node:util";
import { vi } from "vitest";
import { reportFailure } from "../../src/cli/exit.ts";
import { createProgram } from "../../src/cli/program.ts";
import { NOW } from "./fixture.ts";

let last: Promise<unknown> = Promise.resolve();

/**
 * Runs a command in this process: { code, stdout, stderr }, as `atlas` in cli.ts gives them, but with no build and no
 * start-up. Not for one that serves or reads its input. Commands take turns, since they share the console.
 */
export function runCommand(args: string[], { env = {} }: { env?: Record<string, string> } = {}) {
  const result = last.then(() => runAlone(args, { ATLAS_NOW: NOW, ...env }));
  last = result.catch(() => {});
  return result;
}

async function runAlone(args: string[], env: Record<string, string>) {
  const output = { stdout: "", stderr: "" };
  const keep = (method: "log" | "error", stream: keyof typeof output) =>
    vi.spyOn(console, method).mockImplementation((...parts) => {
      output[stream] += `${format(...parts)}\n`;
    });
  const spies = [keep("log", "stdout"), keep("error", "stderr")];
  const before = Object.keys(env).map((name) => [name, process.env[name]] as const);
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  try {
    await createProgram().parseAsync(args, { from: "user" });
    return { code: process.exitCode ?? 0, ...output };
  } catch (error) {
    const code = reportFailure(error, args.includes("--json"));
    return { code, ...output };
  } finally {
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
    for (const [name, value] of before) vi.stubEnv(name, value);
  }
}
