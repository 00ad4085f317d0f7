import { AtlasError } from "../contracts/errors.ts";

export const unavailable = (cause: unknown): AtlasError =>
  Object.assign(new AtlasError("unavailable", "The database is not available. Try again in a moment."), { cause });

/** After a failed statement, COMMIT succeeds but rolls back. Work that swallowed the failure must not be acknowledged. */
export const rolledBack = (): Error => new Error("The transaction was rolled back: one of its statements failed");
