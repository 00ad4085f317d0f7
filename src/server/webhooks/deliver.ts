import { setTimeout as sleep } from "node:timers/promises";
import sql from "sql-template-tag";
import { changesAfter } from "../../store/change-feed.ts";
import type { Services } from "../services.ts";
import { type Failure, send, TIMEOUT_SECONDS } from "./send.ts";

const EVERY_MS = 2000;
const MOST_CHANGES = 50;
/** If a server dies during a try, another may begin after this long. */
const HELD_SECONDS = TIMEOUT_SECONDS * 2;
/** The waits after the first few failures, and after every later one. It never gives up, since none may be missed. */
const FIRST_WAITS = [5, 30, 120, 600, 1800];
const LONGEST_WAIT = 3600;

type Parts = Pick<Services, "db" | "log">;

interface Claim {
  firm_id: number;
  url: string;
  secret: string;
  delivered: string;
  sending: string;
  failures: number;
  attempt: string;
}

/** Any number of servers may. Stopping cuts short the tries that are under way, which are then made again. */
export function startWebhooks(parts: Parts): () => Promise<void> {
  const stop = new AbortController();
  const rounds = new Set<Promise<unknown>>();
  const looking = (async () => {
    while (await sleep(EVERY_MS, true, { signal: stop.signal, ref: false }).catch(() => false)) {
      // Not awaited, so that one firm's slow receiver holds up no other's.
      const round = deliverWebhooks(parts, stop.signal).finally(() => rounds.delete(round));
      rounds.add(round);
    }
  })();
  return async () => {
    stop.abort();
    await Promise.all([looking, ...rounds]);
  };
}

/** Sends all that is due. A firm's messages go one at a time, so they arrive in order. */
export async function deliverWebhooks(parts: Parts, stopped: AbortSignal, firmId?: number): Promise<void> {
  const interrupted = (err: unknown) => parts.log.warn({ err }, "the webhooks were interrupted");
  async function deliver(claimed: Claim): Promise<void> {
    const { firm_id, delivered, sending } = claimed;
    const changes = await parts.db.asLoader(firm_id, (tx) =>
      changesAfter(tx, delivered, Number(sending) - Number(delivered)),
    );
    const failure = await send(claimed, changes, stopped);
    await settle(parts, claimed, failure);
    if (!failure && !stopped.aborted) await deliverWebhooks(parts, stopped, firm_id);
  }
  const due = (await claim(parts, firmId).catch(interrupted)) ?? [];
  await Promise.all(due.map((one) => deliver(one).catch(interrupted)));
}

const claim = ({ db }: Parts, firmId?: number): Promise<Claim[]> =>
  db.asGate((tx) =>
    tx.rows<Claim>(sql`
      with due as materialized (
        select firm_id, latest
        from webhooks w, lateral (select max(position) as latest from change_feed f where f.firm_id = w.firm_id) feed
        where due_at <= now() and latest > delivered and firm_id = coalesce(${firmId ?? null}::integer, firm_id)
        for update of w skip locked)
      update webhooks w set sending = coalesce(sending, least(latest, delivered + ${MOST_CHANGES})),
        attempt = gen_random_uuid(), due_at = now() + make_interval(secs => ${HELD_SECONDS}::integer)
      from due where w.firm_id = due.firm_id
      returning w.firm_id, url, secret, delivered, sending, failures, attempt`),
  );

async function settle({ db, log }: Parts, { firm_id, failures, attempt }: Claim, failure?: Failure): Promise<void> {
  const wait = Math.min(LONGEST_WAIT, Math.max(FIRST_WAITS[failures] ?? LONGEST_WAIT, failure?.waitSeconds ?? 0));
  // Jitter, so that a receiver which comes back is not met by every firm at once.
  const seconds = failure?.isGone ? null : wait * (1 + Math.random() / 10);
  const outcome = failure
    ? sql`failures = failures + 1, last_failure = ${failure.reason}, due_at = now() + make_interval(secs => ${seconds}::float8)`
    : sql`delivered = sending, sending = null, failures = 0, last_failure = null, due_at = now()`;
  await db.asGate((tx) => tx.rows(sql`update webhooks set ${outcome}, attempt = null where attempt = ${attempt}`));
  if (failure) log.warn({ firm: firm_id, reason: failure.reason, retry_in: seconds }, "a webhook was not delivered");
}
