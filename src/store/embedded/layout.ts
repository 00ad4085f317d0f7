import { existsSync } from "node:fs";
import { join } from "node:path";

/** What an embedded store's folder holds. */
export const storeFiles = (
  directory: string,
): Record<"data" | "unfinished" | "lock" | "holder" | "backups", string> => ({
  data: join(directory, "pgdata"),
  /** Present until `data` has been made in full. */
  unfinished: join(directory, "unfinished"),
  lock: join(directory, "lock"),
  /** How to reach the process that has the lock. */
  holder: join(directory, "holder.json"),
  /** Unless a setting puts them elsewhere. */
  backups: join(directory, "backups"),
});

export const storeExists = (directory: string): boolean => existsSync(storeFiles(directory).data);
