import { schemaIn } from "../../answers/catalog/catalog.ts";
import { stepsBehind } from "../../answers/guards/found.ts";
import type { Guard } from "../../answers/guards/guard.ts";
import { checkValues } from "../../answers/guards/values.ts";
import { toolIntent } from "../../contracts/tools.ts";
import { speaking } from "../../language/spoken.ts";
import { queryOf } from "../../schema/params.ts";
import { checkCoverage } from "./coverage.ts";
import { checkPointers } from "./pointers.ts";
import { checkWriteComesFirst } from "./writes.ts";

/**
 * Words that went into a step count as used only if the last call builds on what that step found. A query then stands
 * for a condition on its record, as `notes: { body }` would.
 */
const checkCoverageAcrossSteps: Guard = (plan, context, catalog) => {
  const steps = plan.action === "fetch" ? stepsBehind(plan.intent, context.tool_results, catalog) : [];
  const tool_results = steps.map((step) => {
    const record = queryOf(schemaIn(catalog), toolIntent(step.tool, step.params))?.record;
    return record ? { ...step, params: { [record]: step.params } } : step;
  });
  return checkCoverage(plan, { ...context, tool_results }, catalog);
};

/** The guards that know Atlas's own records and vocabulary. */
export const ATLAS_GUARDS: Guard[] = [checkWriteComesFirst, checkValues, checkPointers, checkCoverageAcrossSteps].map(
  (guard) => (plan, context, catalog) => speaking(schemaIn(catalog), () => guard(plan, context, catalog)),
);
