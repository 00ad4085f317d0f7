import { findRoute, findTool } from "../../answers/catalog/catalog.ts";
import { READING } from "../../answers/catalog/question.ts";
import { pageNames } from "../../answers/catalog/refusal.ts";
import { mayOpen } from "../../answers/catalog/route.ts";
import { isGranted } from "../../answers/catalog/tool.ts";
import type { Context } from "../../contracts/context.ts";
import type { ToolIntent } from "../../contracts/tools.ts";
import type { Plan } from "../../contracts/turn.ts";
import type { Tag } from "../../language/sense.ts";
import { speaking } from "../../language/spoken.ts";
import { MOST_WORDS, tagMessage, tagTokens } from "../../language/tagging/tag.ts";
import type { Token } from "../../language/tokens.ts";
import { schemaFor } from "../../practice/schema.ts";
import type { Abstention, Planner } from "../planner.ts";
import { asksToSend, explain } from "./abstain.ts";
import { type Cut, cutAsides, cutClaims, type Tagger } from "./asides.ts";
import { readCorrection } from "./correction.ts";
import { readAnnounced, readSearch } from "./lookups.ts";
import { readLooseOrientation } from "./orientation.ts";
import { tagPages } from "./pages.ts";
import { readReply } from "./reply.ts";
import { catalog } from "./schema.ts";
import { understand } from "./understand.ts";
import { readWrite } from "./writes/read-write.ts";

const NOT_PERMITTED: Plan = { action: "refuse", refusal: { reason: "not_permitted" } };

/** The planner that needs no model. It accounts for every word, or abstains. */
export const grammar: Planner = {
  name: "builtin",
  plan: (context) =>
    speaking(schemaFor(context.own), () => {
      const plan = readReply(context) ?? readWrite(context) ?? readQuestion(context);
      if (plan.action === "abstain") return context.granted_permissions.length ? plan : NOT_PERMITTED;
      return isAllowed(plan, context) ? plan : NOT_PERMITTED;
    }),
};

function isAllowed(plan: Plan, { granted_permissions: granted }: Context): boolean {
  const route = plan.action === "navigate" ? findRoute(catalog(), plan.route_key) : undefined;
  if (route) return mayOpen(route, granted);
  const intent = intentOf(plan);
  const tool = intent && findTool(catalog(), intent.name);
  return !tool || isGranted(tool, granted, intent.params);
}

/** The call that a plan makes, or the first that it offers. */
function intentOf(plan: Plan): ToolIntent | undefined {
  if (plan.action === "fetch") return plan.intent;
  return plan.action === "ask" ? plan.question.options[0]?.intent : undefined;
}

const taggerFor =
  (context: Context): Tagger =>
  (tokens) => [...tagTokens(tokens, context), ...tagPages(tokens)];

function readQuestion(context: Context): Plan | Abstention {
  const { tokens, tags: spans } = tagMessage(context);
  if (tokens.length === 0 || tokens.length > MOST_WORDS)
    return { action: "abstain", refusal: { reason: "not_understood" } };
  if (asksToSend(tokens)) return { action: "abstain", refusal: { reason: "out_of_scope", words: [] } };
  const announced = readAnnounced(tokens);
  if (announced) return { action: "fetch", intent: announced };

  const tags = [...spans, ...tagPages(tokens)];
  return readCorrection(tokens, tags, context) ?? readClauses(tokens, tags, context);
}

/** Tries the message without its asides, then whole, then without what the asker claims. */
function readClauses(tokens: Token[], tags: Tag[], context: Context): Plan | Abstention {
  const trimmed = readCut(cutAsides(tokens, taggerFor(context)), context);
  // The "I" of "before I decide, …" would be read as "my" in the whole.
  if (trimmed && (trimmed.action !== "abstain" || /^(before|because|just|so)$/.test(tokens[0]?.plain ?? "")))
    return trimmed;
  const whole = readTokens(tokens, tags, context);
  if (whole.action !== "abstain") return whole;
  const unclaimed = readCut(cutClaims(tokens, taggerFor(context)), context);
  return unclaimed?.action === "fetch" ? unclaimed : (trimmed ?? whole);
}

function readCut(cut: Cut | undefined, context: Context): Plan | Abstention | undefined {
  if (!cut) return undefined;
  const intent = readAnnounced(cut.tokens);
  const plan: Plan | Abstention = intent
    ? { action: "fetch", intent }
    : readTokens(cut.tokens, taggerFor(context)(cut.tokens), context);
  return plan.action === "fetch" ? { ...plan, accounting: { ...cut.accounting, ...plan.accounting } } : plan;
}

function readTokens(tokens: Token[], tags: Tag[], context: Context): Plan | Abstention {
  const { plans, failure } = understand(tokens, tags, context);
  const lookup = plans.length ? undefined : readSearch(tokens);
  if (lookup) return { action: "fetch", intent: lookup };
  const plan = oneOf(plans, context) ?? readLooseOrientation(tokens);
  if (plan) return plan;
  return { action: "abstain", refusal: explain(tokens, tags, failure, context, taggerFor(context)) };
}

/** A tie between different queries is asked about. */
function oneOf(plans: Plan[], context: Context): Plan | undefined {
  const options = plans.flatMap((plan) => {
    const tool = plan.action === "fetch" ? findTool(catalog(), plan.intent.name) : undefined;
    if (plan.action !== "fetch" || !tool?.parameters.safeParse(plan.intent.params).success) return [];
    return [{ plan, label: tool.describe(plan.intent.params, pageNames(context, catalog())) }];
  });
  const distinct = options.filter(({ label }, index) => options.findIndex((other) => other.label === label) === index);
  if (distinct.length < 2) return distinct[0]?.plan ?? plans.find(({ action }) => action !== "fetch");
  const sorted = distinct.sort((a, b) => a.label.localeCompare(b.label));
  return {
    action: "ask",
    question: {
      options: sorted.map(({ plan, label }, index) => ({
        choice: { entity_type: READING, id: String(index + 1), label },
        intent: plan.intent,
      })),
    },
  };
}
