import { setTimeout as sleep } from "node:timers/promises";
import sql from "sql-template-tag";
import type { Identity } from "../../src/store/database.ts";
import { USERS } from "./firm.ts";
import { QUESTIONS } from "./questions.ts";
import { type Site, tokenFor, userAt } from "./site.ts";
import { median, percentile, timed } from "./timing.ts";
import { foundIn } from "./turns.ts";

export interface Load {
  seconds: number;
  turns: number;
  /** After the first fifth of the run, which warms the server up. */
  turnsPerSecond: number;
  errors: number;
  /** Replies that were checked against what their asker alone may see, and how many of those differed. */
  checked: number;
  mistaken: number;
  medianMs: number;
  p99Ms: number;
  peakMiB: number;
  /** The median resident memory in each quarter of the run. */
  quartersMiB: number[];
}

/** Each user's answer to this is different, so a reply under another's identity shows. */
const TELLING = "restricted matters";

/** Worked out from the teams and walls themselves, with no help from the policies. */
async function restrictedMattersOf({ db }: Site, { userId }: Identity): Promise<string[]> {
  const rows = await db.asOwner((tx) =>
    tx.rows<{ id: string }>(sql`
      select m.id from matters m join matter_team t on t.firm_id = m.firm_id and t.matter_id = m.id
      where m.restricted and t.user_id = ${userId} and not exists (
        select from walls w where w.user_id = t.user_id and (w.matter_id = m.id or w.client_id = m.client_id))`),
  );
  return rows.map(({ id }) => id);
}

/**
 * Every user at once, each asking again the moment that they are answered. Every other question is the telling one,
 * and the rest are those that every release can answer.
 */
export async function runLoad(site: Site, seconds: number): Promise<Load> {
  const users: { token: string; own: string[] }[] = [];
  for (let index = 0; index < USERS; index++) {
    users.push({ token: await tokenFor(site.db, userAt(index)), own: await restrictedMattersOf(site, userAt(index)) });
  }
  const messages = QUESTIONS.flatMap(({ message, isNew }) => (isNew ? [] : [message, TELLING]));
  const end = performance.now() + seconds * 1000;
  const counts = { errors: 0, checked: 0, mistaken: 0 };
  const waits: number[] = [];
  const memory: number[] = [];

  async function ask({ token, own }: (typeof users)[number], message: string): Promise<void> {
    const reply = await site.server.ask(token, message);
    if (message !== TELLING) return;
    counts.checked++;
    const { count, ids } = foundIn(reply);
    if (count !== own.length || !ids.every((id) => own.includes(id))) counts.mistaken++;
  }
  const asking = users.map(async (user, first) => {
    for (let next = first; performance.now() < end; next++) {
      waits.push(
        await timed(() => ask(user, messages[next % messages.length] ?? TELLING).catch(() => counts.errors++)),
      );
    }
  });
  const progress: [at: number, turns: number][] = [];
  for (; performance.now() < end; await sleep(250)) {
    memory.push(await site.server.residentMiB());
    progress.push([performance.now(), waits.length]);
  }
  await Promise.all(asking);

  const [[from, before] = [0, 0], [to, after] = [0, 0]] = [progress[Math.floor(progress.length / 5)], progress.at(-1)];
  const quarter = memory.length / 4;
  return {
    ...counts,
    seconds,
    turns: waits.length,
    turnsPerSecond: ((after - before) / (to - from)) * 1000,
    medianMs: median(waits),
    p99Ms: percentile(waits, 0.99),
    peakMiB: Math.max(...memory),
    quartersMiB: [0, 1, 2, 3].map((index) => median(memory.slice(index * quarter, (index + 1) * quarter))),
  };
}
