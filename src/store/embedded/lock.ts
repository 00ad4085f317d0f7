import { closeSync, mkdirSync, openSync } from "node:fs";
import { tryLock } from "fs-native-extensions";
import { storeFiles } from "./layout.ts";

/**
 * PGlite has no lock, and two processes in one folder silently lose commits. This one is the system's, so it ends
 * with its process, however that ends. Gives the way to release it, or nothing while another holds it.
 */
export function tryLockStore(directory: string): (() => void) | undefined {
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  const file = openSync(storeFiles(directory).lock, "a", 0o600);
  if (tryLock(file)) return () => closeSync(file);
  closeSync(file);
  return undefined;
}
