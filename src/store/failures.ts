import { AtlasError } from "../contracts/errors.ts";

export const unavailable = (cause: unknown): AtlasError =>
  Object.assign(new AtlasError("unavailable", "The database is not available. Try again in a moment."), { cause });

export const timedOut = (): AtlasError =>
  new AtlasError("timed_out", "That took longer than a query is allowed. Narrow it and ask again.");

/** Its SQLSTATE. */
export const DISK_FULL = "53100";

export function diskFull(cause?: unknown): AtlasError {
  const message =
    "The disk that holds Atlas's records is full, or nearly. Nothing can be saved until it has more room.";
  return Object.assign(new AtlasError("unavailable", message, { retry_after_seconds: 60 }), { cause });
}

/** After a failed statement, COMMIT succeeds but rolls back. Work that swallowed the failure must not be acknowledged. */
export const rolledBack = (): Error => new Error("The transaction was rolled back: one of its statements failed");
