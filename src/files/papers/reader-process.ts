import { type ChildProcess, fork } from "node:child_process";
import { constants, setPriority } from "node:os";
import { packagePath } from "../../package-path.ts";
import type { Outcome, Steps } from "./read/main.ts";
import { Unreadable } from "./read/paper.ts";

/** For one page, on a machine that is busy with other things. */
const LONGEST_STEP_MS = 300_000;

/** The process ended before it answered. That may be the file's doing, or the machine's. */
export class ReaderLost extends Error {}

function spawn(): ChildProcess {
  const isBuilt = !import.meta.url.endsWith(".ts");
  const child = fork(packagePath(isBuilt ? "dist/read-papers.js" : "src/files/papers/read/main.ts"), {
    execArgv: ["--expose-gc", "--max-semi-space-size=2", ...(isBuilt ? [] : ["--import", "tsx"])],
    cwd: packagePath(),
    // With a fixed threshold, glibc gives a large block back when it is freed.
    env: { MALLOC_MMAP_THRESHOLD_: String(2 ** 17) },
    serialization: "advanced",
    // What a library prints about a file may quote it.
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
  try {
    if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // It is lower already.
  }
  return child.on("error", () => {});
}

/** Another process, which does the reading one step at a time. It starts when it is needed. */
export class ReaderProcess {
  private child: ChildProcess | undefined;

  async ask<Step extends keyof Steps>(
    step: Step,
    given: Parameters<Steps[Step]>[0],
  ): Promise<Awaited<ReturnType<Steps[Step]>>> {
    // A file begins in a process that has it from the first byte.
    if (!this.child && step !== "begin") throw new ReaderLost();
    const child = this.child ?? (await this.start());
    child.send({ step, given });
    const { value, fault } = await this.outcomeOf(child);
    if (fault) throw new Unreadable(fault);
    return value as never;
  }

  stop(): void {
    this.child?.kill("SIGKILL");
    this.child = undefined;
  }

  private async start(): Promise<ChildProcess> {
    const child = spawn();
    this.child = child.once("exit", () => {
      if (this.child === child) this.child = undefined;
    });
    // No file is to blame for this.
    await this.outcomeOf(child).catch(() => Promise.reject(new Error("The process that reads papers did not start")));
    return child;
  }

  private outcomeOf(child: ChildProcess): Promise<Outcome> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => this.stop(), LONGEST_STEP_MS);
      function settle(outcome: Outcome | number | null): void {
        clearTimeout(timer);
        child.off("message", settle).off("exit", settle).off("error", settle);
        if (outcome instanceof Object && !(outcome instanceof Error)) resolve(outcome);
        else reject(new ReaderLost());
      }
      child.on("message", settle).on("exit", settle).on("error", settle);
    });
  }
}
