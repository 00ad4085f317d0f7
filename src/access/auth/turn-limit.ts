import sql, { type Sql } from "sql-template-tag";
import { AtlasError } from "../../contracts/errors.ts";

/** For the select list of the statement that identifies a caller as `firm_id` and `user_id`. */
export const countTurn = (turnsPerMinute?: number): Sql =>
  turnsPerMinute === undefined ? sql`null` : sql`count_turn(firm_id, user_id, ${turnsPerMinute})`;

export function assertWithinLimit(wait: number | null | undefined, turnsPerMinute?: number): void {
  if (!wait) return;
  const message = `That is more than ${turnsPerMinute} questions in a minute. Try again in ${wait} s.`;
  throw new AtlasError("rate_limited", message, { retry_after_seconds: wait });
}
