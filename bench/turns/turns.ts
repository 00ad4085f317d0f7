import assert from "node:assert/strict";
import type { Reply } from "../../src/contracts/dock.ts";
import type { Read } from "../../src/contracts/read.ts";
import type { Identity } from "../../src/store/database.ts";
import { parserTimers } from "./parser.ts";
import { DIRECT, QUESTIONS, type Question, UNDER_POLICIES } from "./questions.ts";
import { type Site, userAt } from "./site.ts";
import { medians, timed } from "./timing.ts";

/** Medians, in milliseconds. */
export interface TurnTimes {
  question: Question;
  matters: number;
  byHand: number;
  underPolicies: number;
  turn: number;
  /** The part of the turn that is the parser's. */
  parser: number;
}

export interface Found {
  count: number;
  ids: string[];
}

export function foundIn({ tool_results }: Reply): Found {
  const last = tool_results.at(-1);
  if (last?.outcome === "needs_clarification")
    return { count: last.result.total, ids: last.choices.map(({ id }) => id) };
  const { count = 0, rows = [], groups } = (last?.result ?? {}) as Partial<Read>;
  return { count, ids: groups?.map(({ key }) => String(key)) ?? rows.map(({ id }) => id) };
}

async function foundByHand({ db }: Site, user: Identity, question: Question): Promise<Found> {
  const rows = await db.asUser(user, (tx) => tx.rows<{ id: string; count: string }>(question.byHand(UNDER_POLICIES)));
  return { count: Number(rows[0]?.count ?? 0), ids: rows.map(({ id }) => id) };
}

/** A statement's time leaves out the transaction around it. A turn's leaves out nothing. */
function measurements({ db, server, token }: Site, { byHand, message }: Question): (() => Promise<number>)[] {
  return [
    () =>
      db.asOwner(async (tx) => {
        await tx.script("set local jit = off");
        return timed(() => tx.rows(byHand(DIRECT)));
      }),
    () => db.asUser(userAt(0), (tx) => timed(() => tx.rows(byHand(UNDER_POLICIES)))),
    () => timed(() => server.ask(token, message)),
  ];
}

/** V8 compiles what it has run often, and a server that has just started has run nothing. */
export async function warmUp({ server, token }: Site, seconds: number): Promise<void> {
  const selective = QUESTIONS.filter(({ isSelective }) => isSelective);
  for (const end = performance.now() + seconds * 1000; performance.now() < end; )
    for (const { message } of selective) await server.ask(token, message);
}

/** Times one question at every site, once it is sure that Atlas and the hand-written SQL read the same records. */
export async function timeQuestion(sites: Site[], question: Question, seconds: number): Promise<TurnTimes[]> {
  for (const site of sites) {
    const expected = await foundByHand(site, userAt(0), question);
    assert.ok(expected.count > 0, `Nothing answers "${question.message}"`);
    assert.deepEqual(foundIn(await site.server.ask(site.token, question.message)), expected);
  }
  const all: (() => Promise<number>)[] = [];
  for (const site of sites)
    all.push(...measurements(site, question), ...(await parserTimers(site, [question.message])));
  const times = await medians(all, seconds);
  return sites.map(({ matters }) => {
    const [byHand, underPolicies, turn, parser] = times.splice(0, 4) as [number, number, number, number];
    return { question, matters, byHand, underPolicies, turn, parser };
  });
}
