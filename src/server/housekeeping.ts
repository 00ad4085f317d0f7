import sql from "sql-template-tag";
import type { Services } from "./services.ts";

const EVERY_MS = 3_600_000;

/** Deletes what has outlived its time, now and hourly. Any number of servers may. Gives the way to stop. */
export async function startHousekeeping({ db, settings, log }: Services): Promise<() => void> {
  const days = settings.ATLAS_CONVERSATION_DAYS;
  const sweep = () =>
    db
      .asGate(async (tx) => {
        await tx.rows(sql`delete from credentials where expires_at < now()`);
        await tx.rows(sql`delete from sign_in_attempts where window_ends < now()`);
        if (!days) return;
        const [forgotten] = await tx.rows<object>(sql`select forget_conversations(${days}) as conversations`);
        log.info(forgotten, "deleted idle conversations");
      })
      .catch((err) => log.warn({ err }, "housekeeping failed"));
  await sweep();
  const timer = setInterval(sweep, EVERY_MS).unref();
  return () => clearInterval(timer);
}
