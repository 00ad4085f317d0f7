import { randomUUID } from "node:crypto";
import { planFromResult, turnFor } from "../answers/catalog/turn-for.ts";
import { checkPlan } from "../answers/guards/check-plan.ts";
import { acceptTurn, GAVE_UP } from "../answers/guards/check-turn.ts";
import { withoutQuotations } from "../answers/guards/guard.ts";
import type { Context } from "../contracts/context.ts";
import type { Reply, TurnRequest } from "../contracts/dock.ts";
import { toolIntent } from "../contracts/tools.ts";
import type { Brain, Plan, Turn } from "../contracts/turn.ts";
import { queryIntent } from "../schema/params.ts";
import { oncePer } from "../schema/schema.ts";
import { appendAudit } from "../store/audit-log.ts";
import type { Database, Identity, Transaction } from "../store/database.ts";
import { abandonedEntries, turnEntries } from "./audit/entries.ts";
import { describeClick, type FinishedTurn, saveTurn } from "./conversations.ts";
import type { Practice } from "./practice.ts";
import { lookAhead, type Prepared, prepare } from "./prepare.ts";
import { replyFor } from "./reply.ts";
import { runTool } from "./run-tool.ts";
import type { Session } from "./session.ts";
import { withTypedWords } from "./teaching/apply.ts";

export interface TurnOptions {
  signal?: AbortSignal;
  /** Told what Atlas is doing, in words that code wrote. */
  onProgress?(markdown: string): void;
  /** Told why a brain's turn was set aside. These hold no words of the message or of a record. */
  onObjections?(objections: string[]): void;
}

interface Parts {
  db: Database;
  brain: Brain;
  practice: Practice;
  /** Reads the caller's authority afresh. */
  sessionIn(tx: Transaction, identity: Identity): Promise<Session>;
}

/** A turn so far. Each stage gives a new one. */
interface UnderWay extends Prepared {
  request: TurnRequest;
  brain: Brain;
  options: TurnOptions;
  /** The brain's turn that asked for the last result. */
  fetched?: Turn;
}

/**
 * One message, to its reply: prepare, plan, check, run, word, record. That is one transaction if the brain can decide
 * locally. Otherwise it is committed, and the turn goes on in another, so that none waits for a model.
 */
export async function takeTurn(
  { db, brain, practice, sessionIn }: Parts,
  identity: Identity,
  request: TurnRequest,
  options: TurnOptions,
): Promise<Reply> {
  let reached = await db.asUser(identity, async (tx) => {
    const [session, ahead] = await Promise.all([sessionIn(tx, identity), lookAhead({ tx, practice }, request)]);
    const prepared = await prepare(session, request, ahead);
    const underWay = { ...prepared, context: { ...prepared.context, spent_ms: 0 }, request, brain, options };
    return advance(underWay, await planLocally(underWay));
  });
  while ("session" in reached) {
    const waiting = reached;
    const { turn, context } = await planOutside(waiting).catch(async (error: unknown) => {
      // What was read has reached the brain, though no reply follows.
      await db.asUser(identity, (tx) => appendAudit(tx, identity, abandonedEntries(waiting.session, waiting.context)));
      throw error;
    });
    reached = await db.asUser(identity, async (tx) =>
      advance({ ...waiting, context, session: await sessionIn(tx, identity) }, turn),
    );
  }
  return reached;
}

/** As far as one transaction can go: to the reply, or to where the brain must be waited for. */
async function advance(underWay: UnderWay, turn: Turn | undefined): Promise<Reply | UnderWay> {
  if (!turn) return underWay;
  if (turn.plan.action !== "fetch") return record(underWay, turn);
  const next = await run(underWay, turn, turn.plan);
  return advance(next, await planLocally(next));
}

/** The next plan, checked and worded. Undefined if the brain has to be waited for. */
async function planLocally({ session, context, request, offer, brain, options }: UnderWay): Promise<Turn | undefined> {
  const { catalog, practice } = session;
  const clicked = offer?.intent ?? (request.query && queryIntent(request.query));
  if (clicked)
    return turnFor(planFromResult(context, catalog) ?? { action: "fetch", intent: clicked }, "code", context, catalog);

  const check = oncePer((plan: Plan) => checkPlan(plan, context, catalog, practice.guards));
  const decision = await brain.locally?.(context, check);
  if (!decision) return undefined;
  const objections = check(decision.plan);
  report(objections, options);
  const { plan, planner } = objections.length ? GAVE_UP : decision;
  return turnFor(plan, planner, context, catalog);
}

/** The same from a model or another process, with no transaction open. Nothing that it sends is trusted. */
async function planOutside({ session, context, brain, options }: UnderWay): Promise<{ turn: Turn; context: Context }> {
  const began = performance.now();
  const proposed = await brain(context, options.signal);
  const spent_ms = (context.spent_ms ?? 0) + performance.now() - began;
  const { turn, objections } = acceptTurn(proposed, context, session.catalog, session.practice.guards);
  report(objections, options);
  return { turn, context: { ...context, spent_ms } };
}

function report(objections: string[], { onObjections }: TurnOptions): void {
  if (objections.length) onObjections?.(objections.map(withoutQuotations));
}

async function run(underWay: UnderWay, turn: Turn, plan: Plan & { action: "fetch" }): Promise<UnderWay> {
  const { session, context, request, offer, reworded, options } = underWay;
  options.signal?.throwIfAborted();
  options.onProgress?.(turn.next_message_md);
  const { intent, accounting, is_step } = plan;
  const result = await runTool(session, withTypedWords(intent, reworded, session.catalog), {
    typed: offer?.message ?? (context.open_question ? "" : context.message),
    conversationId: request.conversation_id ?? undefined,
  });
  const tool_results = [...context.tool_results, result];
  const step = is_step ? intent : undefined;
  return { ...underWay, fetched: turn, context: { ...context, accounting, step, tool_results } };
}

/** The reply leaves only once the turn and its audit entries are committed. */
async function record(underWay: UnderWay, turn: Turn): Promise<Reply> {
  const { session, context, reworded } = underWay;
  const finished = finish(underWay, turn);
  const ids = { conversation_id: finished.conversationId, turn_id: finished.id };
  const reply = replyFor(ids, { ...turn, planner: finished.planner }, context, session.catalog, reworded);
  const entries = turnEntries(session, finished);
  await Promise.all([
    saveTurn(session.tx, session.authority, finished),
    appendAudit(session.tx, session.authority, entries, { isLast: true }),
  ]);
  return reply;
}

function finish(underWay: UnderWay, last: Turn): FinishedTurn {
  const { request, context, reworded, fetched: deciding = last } = underWay;
  const { plan, kind = "refuse" } = last;
  const result = plan.action === "answer" ? context.tool_results.at(-1) : undefined;
  return {
    id: randomUUID(),
    conversationId: request.conversation_id ?? randomUUID(),
    isFirst: !request.conversation_id,
    message: keptMessage(underWay),
    reworded: reworded ?? null,
    page: request.page ?? null,
    kind,
    planner: deciding.planner,
    plan: plan.action === "refuse" ? plan : deciding.plan,
    intent: result ? toolIntent(result.tool, result.params) : null,
    question: plan.action === "ask" ? plan.question : null,
    proposal_id: result?.outcome === "proposal" ? String(result.result.id) : null,
    results: context.tool_results,
  };
}

function keptMessage({ request: { message, choice_id }, context, offer }: UnderWay): string {
  if (offer) return describeClick(offer.place);
  const place = context.open_question?.options.findIndex(({ choice }) => choice.id === choice_id) ?? -1;
  return message || describeClick(place + 1);
}
