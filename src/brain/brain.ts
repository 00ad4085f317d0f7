import type { Catalog } from "../catalog/catalog.ts";
import { planFromResult, turnFor } from "../catalog/turn-for.ts";
import type { Brain, Refusal } from "../contracts/turn.ts";
import { checkPlan } from "../guards/check-plan.ts";
import type { Planner } from "./planner.ts";

/** Tries each planner in order, and takes the first plan that the guards pass. */
export function createBrain(catalog: Catalog, planners: Planner[]): Brain {
  return async (context, signal) => {
    const due = planFromResult(context, catalog);
    if (due) return turnFor(due, "code", context, catalog);

    let refusal: Refusal = { reason: "gave_up" };
    for (const planner of planners) {
      const plan = await planner.plan(context, signal);
      if (plan.action === "abstain") refusal = plan.refusal;
      else if (checkPlan(plan, context, catalog).length === 0) return turnFor(plan, planner.name, context, catalog);
    }
    return turnFor({ action: "refuse", refusal }, planners.at(-1)?.name ?? "code", context, catalog);
  };
}
