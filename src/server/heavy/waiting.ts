import { AtlasError } from "../../contracts/errors.ts";
import type { Identity } from "../../store/database.ts";
import type { Patience } from "../../store/embedded/driver.ts";

const MOST_AT_ONCE = 3;
/** A firm's requests may all be waiting for its own lock, so one thread is left for the other firms. */
const MOST_OF_A_FIRM = 2;
const FOR_A_THREAD_MS = 5 * 60_000;

const busy = (): AtlasError =>
  new AtlasError("unavailable", "Atlas is busy with an import, a download or a backup. Try again in a minute.", {
    retry_after_seconds: 60,
  });

/** A thread borrows the embedded store from its own server, which may be in the middle of an import or a backup. */
export const FOR_THE_STORE: Patience = { waitMs: 30 * 60_000, refusal: busy };

type Caller = Partial<Identity>;

/** Decides whose heavy request runs next: the earliest for which there is room. */
export class Queue {
  private readonly running = new Set<Caller>();
  private readonly waiting = new Map<Caller, () => void>();

  /** Resolves when the request may run, with the way to say that it has ended. */
  enter({ firmId, userId }: Caller, signal: AbortSignal): Promise<() => void> {
    if (signal.aborted) return Promise.reject(busy());
    const caller = { firmId, userId };
    return new Promise((resolve, reject) => {
      const stopWaiting = (): void => {
        this.waiting.delete(caller);
        clearTimeout(deadline);
        signal.removeEventListener("abort", giveUp);
      };
      const giveUp = (): void => {
        stopWaiting();
        reject(busy());
      };
      const deadline = setTimeout(giveUp, FOR_A_THREAD_MS);
      signal.addEventListener("abort", giveUp);
      this.waiting.set(caller, () => {
        stopWaiting();
        this.running.add(caller);
        resolve(() => {
          this.running.delete(caller);
          this.admit();
        });
      });
      this.admit();
    });
  }

  private admit(): void {
    for (const [{ firmId, userId }, start] of this.waiting) {
      if (this.running.size >= MOST_AT_ONCE) return;
      const ofFirm = [...this.running].filter((other) => other.firmId === firmId);
      if (ofFirm.length < MOST_OF_A_FIRM && ofFirm.every((other) => other.userId !== userId)) start();
    }
  }
}
