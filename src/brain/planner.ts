import type { Context } from "../contracts/context.ts";
import type { Plan, Refusal } from "../contracts/turn.ts";

/** A planner that cannot read the message says so, with the refusal to give if no other can. */
export interface Abstention {
  action: "abstain";
  refusal: Refusal;
}

export interface Planner {
  name: string;
  plan(context: Context, signal?: AbortSignal): Plan | Abstention | Promise<Plan | Abstention>;
}
