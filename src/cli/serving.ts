import { setFlagsFromString } from "node:v8";
import type { Command } from "commander";
import { z } from "zod";
import type { Services } from "../server/services.ts";
import { DEFAULT_PORT, Port, publicUrl, type Settings } from "../settings.ts";
import type { Database } from "../store/database.ts";
import { assertPoliciesHold, loginIsPrivileged } from "../store/policy-check.ts";
import { parsedBy } from "./command.ts";
import { recordServerAddress } from "./server-address.ts";

export interface AddressFlags {
  port?: number;
  host?: string;
}

export const addPortFlag = (command: Command): Command =>
  command.option(
    "--port <number>",
    `the port, or 0 for any free one (default: ATLAS_PORT, or ${DEFAULT_PORT})`,
    parsedBy(Port),
  );

/** To Node an empty address means every one. */
export const Host = z.string().trim().min(1, "must be an address, such as 0.0.0.0");

/** It takes about as long as the embedded store takes to open in its thread, so call it before opening that. */
export function loadServer() {
  // These come first, since each collection sets the size at which the next begins.
  // On a large machine V8 would let the heap grow to four times what is in use before it collects.
  setFlagsFromString("--heap-growing-percent=30");
  // V8 takes the parser's options for long-lived, since most outlast one collection, and would then make them in the old heap.
  setFlagsFromString("--no-allocation-site-pretenuring");
  return Promise.all([
    import("../server/listen.ts"),
    import("../server/services.ts"),
    import("../server/heavy/threads.ts"),
  ]);
}

/** Serves until SIGTERM or Ctrl-C, then drains. A second signal ends the process at once. */
export async function serveUntilStopped(
  db: Database,
  settings: Settings,
  { port = settings.ATLAS_PORT, host = settings.ATLAS_HOST, demo }: AddressFlags & Pick<Services, "demo">,
  greeting: (url: string) => string,
): Promise<void> {
  const [{ listen }, { createServices }, { HeavyThreads }] = await loadServer();
  const served = { ...settings, ATLAS_PORT: port, ATLAS_HOST: host };
  const threads = new HeavyThreads({ store: db.driver.store, settings: served, env: { ...process.env } });
  const services = { ...createServices(db, served), demo, threads };
  // The log may be a file on a disk that fills.
  process.stderr.on("error", () => {});
  await assertPoliciesHold(db);
  if ("url" in db.driver.store && (await loginIsPrivileged(db))) {
    services.log.warn(
      "this login owns the database: requests do not use that, but see docs/deploying.md for a safer one",
    );
  }

  const server = await listen(services);
  try {
    const stopped = nextSignal();
    await recordServerAddress(db, publicUrl(services.settings));
    console.log(greeting(server.url));
    await stopped;
  } finally {
    const drained = server.close();
    services.log.info("draining");
    await drained;
  }
}

const nextSignal = (): Promise<void> =>
  new Promise((resolve) => {
    function stop(): void {
      // npm passes on the Ctrl-C that its child has already had from the terminal.
      setTimeout(() => process.off("SIGTERM", stop).off("SIGINT", stop), 500).unref();
      resolve();
    }
    process.on("SIGTERM", stop).on("SIGINT", stop);
  });
