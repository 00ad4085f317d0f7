import sql from "sql-template-tag";
import { AtlasError } from "../contracts/errors.ts";
import type { Transaction } from "./database.ts";

/**
 * Every advisory lock's number, but for those that the migrations' own functions take by a hashed name. None may
 * change, since servers of two releases can share a database.
 */
export const LOCKS = {
  migration: 4_185_227,
  firm: 4_185_228,
  schema: 4_185_229,
  writes: 4_185_231,
  numbers: 4_185_260,
  file: 4_185_261,
  calendar: 4_185_262,
} as const;

// Each of these is one firm's, and lasts until the transaction ends.

/** Confirming, undoing, a sync and a merge take turns, so that what one has checked no other can upset. */
export async function lockWrites(tx: Transaction): Promise<void> {
  await tx.rows(sql`select pg_advisory_xact_lock(${LOCKS.writes}, current_firm())`);
}

/** For an import. It may take minutes, so it stops only the writes that give a record a number. */
export async function lockNumbers(tx: Transaction): Promise<void> {
  await tx.rows(sql`select pg_advisory_xact_lock(${LOCKS.numbers}, current_firm())`);
}

/** For such a write. It does not wait, since the firm's other writes would queue behind it. */
export async function holdNumbers(tx: Transaction): Promise<void> {
  const held = await tx.rows(sql`select where pg_try_advisory_xact_lock_shared(${LOCKS.numbers}, current_firm())`);
  if (held.length === 0)
    throw new AtlasError(
      "unavailable",
      "An import is under way, and may bring the same number. Try again when it ends.",
    );
}
