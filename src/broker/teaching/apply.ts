import { type Catalog, findTool } from "../../answers/catalog/catalog.ts";
import { mapStrings } from "../../answers/guards/json.ts";
import type { StoredTeaching } from "../../contracts/teaching.ts";
import type { ToolIntent } from "../../contracts/tools.ts";
import type { Plan } from "../../contracts/turn.ts";
import { nameWords } from "../../language/words.ts";
import type { StoredTurn } from "../conversations.ts";
import { findMentions } from "../names/mentions.ts";
import type { Session } from "../session.ts";
import { asTyped, type Reworded, reword } from "./rewording.ts";
import { teachingsFor, visibleAmong } from "./visible.ts";

/** A message as the firm has taught, by those of its teachings that the caller may see. */
export async function rewordFor(
  session: Session,
  typed: string,
  stored: StoredTeaching[],
): Promise<Reworded | undefined> {
  if (stored.length === 0) return undefined;
  const teachings = await visibleAmong(session, stored);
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
