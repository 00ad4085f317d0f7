import type { Context, Question } from "../../contracts/context.ts";
import type { Plan } from "../../contracts/turn.ts";
import { type Catalog, findRoute, findTool } from "../catalog/catalog.ts";
import { callsOffered } from "../catalog/offers.ts";
import { READING } from "../catalog/question.ts";
import { pageNames } from "../catalog/refusal.ts";
import { mayOpen } from "../catalog/route.ts";
import { planFromResult } from "../catalog/turn-for.ts";
import { checkAccounting, checkChoice, checkIntent, checkQuoted } from "./check-intent.ts";
import type { Guard } from "./guard.ts";
import { same } from "./json.ts";

const MOST_CALLS = 4;

/** The objections to a plan, each in words that a planner can act on. None means that it may run. */
export function checkPlan(plan: Plan, context: Context, catalog: Catalog, guards: Guard[] = []): string[] {
  const due = planFromResult(context, catalog);
  if (due && same(due, plan)) return checkLastStep(due, context, catalog, guards);
  const mayGoOn = plan.action === "refuse" || (plan.action === "fetch" && due?.action === "answer");
  if (due && !(context.step && mayGoOn)) return [`The last result leaves one thing to do: ${due.action}.`];

  const objections = checkAction(plan, context, catalog);
  return objections.length ? objections : guards.flatMap((guard) => guard(plan, context, catalog));
}

/** A step need not use the whole message. Once the reply is to rest on it, it is held to all that a last call is. */
function checkLastStep(due: Plan, context: Context, catalog: Catalog, guards: Guard[]): string[] {
  const { step, accounting, tool_results } = context;
  if (!step || due.action === "refuse") return [];
  const before = { ...context, step: undefined, tool_results: tool_results.slice(0, -1) };
  return guards.flatMap((guard) => guard({ action: "fetch", intent: step, accounting }, before, catalog));
}

function checkAction(plan: Plan, context: Context, catalog: Catalog): string[] {
  switch (plan.action) {
    case "fetch":
      return checkFetch(plan, context, catalog);
    case "answer":
      return ["There is no result to answer from. Call a tool first."];
    case "ask":
      return checkQuestion(plan.question, context, catalog);
    case "navigate": {
      const route = findRoute(catalog, plan.route_key);
      if (!route || route.entity_type) return [`"${plan.route_key}" is not a page that can be opened by its key.`];
      return mayOpen(route, context.granted_permissions) ? [] : [`This user may not open "${plan.route_key}".`];
    }
    case "refuse":
      return [
        ...checkQuoted(plan.refusal.words ?? [], context),
        ...callsOffered(plan).flatMap((intent) => checkIntent(intent, context, catalog)),
      ];
    case "orient":
      return [];
  }
}

function checkFetch(plan: Plan & { action: "fetch" }, context: Context, catalog: Catalog): string[] {
  const { intent, accounting = {} } = plan;
  const { tool_results, step } = context;
  if (tool_results.length >= MOST_CALLS) return ["No more calls are allowed for this message."];
  const hasRun = tool_results.some(({ tool, params }) => tool === intent.name && same(params, intent.params));
  if (hasRun || same(step, intent)) return ["That call has already run. Answer from its result, or make another."];
  const objections = checkIntent(intent, context, catalog);
  return objections.length
    ? objections
    : [...checkChoice(intent, context), ...checkAccounting(intent, accounting, context)];
}

function checkQuestion({ options, about }: Question, context: Context, catalog: Catalog): string[] {
  const open = context.open_question;
  const isAskedAgain =
    open &&
    options.every((option) => open.options.some((offered) => same(offered, option))) &&
    [open.about?.total, about && options.length].some((total) => same(about, open.about && { ...open.about, total }));
  if (isAskedAgain) return [];
  if (about || options.length < 2) return ["Only a result can offer records to choose from."];
  return options.flatMap(({ choice, intent }) => {
    const objections = checkIntent(intent, context, catalog);
    if (objections.length) return objections;
    const label = findTool(catalog, intent.name)?.describe(intent.params, pageNames(context, catalog));
    return choice.entity_type === READING && choice.label === label
      ? []
      : ["A reading's label must describe its call."];
  });
}
