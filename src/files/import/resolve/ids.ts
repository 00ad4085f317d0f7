import { createHash } from "node:crypto";
import type { TableName } from "../../../contracts/firm-records.ts";

/** Matches the ids that `madeId` gives. */
export const MADE_ID = "^[a-z]+-[0-9a-f]{14}$";

/** An id for a record whose file has none. The same facts give the same id, even after it is changed in Atlas. */
export function madeId(table: TableName, facts: unknown[], prefix = table === "clients" ? "cl" : table[0]): string {
  return `${prefix}-${createHash("sha256").update(JSON.stringify(facts)).digest("hex").slice(0, 14)}`;
}
