import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { AtlasError } from "../../contracts/errors.ts";

/** Of the PostgreSQL in PGlite. No other major reads its files, so see docs/releases.md before changing it. */
export const POSTGRES_MAJOR = "19";

/** `what` holds PostgreSQL's own files in `data`, if that has been made. */
export function assertThisMajor(data: string, what: string): void {
  const file = join(data, "PG_VERSION");
  const major = existsSync(file) ? readFileSync(file, "utf8").trim() : "";
  if (major === POSTGRES_MAJOR || !/^\d+$/.test(major)) return;
  throw new AtlasError(
    "conflict",
    `${what} was written by PostgreSQL ${major}, and this Atlas has PostgreSQL ${POSTGRES_MAJOR}, which cannot read ` +
      `its files. Nothing was changed. Open it with an Atlas that has PostgreSQL ${major}, run \`atlas backup\` there, ` +
      "and restore that backup here.",
  );
}
