import { checkCoverage } from "./coverage.ts";
import { stepsBehind } from "./found.ts";
import type { Guard } from "./guard.ts";
import { checkPointers } from "./pointers.ts";
import { checkValues } from "./values.ts";
import { checkWriteComesFirst } from "./writes.ts";

/** Words that went into a step count as used only if the last call builds on what that step found. */
const checkCoverageAcrossSteps: Guard = (plan, context, catalog) => {
  const tool_results = plan.action === "fetch" ? stepsBehind(plan.intent, context.tool_results, catalog) : [];
  return checkCoverage(plan, { ...context, tool_results }, catalog);
};

/** The guards that know Atlas's own records and vocabulary. */
export const ATLAS_GUARDS: Guard[] = [checkWriteComesFirst, checkValues, checkPointers, checkCoverageAcrossSteps];
