import type { Catalog } from "../catalog/catalog.ts";
import { turnFor } from "../catalog/turn-for.ts";
import type { Context } from "../contracts/context.ts";
import { Turn } from "../contracts/turn.ts";
import { checkPlan } from "./check-plan.ts";

/**
 * What the broker keeps of a brain's turn: its plan, if the guards pass it, worded again here. So no sentence, second
 * action or path that a brain adds can reach the user.
 */
export function acceptTurn(proposed: unknown, context: Context, catalog: Catalog): Turn | { objections: string[] } {
  const { data } = Turn.safeParse(proposed);
  if (!data) return { objections: ["The turn does not fit its contract."] };
  const objections = checkPlan(data.plan, context, catalog);
  return objections.length ? { objections } : turnFor(data.plan, data.planner, context, catalog);
}
