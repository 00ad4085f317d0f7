import type { Context } from "../contracts/context.ts";
import type { Plan, Refusal } from "../contracts/turn.ts";

/** A planner that cannot read the message says so, with the refusal to give if no other can. */
export interface Abstention {
  action: "abstain";
  refusal: Refusal;
}

/** What a brain lends its planner for one context. */
export interface Planning {
  /** The guards' objections to a plan, so that the planner can try again. */
  check(plan: Plan): string[];
  signal?: AbortSignal;
}

export interface Planner {
  name: string;
  /** It waits for nothing outside this process. */
  isLocal?: boolean;
  plan(context: Context, planning: Planning): Plan | Abstention | Promise<Plan | Abstention>;
}

/** Words an answer from the last result, or gives nothing if it cannot do so soundly. */
export type Writer = (context: Context, signal?: AbortSignal) => Promise<string | undefined>;

const UNREAD: Refusal["reason"][] = ["not_understood", "not_recorded", "model_unavailable", "gave_up"];

/** A planner that cannot read a message, and has nothing to offer, keeps the readings that an earlier one offered. */
export function keepingOffers<Some extends Plan | Abstention>(plan: Some, earlier?: Refusal): Some {
  if (!("refusal" in plan) || !earlier?.offers || plan.refusal.offers || !UNREAD.includes(plan.refusal.reason))
    return plan;
  return { ...plan, refusal: { ...plan.refusal, offers: earlier.offers } };
}
