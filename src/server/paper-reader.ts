import type { Log } from "../log.ts";
import type { Database } from "../store/database.ts";

/** For files that another process stored, or that a crash left half read. */
const LOOK_EVERY_MS = 15_000;

/** Reads papers in the background, for as long as the server runs. */
export class PaperReader {
  private readonly stopping = new AbortController();
  private timer: NodeJS.Timeout | undefined;
  private working: Promise<void> = Promise.resolve();
  private isQueued = false;

  constructor(
    private readonly db: Database,
    private readonly log: Log,
  ) {}

  start(): void {
    this.timer = setInterval(() => this.wake(), LOOK_EVERY_MS).unref();
  }

  /** Looks for files now or, if it is busy, once more when it is done. */
  wake(): void {
    if (this.isQueued || !this.timer) return;
    this.isQueued = true;
    this.working = this.working
      .then(async () => {
        this.isQueued = false;
        const { readWaitingPapers } = await import("../files/papers/reading.ts");
        await readWaitingPapers(this.db, { signal: this.stopping.signal });
      })
      .catch((err) => this.log.warn({ err }, "reading papers failed, and will be tried again"));
  }

  /** What it was reading is left for the next reader, from the last page that was saved. */
  stop(): Promise<void> {
    clearInterval(this.timer);
    this.stopping.abort();
    return this.working;
  }
}
