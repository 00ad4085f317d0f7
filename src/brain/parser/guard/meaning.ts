import { findTool, schemaIn } from "../../../answers/catalog/catalog.ts";
import { callsOffered } from "../../../answers/catalog/offers.ts";
import type { Requests } from "../../../answers/catalog/request.ts";
import { stepsBehind, wasFoundIn } from "../../../answers/guards/found.ts";
import type { Guard } from "../../../answers/guards/guard.ts";
import { same } from "../../../answers/guards/json.ts";
import { chosenOptions } from "../../../answers/guards/origin.ts";
import type { Accounting } from "../../../contracts/context.ts";
import { type ToolIntent, toolIntent } from "../../../contracts/tools.ts";
import type { Plan } from "../../../contracts/turn.ts";
import { MOST_WORDS } from "../../../language/tagging/tag.ts";
import { oncePer, type Schema } from "../../../schema/schema.ts";
import { withMe } from "../asker.ts";
import { type Considered, consider, weightsIn } from "../parser.ts";
import type { WeightsFile } from "../weights.ts";
import { checkCitations } from "./citations.ts";
import { checkPointers, checkUnknownWords, checkValuesUsed, checkWordsUsed } from "./coverage.ts";
import { checkAgainstParser, checkSense } from "./differences.ts";
import { callsIn } from "./grounds.ts";
import type { Check } from "./hearing.ts";
import { Opinion } from "./opinion.ts";
import { checkParts } from "./parts.ts";
import { checkPolarity } from "./polarity.ts";

export const CHECKS: Check[] = [
  checkAgainstParser,
  checkSense,
  checkParts,
  checkPolarity,
  checkValuesUsed,
  checkWordsUsed,
  checkPointers,
  checkCitations,
  checkUnknownWords,
];
const MOST_OBJECTIONS = 6;

const opinionOf = oncePer(({ candidates, utterance }: Considered) => new Opinion(candidates, utterance));
const makes = (plan: Considered["plan"], intent: ToolIntent): boolean =>
  plan.action === "fetch" && same(plan.intent, intent);
const suggestedBy = (plan: Plan): ToolIntent[] =>
  plan.action === "ask" && !plan.question.about
    ? plan.question.options.map(({ intent }) => intent)
    : callsOffered(plan);

/**
 * A plan means what its message says. The parser's own plan passes as it is, and a change is left to its card. A step
 * is checked once the answer is to rest on it. An offer may leave words out, but may not turn them round.
 */
export const meaningGuard =
  (requestsFor: (schema: Schema) => Requests, file: WeightsFile): Guard =>
  (plan, context, catalog) => {
    const { tool_results, choice_id, open_question } = context;
    if (choice_id !== undefined || chosenOptions(context).length > 0) return [];

    function objectionsTo(intent: ToolIntent, accounting: Accounting, checks: Check[]): string[] {
      if (findTool(catalog, intent.name)?.proposes) return [];
      const considered = consider(context, catalog, requestsFor(schemaIn(catalog)), file);
      const { utterance, candidates } = considered;
      const isOwnOffer =
        plan.action !== "fetch" && candidates.some(({ plans }) => plans.some((one) => makes(one, intent)));
      if (makes(considered.plan, intent) || isOwnOffer) return [];
      if (plan.action === "fetch" && utterance.tagged.tokens.length > MOST_WORDS)
        return ["The message is too long for a call to be checked against it. Refuse it as not_understood."];

      const steps = stepsBehind(intent, tool_results, catalog).map(({ tool, params }) => toolIntent(tool, params));
      // A reply to "which one?" goes on from the call that was asked about.
      const asked = open_question?.about && callsIn(open_question.about.intent, utterance).at(-1);
      const situation = asked ? { ...utterance.situation, earlier: { ...asked, follows: false } } : utterance.situation;
      const hearing = {
        clause: utterance.whole,
        situation,
        calls: [withMe(intent, context, catalog), ...steps].flatMap((one) => callsIn(one, { ...utterance, situation })),
        accounting,
        opinion: opinionOf(considered),
        weights: weightsIn(file),
        wasFound: (value: unknown) => wasFoundIn(tool_results, value, catalog),
      };
      return [...new Set(checks.flatMap((check) => check(hearing)))].slice(0, MOST_OBJECTIONS);
    }

    if (plan.action === "fetch") return plan.is_step ? [] : objectionsTo(plan.intent, plan.accounting ?? {}, CHECKS);
    return suggestedBy(plan).flatMap((intent) => objectionsTo(intent, {}, [checkPolarity]));
  };
