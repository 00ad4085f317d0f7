import type { Catalog } from "../answers/catalog/catalog.ts";
import { planFromResult, turnFor } from "../answers/catalog/turn-for.ts";
import { checkPlan } from "../answers/guards/check-plan.ts";
import type { Guard } from "../answers/guards/guard.ts";
import { chosenOptions } from "../answers/guards/origin.ts";
import type { Context } from "../contracts/context.ts";
import type { Brain, Decision, Plan, Refusal } from "../contracts/turn.ts";
import { type Abstention, keepingOffers, type Planner, type Planning, type Writer } from "./planner.ts";

export interface BrainOptions {
  /** The catalog's own rules, beside those that hold for every catalog. */
  guards?: Guard[];
  /** Adds a model's wording to each answer. */
  writer?: Writer;
}

/** Tries each planner in order, and takes the first plan that the guards pass. */
export function createBrain(catalog: Catalog, planners: Planner[], { guards, writer }: BrainOptions = {}): Brain {
  const brain: Brain = async (context, signal) => {
    const check = (plan: Plan): string[] => checkPlan(plan, context, catalog, guards);
    const { plan, planner } = await decide(context, catalog, planners, { check, signal });
    const turn = turnFor(plan, planner, context, catalog);
    const model_text = turn.kind === "answer" ? await writer?.(context, signal) : undefined;
    return model_text ? { ...turn, model_text } : turn;
  };

  const firstOutside = planners.findIndex(({ isLocal }) => !isLocal);
  const local = firstOutside < 0 ? planners : planners.slice(0, firstOutside);
  brain.locally = async (context, check) => {
    const { isLastResort, ...decision } = await decide(context, catalog, local, { check });
    const needsMore = (isLastResort && firstOutside >= 0) || (writer && decision.plan.action === "answer");
    return needsMore ? undefined : decision;
  };
  return brain;
}

/** `isLastResort`: a planner might have decided, and none of these did. */
async function decide(
  context: Context,
  catalog: Catalog,
  planners: Planner[],
  planning: Planning,
): Promise<Decision & { isLastResort: boolean }> {
  const passes = (plan: Plan): boolean => planning.check(plan).length === 0;
  const due = planFromResult(context, catalog) ?? planFromClick(context);
  let refusal: Refusal = { reason: "gave_up" };

  const isOpen = !due || (context.step !== undefined && due.action === "answer");
  for (const planner of isOpen ? planners : []) {
    const plan: Plan | Abstention = keepingOffers(await planner.plan(context, planning), refusal);
    // An earlier planner's account of what it could not read says more than "gave up" does.
    if (plan.action === "abstain") refusal = plan.refusal.reason === "gave_up" ? refusal : plan.refusal;
    else if (passes(plan)) return { plan, planner: planner.name, isLastResort: false };
  }
  if (due && passes(due)) return { plan: due, planner: "code", isLastResort: isOpen };
  const planner = (isOpen && planners.at(-1)?.name) || "code";
  return { plan: { action: "refuse", refusal }, planner, isLastResort: isOpen };
}

function planFromClick(context: Context): Plan | undefined {
  const [chosen] = context.choice_id === undefined ? [] : chosenOptions(context);
  return chosen && { action: "fetch", intent: chosen.intent };
}
