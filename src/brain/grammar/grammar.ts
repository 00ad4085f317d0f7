import type { Planner } from "../planner.ts";
import { readReply } from "./reply.ts";

export const grammar: Planner = {
  name: "builtin",
  plan: (context) => readReply(context) ?? { action: "abstain", refusal: { reason: "not_understood" } },
};
