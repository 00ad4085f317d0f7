import sql from "sql-template-tag";
import { AtlasError } from "../../contracts/errors.ts";
import type { Database, Transaction } from "../../store/database.ts";
import { digestOf } from "./credentials.ts";

const WINDOW_MINUTES = 15;
const LIMITS = {
  password: { most: 5, tooMany: "That is too many wrong passwords." },
  link: { most: 3, tooMany: "Several links have been asked for already. Look in your spam folder too." },
};
type Purpose = keyof typeof LIMITS;

const keyOf = (purpose: Purpose, who: string): string => digestOf(`${purpose} ${who}`);

/** Counts before the attempt is judged, so that many made at once gain nothing. All servers share the count. */
export async function countAttempt(db: Database, purpose: Purpose, who: string): Promise<void> {
  const { most, tooMany } = LIMITS[purpose];
  const [counted] = await db.asGate((tx) =>
    tx.rows<{ attempts: number; wait: number }>(sql`
      insert into sign_in_attempts as a (digest, window_ends)
      values (${keyOf(purpose, who)}, now() + make_interval(mins => ${WINDOW_MINUTES}))
      on conflict (digest) do update set
        attempts = case when a.window_ends > now() then a.attempts + 1 else 1 end,
        window_ends = case when a.window_ends > now() then a.window_ends else excluded.window_ends end
      returning attempts, ceil(extract(epoch from window_ends - now()))::integer as wait`),
  );
  if (!counted || counted.attempts <= most) return;
  const minutes = Math.min(WINDOW_MINUTES, Math.ceil(counted.wait / 60));
  const message = `${tooMany} Try again in ${minutes} minute${minutes === 1 ? "" : "s"}.`;
  throw new AtlasError("rate_limited", message, { retry_after_seconds: counted.wait });
}

export const forgiveAttempts = (tx: Transaction, who: string): Promise<unknown> =>
  tx.rows(sql`delete from sign_in_attempts where digest = ${keyOf("password", who)}`);
