import sql from "sql-template-tag";
import { AtlasError } from "../contracts/errors.ts";
import type { Transaction } from "./database.ts";

// Each is one firm's, and lasts until the transaction ends.

const WRITE_LOCK = 4_185_231;
const NUMBERS_LOCK = 4_185_260;

/** Confirming, undoing, a sync and a merge take turns, so that what one has checked no other can upset. */
export async function lockWrites(tx: Transaction): Promise<void> {
  await tx.rows(sql`select pg_advisory_xact_lock(${WRITE_LOCK}, current_firm())`);
}

/** For an import. It may take minutes, so it stops only the writes that give a record a number. */
export async function lockNumbers(tx: Transaction): Promise<void> {
  await tx.rows(sql`select pg_advisory_xact_lock(${NUMBERS_LOCK}, current_firm())`);
}

/** For such a write. It does not wait, since the firm's other writes would queue behind it. */
export async function holdNumbers(tx: Transaction): Promise<void> {
  const held = await tx.rows(sql`select where pg_try_advisory_xact_lock_shared(${NUMBERS_LOCK}, current_firm())`);
  if (held.length === 0)
    throw new AtlasError(
      "unavailable",
      "An import is under way, and may bring the same number. Try again when it ends.",
    );
}
