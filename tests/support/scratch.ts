import { existsSync, mkdtempSync, rmSync, statfsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const MEMORY = "/dev/shm";
/** A container's /dev/shm is often 64 MB. */
const ROOM_NEEDED = 4 * 2 ** 30;

/** In memory where there is room, since a database is a thousand small files. */
export function scratchFolder() {
  const stats = existsSync(MEMORY) ? statfsSync(MEMORY) : undefined;
  const parent = stats && stats.bavail * stats.bsize > ROOM_NEEDED ? MEMORY : tmpdir();
  const path = mkdtempSync(join(parent, "atlas-test-"));
  return { path, remove: () => rmSync(path, { recursive: true, force: true, maxRetries: 3 }) };
}
