import sql from "sql-template-tag";
import type { Change, Changes } from "../contracts/endpoints/sync.ts";
import { AtlasError } from "../contracts/errors.ts";
import type { Transaction } from "./database.ts";

// migrations/265_change_feed.sql writes the feed. Only the firm's loader reads it.

export const BEGINNING = "0";

const CURSOR = sql`position || '-' || stamp`;

/** A cursor that this feed never gave is refused, since reading on from its position would skip changes unseen. */
export async function positionOf(tx: Transaction, cursor: string): Promise<string> {
  if (cursor === BEGINNING) return cursor;
  const position = cursor.match(/^(\d{1,18})-[0-9a-f]+$/)?.[1];
  if (position) {
    const found = await tx.rows(sql`select from change_feed where position = ${position} and ${CURSOR} = ${cursor}`);
    if (found.length > 0) return position;
  }
  throw new AtlasError(
    "invalid",
    "That is not a cursor of this firm's changes. If the store was restored from a backup, use an earlier one, or none.",
  );
}

export async function readChanges(tx: Transaction, after: string, limit: number): Promise<Changes> {
  const changes = await changesAfter(tx, await positionOf(tx, after), limit);
  return { changes, next: changes.at(-1)?.cursor ?? after };
}

export async function changesAfter(tx: Transaction, position: string, limit: number): Promise<Change[]> {
  const rows = await tx.rows<Omit<Change, "merged_into"> & { merged_into: string | null }>(sql`
    select ${CURSOR} as cursor, at, record, id, action, written as values, author, merged_into
    from change_feed where position > ${position} order by position limit ${limit}`);
  return rows.map((row) => ({ ...row, merged_into: row.merged_into ?? undefined }));
}
