import type { Accounting, Context } from "../../contracts/context.ts";
import type { Plan, Turn } from "../../contracts/turn.ts";
import { type Block, text, toMarkdown } from "../blocks.ts";
import { joinWith, quote } from "../format.ts";
import { type Catalog, findRoute, findTool } from "./catalog.ts";
import { wordAbilities, wordPage } from "./orientation.ts";
import { questionFrom, wordQuestion } from "./question.ts";
import { wordRefusal } from "./refusal.ts";
import { pathOf } from "./route.ts";
import type { Presentation } from "./tool.ts";

/** Words a plan that the guards have passed. The broker accepts no other wording. */
export function turnFor(plan: Plan, planner: string, context: Context, catalog: Catalog): Turn {
  if (plan.action === "fetch") {
    return { plan, planner, next_message_md: "Checking the records…", tool_intents: [plan.intent], is_terminal: false };
  }
  const { kind, blocks, path } = present(plan, context, catalog);
  const navigation = path ? { navigation: { path } } : {};
  return {
    plan,
    planner,
    kind,
    next_message_md: toMarkdown(blocks),
    tool_intents: [],
    ...navigation,
    is_terminal: true,
  };
}

/** What the last result calls for, if there is one. No planner is needed for that. */
export function planFromResult({ tool_results, read_only }: Context, catalog: Catalog): Plan | undefined {
  const last = tool_results.at(-1);
  if (!last) return undefined;
  const tool = findTool(catalog, last.tool);
  if (read_only && tool?.proposes && last.outcome === "denied")
    return { action: "refuse", refusal: { reason: "unsupported_write" } };
  if (!tool || last.outcome === "denied") return { action: "refuse", refusal: { reason: "not_permitted" } };
  return last.outcome === "needs_clarification"
    ? { action: "ask", question: questionFrom(tool, last) }
    : { action: "answer" };
}

function present(plan: Exclude<Plan, { action: "fetch" }>, context: Context, catalog: Catalog): Presentation {
  switch (plan.action) {
    case "answer": {
      const last = context.tool_results.at(-1);
      const tool = last && findTool(catalog, last.tool);
      if (!tool) throw new Error("There is no result to answer from.");
      const shown = tool.present(last.result, last.params);
      return { ...shown, blocks: [...shown.blocks, ...wordAccounting(context.accounting)] };
    }
    case "ask":
      return { kind: "clarify", blocks: [...wordQuestion(plan.question), ...wordAccounting(context.accounting)] };
    case "navigate": {
      const route = findRoute(catalog, plan.route_key);
      if (!route) throw new Error(`There is no route ${plan.route_key}.`);
      return { kind: "navigate", blocks: [text(`Opening ${route.title}.`)], path: pathOf(route, context.today) };
    }
    case "orient": {
      if (plan.topic === "thanks") return { kind: "orient", blocks: [text("You are welcome.")] };
      return { kind: "orient", blocks: (plan.topic === "page" ? wordPage : wordAbilities)(context, catalog) };
    }
    case "refuse":
      return { kind: "refuse", blocks: wordRefusal(plan.refusal, context, catalog) };
  }
}

function wordAccounting({ cited = [], set_aside = [] }: Accounting = {}): Block[] {
  const readAs = cited.map(
    ({ words, param }) => `${quote(words)} as ${param.replace(/_id$|\bown_|\.\d+/g, "").replace(/[_.]/g, " ")}`,
  );
  const sentences = [
    readAs.length ? `I read ${joinWith("and", readAs)}.` : "",
    set_aside.length ? `I set aside ${joinWith("and", set_aside.map(quote))}.` : "",
  ].filter(Boolean);
  return sentences.length ? [text(sentences.join(" "))] : [];
}
