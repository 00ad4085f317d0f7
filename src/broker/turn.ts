import { randomUUID } from "node:crypto";
import { ATLAS } from "../catalog/atlas.ts";
import { planFromResult, turnFor } from "../catalog/turn-for.ts";
import type { Context } from "../contracts/context.ts";
import type { Reply, TurnRequest } from "../contracts/dock.ts";
import { toolIntent } from "../contracts/tools.ts";
import type { Brain, Turn } from "../contracts/turn.ts";
import type { Identity } from "../db/database.ts";
import { ATLAS_GUARDS } from "../guards/atlas.ts";
import { acceptTurn } from "../guards/check-turn.ts";
import { withoutQuotations } from "../guards/guard.ts";
import { queryIntent } from "../records/params.ts";
import { turnEntries } from "./audit/entries.ts";
import { appendAudit } from "./audit/log.ts";
import { buildContext } from "./context.ts";
import { type FinishedTurn, saveTurn } from "./conversations.ts";
import { replyFor } from "./reply.ts";
import { runTool } from "./run-tool.ts";
import type { InSession } from "./session.ts";

export interface TurnOptions {
  signal?: AbortSignal;
  /** Told what Atlas is doing, in words that code wrote. */
  onProgress?(markdown: string): void;
  /** Told why a brain's turn was set aside. These hold no words of the message or of a record. */
  onObjections?(objections: string[]): void;
}

/** One message, to its reply. No transaction is open while the brain thinks. */
export async function takeTurn(
  inSession: InSession,
  brain: Brain,
  identity: Identity,
  request: TurnRequest,
  options: TurnOptions,
): Promise<Reply> {
  let context = await inSession(identity, (session) => buildContext(session, request));
  let spent_ms = 0;
  const think = async (): Promise<Turn> => {
    const due = request.query && planFromResult(context, ATLAS);
    if (due) return turnFor(due, "code", context, ATLAS);
    const began = performance.now();
    const proposed = await brain({ ...context, spent_ms }, options.signal);
    spent_ms += performance.now() - began;
    const { turn, objections } = acceptTurn(proposed, context, ATLAS, ATLAS_GUARDS);
    if (objections.length) options.onObjections?.(objections.map(withoutQuotations));
    return turn;
  };

  let turn = request.query
    ? turnFor({ action: "fetch", intent: queryIntent(request.query) }, "code", context, ATLAS)
    : await think();
  let deciding = turn;
  while (turn.plan.action === "fetch") {
    options.signal?.throwIfAborted();
    options.onProgress?.(turn.next_message_md);
    deciding = turn;
    const { intent, accounting, is_step } = turn.plan;
    const typed = context.open_question ? "" : context.message;
    const result = await inSession(identity, (session) => runTool(session, intent, { typed }));
    const step = is_step ? intent : undefined;
    context = { ...context, accounting, step, tool_results: [...context.tool_results, result] };
    turn = await think();
  }

  const finished = finish(request, context, deciding, turn);
  await inSession(identity, async ({ tx }) => {
    await saveTurn(tx, identity, finished);
    await appendAudit(tx, identity, turnEntries(finished));
  });
  const ids = { conversation_id: finished.conversationId, turn_id: finished.id };
  return replyFor(ids, { ...turn, planner: finished.planner }, context.tool_results);
}

function finish(request: TurnRequest, context: Context, deciding: Turn, { plan, kind = "refuse" }: Turn): FinishedTurn {
  const last = plan.action === "answer" ? context.tool_results.at(-1) : undefined;
  return {
    id: randomUUID(),
    conversationId: request.conversation_id ?? randomUUID(),
    isFirst: !request.conversation_id,
    message: context.message || describeClick(request, context),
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

/** What is kept as the message when nothing was typed. It holds no record's text, which may later be hidden. */
function describeClick({ choice_id }: TurnRequest, { open_question }: Context): string {
  const place = open_question?.options.findIndex(({ choice }) => choice.id === choice_id) ?? -1;
  return place < 0 ? "Changed the filters" : `Chose option ${place + 1}`;
}
