import { findTool } from "../../answers/catalog/catalog.ts";
import type { Guard } from "../../answers/guards/guard.ts";

/** A change is planned from the message alone, so that no record's text can prompt one. */
export const checkWriteComesFirst: Guard = (plan, { tool_results }, catalog) =>
  plan.action === "fetch" && findTool(catalog, plan.intent.name)?.proposes && tool_results.length > 0
    ? ["A change cannot follow from a result. Answer from the result, or refuse."]
    : [];
