import { type Catalog, findTool } from "../../answers/catalog/catalog.ts";
import { mapStrings } from "../../answers/guards/json.ts";
import type { Context } from "../../contracts/context.ts";
import type { TurnRequest } from "../../contracts/dock.ts";
import type { ToolIntent } from "../../contracts/tools.ts";
import type { Plan } from "../../contracts/turn.ts";
import { nameWords } from "../../language/words.ts";
import { buildContext } from "../context.ts";
import type { StoredTurn } from "../conversations.ts";
import { findMentions } from "../names/mentions.ts";
import type { Session } from "../session.ts";
import { asTyped, type Reworded, reword } from "./rewording.ts";
import { teachingsFor } from "./visible.ts";

/** The context of a message, once it is put as the firm has taught. The brain and the guards know only those words. */
export async function taughtContext(
  session: Session,
  request: TurnRequest,
): Promise<{ context: Context; reworded?: Reworded }> {
  const isTyped = request.message && !request.choice_id && !request.query;
  const reworded = isTyped ? await rewordFor(session, request.message ?? "") : undefined;
  if (!reworded) return { context: await buildContext(session, request) };
  const { message, isWhole } = reworded;
  const context = await buildContext(session, { ...request, message, ...(isWhole && { page: null }) });
  return { reworded, context: isWhole ? { ...context, history: [], open_question: undefined } : context };
}

async function rewordFor(session: Session, typed: string): Promise<Reworded | undefined> {
  const teachings = await teachingsFor(session, nameWords(typed));
  const reworded = reword(typed, teachings);
  if (!reworded || reworded.isWhole) return reworded;
  // "WS" is left alone in the name WS Atkins.
  const names = (await findMentions(session, typed)).filter(({ match }) => match === "whole" || match === "number");
  return reword(typed, teachings, names);
}

/** What a call keeps word for word is what was typed, and not what it was taken for. */
export function withTypedWords(
  intent: ToolIntent,
  reworded: Reworded | null | undefined,
  catalog: Catalog,
): ToolIntent {
  const verbatim = findTool(catalog, intent.name)?.verbatim;
  if (!reworded || !verbatim) return intent;
  const params = mapStrings(intent.params, (text, key) => (verbatim.includes(key) ? asTyped(reworded, text) : text));
  return { ...intent, params };
}

/** An earlier turn, less all that it had from a teaching which has since gone, or been hidden from the caller. */
export async function asRemembered(session: Session, turn: StoredTurn): Promise<StoredTurn> {
  if (!turn.reworded) return turn;
  const teachings = await teachingsFor(session, nameWords(turn.message));
  const stands = turn.reworded.taken.every(({ id, meaning }) =>
    teachings.some((one) => one.id === id && one.meaning === meaning),
  );
  if (stands) return turn;
  const { plan, question } = turn;
  // Its call runs again under today's authority, as any does. What goes is all that quotes the meaning.
  const bare: Plan =
    plan.action === "refuse" || question
      ? { action: "refuse", refusal: { reason: plan.action === "refuse" ? plan.refusal.reason : "dropped" } }
      : plan.action === "fetch"
        ? { action: "fetch", intent: plan.intent }
        : plan;
  return { ...turn, reworded: null, plan: bare, question: null };
}
