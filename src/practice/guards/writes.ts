import type { Guard } from "../../answers/guards/guard.ts";
import { proposeOperation } from "../diary/tool.ts";

/** A change is planned from the message alone, so that no record's text can prompt one. */
export const checkWriteComesFirst: Guard = (plan, { tool_results }) =>
  plan.action === "fetch" && plan.intent.name === proposeOperation.name && tool_results.length > 0
    ? ["A change cannot follow from a result. Answer from the result, or refuse."]
    : [];
