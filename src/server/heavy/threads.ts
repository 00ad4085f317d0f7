import type { Environment, Settings } from "../../settings.ts";
import type { Identity, Store } from "../../store/database.ts";
import { Thread } from "../../threads.ts";
import type { Incoming } from "../answer.ts";
import type { Route } from "../route.ts";
import { Queue } from "./waiting.ts";

/** A thread keeps the memory that its largest file took. */
const IDLE_MS = 60_000;
const LARGE_BODY_BYTES = 128 * 1024;

/** What a thread makes its own services from. */
export interface Given {
  store: Store;
  settings: Settings;
  env: Environment;
}

export interface Job extends Omit<Incoming, "request"> {
  path: string;
  request: { method: string; url: string; headers: [string, string][]; body?: ArrayBuffer };
}

export interface Done {
  status: number;
  headers: [string, string][];
  body: ArrayBuffer;
}

type JobThread = Thread<Job | "close", Done>;

export const isHeavy = (route: Route, { headers }: Request): boolean =>
  route.heavy === "always" ||
  (route.heavy === "if large" && Number(headers.get("content-length") ?? LARGE_BODY_BYTES) >= LARGE_BODY_BYTES);

/**
 * Answers heavy requests whole in other threads, each with its own way to the database, so that the server's thread
 * only passes bytes on.
 */
export class HeavyThreads {
  private readonly idle = new Map<JobThread, NodeJS.Timeout>();
  private readonly busy = new Set<JobThread>();
  private readonly queue = new Queue();
  private isClosed = false;

  constructor(private readonly given: Given) {}

  async answer({ endpoint }: Route, { request, ...incoming }: Incoming): Promise<Response> {
    const { url, headers, signal } = request;
    const body = request.body ? await request.arrayBuffer() : undefined;
    const leave = await this.queue.enter((incoming.caller ?? {}) as Partial<Identity>, signal);
    const done = await this.run({
      ...incoming,
      path: endpoint.path,
      request: { method: endpoint.method, url, headers: [...headers], body },
    }).finally(leave);
    return new Response(done.body, done);
  }

  private async run(job: Job): Promise<Done> {
    if (this.isClosed) throw new Error("The server has closed");
    const thread = this.take();
    this.busy.add(thread);
    try {
      return await thread.ask(job, job.request.body && [job.request.body]);
    } finally {
      this.busy.delete(thread);
      if (!thread.hasEnded) this.idle.set(thread, setTimeout(() => this.retire(thread), IDLE_MS).unref());
    }
  }

  /** For when no request is waited for any longer. What a busy thread had begun to write is rolled back. */
  async close(): Promise<void> {
    this.isClosed = true;
    const stopping = [...this.busy].map((thread) => thread.stop());
    await Promise.all([...stopping, ...[...this.idle.keys()].map((thread) => this.retire(thread))]);
  }

  private take(): JobThread {
    for (const [thread, timer] of this.idle) {
      clearTimeout(timer);
      this.idle.delete(thread);
      if (!thread.hasEnded) return thread;
    }
    return new Thread("request-thread", this.given);
  }

  private async retire(thread: JobThread): Promise<void> {
    clearTimeout(this.idle.get(thread));
    this.idle.delete(thread);
    await thread.ask("close").catch(() => {});
    await thread.stop();
  }
}
