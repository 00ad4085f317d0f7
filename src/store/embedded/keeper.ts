import { serialize } from "node:v8";
import { AtlasError } from "../../contracts/errors.ts";
import { Thread } from "../../threads.ts";
import { diskFull, timedOut, unavailable } from "../failures.ts";
import type { Order, Report } from "./engine/engine.ts";
import { storeFiles } from "./layout.ts";
import { assertThisMajor } from "./major.ts";
import { isShortOfRoom } from "./room.ts";
import type { Connection, Step } from "./wire.ts";

/** Minutes between the chores that a server's background processes do. Without them the store only grows. */
const CHORES = { checkpoint: 5, "vacuum (analyze)": 360 };
/** After the engine has failed to start, callers get that failure for this long. */
const REST_MS = 2000;

export interface Keeper {
  /** Resolves when those who asked earlier have released theirs. */
  connect(): Promise<Connection>;
  close(): Promise<void>;
}

type Engine = Pick<Thread<Order, Report>, "ask" | "stop" | "hasEnded">;

/**
 * Only for the holder of the store's lock. It gives the engine to one caller at a time. PGlite cannot interrupt a
 * statement or outlive a panic, so after either the engine is ended, and the next starts from the write-ahead log.
 */
export async function keep(directory: string, inThread: boolean): Promise<Keeper> {
  assertThisMajor(storeFiles(directory).data, `The store at ${directory}`);
  let engine = await start(directory, inThread).catch((cause) => Promise.reject(notOpened(directory, cause)));
  let failed: { error: AtlasError; until: number } | undefined;
  let queue: Promise<void> = Promise.resolve();

  const lost = (cause: unknown): AtlasError =>
    cause instanceof AtlasError ? cause : isShortOfRoom(directory) ? diskFull(cause) : unavailable(cause);

  async function running(): Promise<Engine> {
    if (!engine.hasEnded) return engine;
    if (failed && Date.now() < failed.until) throw failed.error;
    // The last one must have let go of the files.
    await engine.stop();
    engine = await start(directory, inThread).catch((cause) => {
      failed = { error: lost(cause), until: Date.now() + REST_MS };
      throw failed.error;
    });
    return engine;
  }

  async function nextTurn(): Promise<() => void> {
    const earlier = queue;
    let endTurn = (): void => {};
    queue = new Promise((resolve) => {
      endTurn = resolve;
    });
    await earlier;
    return endTurn;
  }

  async function connect(): Promise<Connection> {
    const endTurn = await nextTurn();
    // A transaction stays with the engine that it began in.
    let own: Promise<Engine> | undefined;
    async function exchange(step: Uint8Array, limitMs: number): Promise<Uint8Array> {
      own ??= running();
      return run(await own, step, limitMs).catch((cause) => Promise.reject(lost(cause)));
    }
    return {
      exchange,
      release: (hasEnded) => (hasEnded || !own ? endTurn() : void exchange(ROLLBACK, 0).then(endTurn, endTurn)),
    };
  }

  async function doChore(text: string): Promise<void> {
    const connection = await connect();
    // A failure here will meet the next transaction too, and be reported there.
    await connection.exchange(serialize({ do: "chore", text } satisfies Step), 0).catch(() => {});
    connection.release(true);
  }
  const timers = Object.entries(CHORES).map(([chore, minutes]) =>
    setInterval(() => doChore(chore), minutes * 60_000).unref(),
  );

  return {
    connect,
    async close() {
      for (const timer of timers) clearInterval(timer);
      const endTurn = await nextTurn();
      failed = { error: new AtlasError("unavailable", "The store has been closed."), until: Number.POSITIVE_INFINITY };
      await engine.ask("close").catch(() => {});
      await engine.stop().finally(endTurn);
    },
  };
}

const ROLLBACK = serialize({ do: "rollback" } satisfies Step);

async function run(engine: Engine, order: Order, limitMs = 0): Promise<Uint8Array> {
  const timer = limitMs ? setTimeout(() => engine.stop(timedOut()), limitMs) : undefined;
  const report = await engine.ask(order).finally(() => clearTimeout(timer));
  if (report instanceof Uint8Array) return report;
  const failure = new Error(report.halted);
  await engine.stop(failure);
  throw failure;
}

async function start(directory: string, inThread: boolean): Promise<Engine> {
  const engine = inThread ? await engineHere(directory) : new Thread<Order, Report>("store-thread", directory);
  await run(engine, "start");
  return engine;
}

/** Quicker to start, but it blocks this thread, and so no timer can stop a statement. */
async function engineHere(directory: string): Promise<Engine> {
  const obey = (await import("./engine/engine.ts")).createEngine(directory);
  const engine = {
    hasEnded: false,
    ask: (order: Order) => (engine.hasEnded ? Promise.reject(new Error("The engine has ended")) : obey(order)),
    async stop() {
      engine.hasEnded = true;
    },
  };
  return engine;
}

function notOpened(directory: string, cause: unknown): AtlasError {
  if (isShortOfRoom(directory)) return diskFull(cause);
  const message = `The store at ${directory} does not open. If it is damaged, restore a backup into a new folder.`;
  return Object.assign(new AtlasError("unavailable", message), { cause });
}
