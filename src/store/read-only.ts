import sql from "sql-template-tag";
import { AtlasError } from "../contracts/errors.ts";
import { READ_ONLY } from "../contracts/permissions.ts";
import type { Transaction } from "./database.ts";

/** What the triggers of migrations/267_read_only.sql raise. */
export const isReadOnlyRefusal = (error: unknown): boolean => (error as { code?: string } | null)?.code === "AT001";

export const readOnly = (): AtlasError => new AtlasError("forbidden", READ_ONLY);

/** For a person's change that the loader makes in no one's name, which those triggers would let through. */
export async function assertWritable(tx: Transaction): Promise<void> {
  if ((await tx.rows(sql`select from firms where read_only`)).length > 0) throw readOnly();
}
