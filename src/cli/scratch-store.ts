import { mkdtempSync, rmSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import type { Database } from "../store/database.ts";
import { withStore } from "./store.ts";

/** An embedded store that goes when the process does. No variable can point it at a firm's own. */
export function withScratchStore<Result>(work: (db: Database) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), "atlas-scratch-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  // A signal would otherwise end the process with no "exit" event.
  for (const signal of ["SIGINT", "SIGTERM"] as const)
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  return withStore({ data: join(folder, "data") }, work, { create: true });
}
