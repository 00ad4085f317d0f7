import { builtIn } from "../../src/brain/from-settings.ts";
import type { Context } from "../../src/contracts/context.ts";
import { schemaFor } from "../../src/practice/schema.ts";
import { watchedBroker } from "./broker.ts";
import { QUESTIONS } from "./questions.ts";
import { type Site, userAt } from "./site.ts";
import { median, percentile, timed } from "./timing.ts";

/** Short and long, understood and not. */
const MESSAGES = [
  ...QUESTIONS.map(({ message }) => message),
  "show my clients",
  "what can you do?",
  "open B-12",
  "my overdue tasks",
  "top 5 clients by outstanding",
  "who is the responsible lawyer on B-7?",
  "when is the next hearing for Tamarind Hotels?",
  "how much did we bill Marigold Pharma last quarter?",
  "open tax matters in the Bombay High Court opened this financial year",
  "clients in Mumbai or Pune with an open matter and no hearing next month",
  "unpaid invoices over 2 lakh issued between 1 April and 30 June 2026",
  "matters by practice area, except the closed ones",
  "Acme ke kitne matters pending hain?",
  "client is calling in 5 min, how much does Copperleaf Infra owe us?",
  "any conflict with Oriel Traders?",
  "add a task on B-3 to draft the reply by Friday",
  "which judge is hearing the Ironwood Cements appeal?",
  "write me a poem about the monsoon",
];

export interface ParserTimes {
  messages: number;
  medianMs: number;
  p99Ms: number;
}

/** For each message, a way to time the parser on the context that the broker builds for it. */
export async function parserTimers({ db }: Site, messages: string[]): Promise<(() => Promise<number>)[]> {
  const contexts: Context[] = [];
  const broker = watchedBroker(db, (locally) => (context, check) => {
    if (context.tool_results.length === 0) contexts.push(context);
    return locally(context, check);
  });
  for (const message of messages) await broker.takeTurn(userAt(0), { message });
  return contexts.map((context) => () => {
    // A copy each time, as in a turn, so that nothing can be remembered by the object.
    const copy = structuredClone(context);
    return timed(() => builtIn(schemaFor(copy.own)).plan(copy, { check: () => [] }));
  });
}

export async function timeParser(site: Site, seconds: number): Promise<ParserTimes> {
  const timers = await parserTimers(site, MESSAGES);
  const samples: number[] = [];
  for (const end = performance.now() + seconds * 1000; performance.now() < end; )
    for (const time of timers) samples.push(await time());
  const warm = samples.slice(Math.floor(samples.length / 5));
  return { messages: timers.length, medianMs: median(warm), p99Ms: percentile(warm, 0.99) };
}
