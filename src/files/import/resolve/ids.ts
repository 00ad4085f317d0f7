import { createHash } from "node:crypto";

/** Matches the ids that `madeId` gives. */
export const MADE_ID = "^[a-z]+-[0-9a-f]{14}$";

/** An id for a record whose file has none. The same facts give the same id, even after it is changed in Atlas. */
export function madeId(prefix: string, facts: unknown[]): string {
  return `${prefix}-${createHash("sha256").update(JSON.stringify(facts)).digest("hex").slice(0, 14)}`;
}
