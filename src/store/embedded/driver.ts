import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { AtlasError } from "../../contracts/errors.ts";
import type { Driver } from "../database.ts";
import { borrow, readHolder } from "./borrow.ts";
import { type Keeper, keep } from "./keeper.ts";
import { storeFiles } from "./layout.ts";
import { lend } from "./lend.ts";
import { tryLockStore } from "./lock.ts";
import { transact } from "./transact.ts";
import type { Connection } from "./wire.ts";

const RETRY_MS = 50;

/** How long to wait for a turn in the holder, and what to say after that. */
export interface Patience {
  waitMs?: number;
  refusal?(directory: string): AtlasError;
}

/**
 * One process holds the store and runs every other's transactions. When it leaves, the next to need the store takes
 * the lock, so commands and servers may start and stop in any order.
 */
export function embeddedDriver(
  directory: string,
  { inThread = false, waitMs = 60_000, refusal = busy }: Patience & { inThread?: boolean } = {},
): Driver {
  let held: Promise<Keeper> | undefined;
  let isClosed = false;

  async function connect(): Promise<Connection> {
    const deadline = Date.now() + waitMs;
    do {
      if (isClosed) throw new AtlasError("unavailable", "The store has been closed.");
      held ??= tryHold(directory, inThread)?.catch((error) => {
        held = undefined;
        throw error;
      });
      if (held) return (await held).connect();
      const holder = readHolder(directory);
      const borrowed = holder && (await borrow(holder, deadline - Date.now()));
      if (borrowed) return borrowed;
      await sleep(RETRY_MS);
    } while (Date.now() < deadline);
    throw refusal(directory);
  }

  return {
    store: { directory },
    transaction: async (opening, work) => transact(await connect(), opening, work),
    async close() {
      isClosed = true;
      await (await held?.catch(() => undefined))?.close();
      held = undefined;
    },
  };
}

function tryHold(directory: string, inThread: boolean): Promise<Keeper> | undefined {
  const unlock = tryLockStore(directory);
  if (!unlock) return undefined;
  // A holder that crashed left its address behind.
  rmSync(storeFiles(directory).holder, { force: true });
  return hold(directory, inThread, unlock).catch((error) => {
    unlock();
    throw error;
  });
}

async function hold(directory: string, inThread: boolean, unlock: () => void): Promise<Keeper> {
  const { connect, close } = await keep(directory, inThread);
  const stopLending = await lend(connect, directory).catch((error) => close().then(() => Promise.reject(error)));
  return { connect, close: () => stopLending().then(close).finally(unlock) };
}

function busy(directory: string): AtlasError {
  const pid = readHolder(directory)?.pid;
  const who = pid ? `Another Atlas (process ${pid})` : "Another Atlas";
  return new AtlasError("conflict", `${who} has this store open and does not answer. Wait for it, or stop it.`);
}
