import type { Context } from "../../contracts/context.ts";
import { type Decision, Turn } from "../../contracts/turn.ts";
import type { Catalog } from "../catalog/catalog.ts";
import { turnFor } from "../catalog/turn-for.ts";
import { checkPlan } from "./check-plan.ts";
import type { Guard } from "./guard.ts";
import { checkWording } from "./wording.ts";

/** What becomes of a plan that the guards do not pass. */
export const GAVE_UP: Decision = { plan: { action: "refuse", refusal: { reason: "gave_up" } }, planner: "code" };

/**
 * What a broker keeps of a brain's turn: its plan, if the guards pass it, worded again here. So no sentence, second
 * action or path that a brain adds can reach the user. A plan that fails becomes a refusal.
 */
export function acceptTurn(
  proposed: unknown,
  context: Context,
  catalog: Catalog,
  guards: Guard[] = [],
): { turn: Turn; objections: string[] } {
  const { data } = Turn.safeParse(proposed);
  const objections = data ? checkPlan(data.plan, context, catalog, guards) : ["The turn does not fit its contract."];
  if (!data || objections.length) return { turn: turnFor(GAVE_UP.plan, GAVE_UP.planner, context, catalog), objections };

  const turn = turnFor(data.plan, data.planner, context, catalog);
  const { model_text } = data;
  if (!model_text) return { turn, objections };
  const faults =
    turn.kind === "answer" ? checkWording(model_text, context, catalog) : ["Only an answer takes a model's wording."];
  return { turn: faults.length ? turn : { ...turn, model_text }, objections: faults };
}
