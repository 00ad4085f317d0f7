import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { packagePath } from "./package-path.ts";
import ENTRIES from "./threads.json" with { type: "json" };

/** Starts one of the programs in threads.json, which the build puts in dist/ under the same names. */
function spawn(name: keyof typeof ENTRIES, workerData: unknown): Worker {
  if (!import.meta.url.endsWith(".ts")) return new Worker(packagePath("dist", `${name}.js`), { workerData });
  // Node 20 gives a thread none of its parent's loaders.
  const source = JSON.stringify(pathToFileURL(packagePath(ENTRIES[name])));
  const loader = `import("tsx/esm/api").then((tsx) => tsx.register()).then(() => import(${source}))`;
  return new Worker(loader, { eval: true, workerData, execArgv: [] });
}

/** Another thread, which answers each message with one. While it is idle it does not keep the process alive. */
export class Thread<Question, Answer> {
  private readonly worker: Worker;
  private waiting: { resolve(answer: Answer): void; reject(error: unknown): void } | undefined;
  private ending: unknown;

  constructor(name: keyof typeof ENTRIES, given?: unknown) {
    const end = (error: unknown): void => {
      this.ending ??= error;
      this.waiting?.reject(this.ending);
    };
    this.worker = spawn(name, given)
      .on("message", (answer) => this.waiting?.resolve(answer))
      .on("error", end)
      .on("exit", () => end(new Error(`The ${name} ended`)));
  }

  get hasEnded(): boolean {
    return this.ending !== undefined;
  }

  /** One at a time. It rejects if the thread ends first. */
  ask(question: Question, transfer?: ArrayBuffer[]): Promise<Answer> {
    if (this.ending) return Promise.reject(this.ending);
    return new Promise<Answer>((resolve, reject) => {
      this.waiting = { resolve, reject };
      this.worker.ref();
      this.worker.postMessage(question, transfer);
    }).finally(() => this.ending || this.worker.unref());
  }

  /** At once, whatever it is doing. A question under way is rejected with `reason`, once the thread has gone. */
  async stop(reason: unknown = new Error("The thread was stopped")): Promise<void> {
    this.ending ??= reason;
    this.worker.ref();
    await this.worker.terminate();
  }
}
