import type { Catalog } from "../../answers/catalog/catalog.ts";
import type { Guide } from "../../answers/catalog/guide.ts";
import { leavesOf, same } from "../../answers/guards/json.ts";
import { chosenOptions, selectionIn } from "../../answers/guards/origin.ts";
import type { Context } from "../../contracts/context.ts";
import type { ToolIntent } from "../../contracts/tools.ts";
import type { Plan } from "../../contracts/turn.ts";
import { type Abstention, keepingOffers, type Planner, type Planning } from "../planner.ts";
import { fitted, PROMPT_TOKENS, tokensIn } from "./budget.ts";
import { exchange, type ModelOptions, type Verdict } from "./exchange.ts";
import { clearLens } from "./lens.ts";
import { privateLens } from "./private-lens.ts";
import { briefer } from "./prompt.ts";
import { situation } from "./situation.ts";
import { toPlan } from "./to-plan.ts";

export interface ModelPlannerOptions extends ModelOptions {
  guide?: Guide;
  /** Nothing that was read from the database goes to the provider. */
  isPrivate?: boolean;
  /** Tells a question that a tool covers from one that none does, so that the model cannot turn the first away. */
  secondOpinion?: Planner;
}

const NO_ACTION = "That does nothing, and prose is never shown. Give a tool_name, a route_key, orient or refuse.";
const COVERED = "An available tool covers this message. Call it.";

/** Plans with a language model. The guards' objections go back to it until a plan passes or its tries run out. */
export function modelPlanner(catalog: Catalog, options: ModelPlannerOptions): Planner {
  const { guide, isPrivate, secondOpinion } = options;
  const brief = briefer(catalog, guide);

  async function plan(context: Context, planning: Planning): Promise<Plan | Abstention> {
    const second = context.step ? undefined : await secondOpinion?.plan(context, planning);
    const opinion = second && second.action !== "abstain" && planning.check(second).length === 0 ? second : undefined;
    // Labels are placeholders in private mode, so only code can tell which of them a reply means.
    const selected = isPrivate && !context.step && selectionIn(context) && (opinion ?? planFromSelection(context));
    if (selected) return selected;

    const lens = isPrivate ? privateLens(context, catalog) : clearLens(context);
    const { prompt, isListed } = brief(context);
    const room = PROMPT_TOKENS - tokensIn(prompt);
    const mayOffer = (intent: ToolIntent): boolean =>
      planning.check({ action: "refuse", refusal: { reason: "not_understood", offers: [intent] } }).length === 0;
    const earlier = second && "refusal" in second ? second.refusal : undefined;
    let last: Attempt = NO_ACTION;
    const outcome = await exchange(
      options,
      context,
      {
        prompt: [
          { role: "system", content: prompt },
          {
            role: "user",
            content: fitted(room, (detail) => situation(context, catalog, lens, { ...detail, isListed })),
          },
        ],
        judge(reply) {
          last = toPlan(lens.restore(reply), { context, catalog, guide, opinion, mayOffer });
          return judge(last, context, planning, opinion);
        },
        conceal: lens.objection,
      },
      planning.signal,
    );
    if ("value" in outcome) return keepingOffers(outcome.value, earlier);
    if (outcome.failure === "model_unavailable")
      return keepingOffers({ action: "abstain", refusal: { reason: outcome.failure } }, earlier);
    const refusal = earlier ?? { reason: outcome.failure };
    return lastResort(last, context, opinion) ?? { action: "abstain", refusal };
  }
  return { name: "model", plan };
}

type Attempt = Plan | string | undefined;

const declines = (attempt: Attempt): boolean =>
  typeof attempt !== "string" && (!attempt || attempt.action === "refuse" || attempt.action === "orient");

function judge(attempt: Attempt, context: Context, { check }: Planning, opinion?: Plan): Verdict<Plan> {
  if (typeof attempt === "string") return { objections: [attempt] };
  const repeats = attempt?.action === "fetch" && same(attempt.intent, context.step);
  const plan: Plan | undefined = context.step && (!attempt || repeats) ? { action: "answer" } : attempt;

  if (opinion?.action === "fetch" && plan?.action !== "fetch") return { objections: [COVERED] };
  // Prose does not say whether it explains the page, asks or refuses. The second opinion does.
  if (opinion && declines(plan)) return { value: opinion };
  if (!plan) return { objections: [NO_ACTION] };
  const objections = check(plan);
  return objections.length ? { objections } : { value: plan };
}

/** When tries run out: a question that is still open is asked again, and one that a tool covers is not turned away. */
function lastResort(last: Attempt, context: Context, opinion?: Plan): Plan | undefined {
  const question = context.step ? undefined : context.open_question;
  if (opinion && declines(last)) return opinion;
  const given = leavesOf(last).map(({ value }) => value);
  const triedToChoose = question?.options.some(({ choice }) => given.includes(choice.id));
  const isPending = triedToChoose || selectionIn(context) || (!opinion && declines(last));
  return question && isPending ? { action: "ask", question } : undefined;
}

function planFromSelection(context: Context): Plan | undefined {
  const [chosen, ...others] = chosenOptions(context);
  if (chosen && others.length === 0) return { action: "fetch", intent: chosen.intent };
  return context.open_question && { action: "ask", question: context.open_question };
}
