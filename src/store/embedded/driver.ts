import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { AtlasError } from "../../contracts/errors.ts";
import type { Driver } from "../database.ts";
import { borrow, readHolder } from "./borrow.ts";
import { storeFiles } from "./layout.ts";
import { lend } from "./lend.ts";
import { tryLockStore } from "./lock.ts";
import { pgliteDriver } from "./pglite.ts";

const RETRY_MS = 50;

/**
 * One process holds the store and runs every other's transactions. When it leaves, the next to need the store takes
 * the lock, so commands and servers may start and stop in any order.
 */
export function embeddedDriver(directory: string, waitMs = 60_000): Driver {
  let held: Promise<Driver> | undefined;
  let isClosed = false;
  return {
    kind: "embedded",
    async transaction(setup, work) {
      const deadline = Date.now() + waitMs;
      do {
        if (isClosed) throw new AtlasError("unavailable", "The store has been closed.");
        held ??= tryHold(directory);
        if (held) return (await held).transaction(setup, work);
        const holder = readHolder(directory);
        const borrowed = holder && (await borrow(holder, setup, deadline - Date.now()));
        if (borrowed) return borrowed(work);
        await sleep(RETRY_MS);
      } while (Date.now() < deadline);
      throw busy(directory);
    },
    async close() {
      isClosed = true;
      await (await held?.catch(() => undefined))?.close();
      held = undefined;
    },
  };
}

function tryHold(directory: string): Promise<Driver> | undefined {
  const unlock = tryLockStore(directory);
  if (!unlock) return undefined;
  // A holder that crashed left its address behind.
  rmSync(storeFiles(directory).holder, { force: true });
  return hold(directory, unlock).catch((error) => {
    unlock();
    throw error;
  });
}

async function hold(directory: string, unlock: () => void): Promise<Driver> {
  const driver = await pgliteDriver(directory);
  const stopLending = await lend(driver, directory).catch((error) => driver.close().then(() => Promise.reject(error)));
  return { ...driver, close: () => stopLending().then(driver.close).finally(unlock) };
}

function busy(directory: string): AtlasError {
  const pid = readHolder(directory)?.pid;
  const who = pid ? `Another Atlas (process ${pid})` : "Another Atlas";
  return new AtlasError("conflict", `${who} has this store open and does not answer. Wait for it, or stop it.`);
}
