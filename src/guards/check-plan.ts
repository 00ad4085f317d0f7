import { type Catalog, findRoute, findTool } from "../catalog/catalog.ts";
import { READING } from "../catalog/question.ts";
import { pageNames } from "../catalog/refusal.ts";
import { mayOpen } from "../catalog/route.ts";
import { isGranted, referencesIn } from "../catalog/tool.ts";
import { planFromResult } from "../catalog/turn-for.ts";
import type { Context, Question } from "../contracts/context.ts";
import { describeIssues } from "../contracts/errors.ts";
import type { ToolIntent } from "../contracts/tools.ts";
import type { Plan, Refusal } from "../contracts/turn.ts";
import { hasOrigin } from "./origin.ts";

const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** The objections to a plan, each in words that a planner can act on. None means that it may run. */
export function checkPlan(plan: Plan, context: Context, catalog: Catalog): string[] {
  const due = planFromResult(context, catalog);
  if (due && due.action !== "answer")
    return same(due, plan) ? [] : [`The last result leaves one thing to do: ${due.action}.`];
  if (due && plan.action !== "answer" && plan.action !== "fetch") return ["There is a result: answer from it."];

  switch (plan.action) {
    case "fetch":
      if (
        context.tool_results.some(({ tool, params }) => tool === plan.intent.name && same(params, plan.intent.params))
      ) {
        return ["That call has already run. Answer from its result."];
      }
      return checkIntent(plan.intent, context, catalog);
    case "answer":
      return due ? [] : ["There is no result to answer from. Call a tool first."];
    case "ask":
      return checkQuestion(plan.question, context, catalog);
    case "navigate": {
      const route = findRoute(catalog, plan.route_key);
      if (!route || route.entity_type) return [`"${plan.route_key}" is not a page that can be opened by its key.`];
      return mayOpen(route, context.granted_permissions) ? [] : [`This user may not open "${plan.route_key}".`];
    }
    case "refuse":
      return checkRefusal(plan.refusal, context, catalog);
    case "orient":
      return [];
  }
}

export function checkIntent({ name, params }: ToolIntent, context: Context, catalog: Catalog): string[] {
  const tool = findTool(catalog, name);
  if (!tool || !isGranted(tool, context.granted_permissions)) return [`"${name}" is not among the available tools.`];
  const { error } = tool.parameters.safeParse(params);
  if (error) return [`The parameters do not fit ${name}: ${describeIssues(error)}`];
  if (!isGranted(tool, context.granted_permissions, params))
    return ["This user may not read a record that those parameters reach."];
  return referencesIn(tool, params)
    .filter((reference) => !hasOrigin(reference, context, catalog))
    .map(({ text }) => `The user did not name or choose "${text}". Pass a name exactly as it was typed.`);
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
    const label = findTool(catalog, intent.name)?.describe(intent.params, pageNames(context));
    return choice.entity_type === READING && choice.label === label
      ? []
      : ["A reading's label must describe its call."];
  });
}

function checkRefusal({ words = [], nearest }: Refusal, context: Context, catalog: Catalog): string[] {
  const invented = words.filter((quoted) => !context.message.includes(quoted));
  return [
    ...invented.map((quoted) => `A refusal quotes only the user's words, and they did not type "${quoted}".`),
    ...(nearest ? checkIntent(nearest, context, catalog) : []),
  ];
}
