import { randomUUID } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { planFromResult, turnFor } from "../answers/catalog/turn-for.ts";
import { acceptTurn } from "../answers/guards/check-turn.ts";
import { withoutQuotations } from "../answers/guards/guard.ts";
import type { Context } from "../contracts/context.ts";
import type { Reply, TurnRequest } from "../contracts/dock.ts";
import { toolIntent } from "../contracts/tools.ts";
import type { Brain, Turn } from "../contracts/turn.ts";
import { queryIntent } from "../schema/params.ts";
import { appendAudit } from "../store/audit-log.ts";
import type { Database, Identity, Transaction } from "../store/database.ts";
import { abandonedEntries, turnEntries } from "./audit/entries.ts";
import { bareContext } from "./context.ts";
import { describeClick, type FinishedTurn, saveTurn } from "./conversations.ts";
import { findOffer, type TakenOffer } from "./offers.ts";
import { replyFor } from "./reply.ts";
import { runTool } from "./run-tool.ts";
import type { Session } from "./session.ts";
import { taughtContext, withTypedWords } from "./teaching/apply.ts";
import type { Reworded } from "./teaching/rewording.ts";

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
  /** Reads the caller's authority afresh. */
  sessionIn(tx: Transaction, identity: Identity): Promise<Session>;
}

/** How far one transaction took a turn. */
type Progress = { reply: Reply } | { thinking: Promise<Turn> };

/**
 * One message, to its reply. No transaction waits for the brain: one that answers at once, as the parser does, is
 * served within the same transaction, and for any other it is committed and a new one opened afterwards.
 */
export async function takeTurn(
  { db, brain, sessionIn }: Parts,
  identity: Identity,
  request: TurnRequest,
  options: TurnOptions,
): Promise<Reply> {
  let firm: Pick<Session, "practice" | "schema" | "catalog">;
  let context: Context;
  let offer: TakenOffer | undefined;
  let reworded: Reworded | undefined;
  let deciding: Turn | undefined;
  let spent_ms = 0;

  async function think(): Promise<Turn> {
    const clicked = offer?.intent ?? (request.query && queryIntent(request.query));
    const due = clicked && (planFromResult(context, firm.catalog) ?? { action: "fetch" as const, intent: clicked });
    if (due) return turnFor(due, "code", context, firm.catalog);
    // One object for both, so that a brain in this process and the guards tag the message once between them.
    const known = { ...context, spent_ms };
    const began = performance.now();
    const proposed = await brain(known, options.signal);
    spent_ms += performance.now() - began;
    const { turn, objections } = acceptTurn(proposed, known, firm.catalog, firm.practice.guards);
    if (objections.length) options.onObjections?.(objections.map(withoutQuotations));
    return turn;
  }

  async function act(tx: Transaction, turn: Turn): Promise<Progress> {
    if (turn.plan.action !== "fetch") return { reply: await conclude(tx, turn) };
    options.signal?.throwIfAborted();
    options.onProgress?.(turn.next_message_md);
    deciding = turn;
    const { intent, accounting, is_step } = turn.plan;
    const typed = offer?.message ?? (context.open_question ? "" : context.message);
    const conversationId = request.conversation_id ?? undefined;
    const call = withTypedWords(intent, reworded, firm.catalog);
    const result = await runTool(await sessionIn(tx, identity), call, { typed, conversationId });
    const step = is_step ? intent : undefined;
    context = { ...context, accounting, step, tool_results: [...context.tool_results, result] };
    return goOn(tx);
  }

  async function goOn(tx: Transaction): Promise<Progress> {
    const thinking = think();
    const turn = await Promise.race([thinking, setImmediate(undefined)]);
    return turn ? act(tx, turn) : { thinking };
  }

  async function conclude(tx: Transaction, turn: Turn): Promise<Reply> {
    const finished = finish(request, context, deciding ?? turn, turn, { offer, reworded });
    await saveTurn(tx, identity, finished);
    await appendAudit(tx, identity, turnEntries(firm, finished));
    const ids = { conversation_id: finished.conversationId, turn_id: finished.id };
    return replyFor(ids, { ...turn, planner: finished.planner }, context, firm.catalog, reworded);
  }

  let progress = await db.asUser(identity, async (tx) => {
    const session = await sessionIn(tx, identity);
    firm = session;
    const { conversation_id, choice_id, page } = request;
    offer = conversation_id && choice_id ? await findOffer(session, conversation_id, choice_id) : undefined;
    if (offer) context = await bareContext(session, "", page);
    else ({ context, reworded } = await taughtContext(session, request));
    return goOn(tx);
  });
  while ("thinking" in progress) {
    const turn = await progress.thinking.catch(async (error: unknown) => {
      // What was read has reached the brain, though no reply follows.
      await db.asUser(identity, (tx) => appendAudit(tx, identity, abandonedEntries(firm, context)));
      throw error;
    });
    progress = await db.asUser(identity, async (tx) => {
      // The account may have been closed while the brain thought.
      if (turn.plan.action !== "fetch") await sessionIn(tx, identity);
      return act(tx, turn);
    });
  }
  return progress.reply;
}

function finish(
  request: TurnRequest,
  context: Context,
  deciding: Turn,
  { plan, kind = "refuse" }: Turn,
  { offer, reworded }: { offer?: TakenOffer; reworded?: Reworded },
): FinishedTurn {
  const last = plan.action === "answer" ? context.tool_results.at(-1) : undefined;
  return {
    id: randomUUID(),
    conversationId: request.conversation_id ?? randomUUID(),
    isFirst: !request.conversation_id,
    message: keptMessage(request, context, offer),
    reworded: reworded ?? null,
    page: request.page ?? null,
    kind,
    planner: deciding.planner,
    plan: plan.action === "refuse" ? plan : deciding.plan,
    intent: last ? toolIntent(last.tool, last.params) : null,
    question: plan.action === "ask" ? plan.question : null,
    proposal_id: last?.outcome === "proposal" ? String(last.result.id) : null,
    results: context.tool_results,
  };
}

function keptMessage({ message, choice_id }: TurnRequest, { open_question }: Context, offer?: TakenOffer): string {
  if (offer) return describeClick(offer.place);
  const place = open_question?.options.findIndex(({ choice }) => choice.id === choice_id) ?? -1;
  return message || describeClick(place + 1);
}
