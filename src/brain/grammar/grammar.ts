import { ATLAS } from "../../catalog/atlas.ts";
import { findRoute, findTool } from "../../catalog/catalog.ts";
import { READING } from "../../catalog/question.ts";
import { pageNames } from "../../catalog/refusal.ts";
import { mayOpen } from "../../catalog/route.ts";
import { isGranted } from "../../catalog/tool.ts";
import type { Accounting, Context } from "../../contracts/context.ts";
import type { Plan } from "../../contracts/turn.ts";
import { tellingWords } from "../../language/selection.ts";
import type { Tag } from "../../language/sense.ts";
import { MOST_WORDS, tagMessage, tagTokens } from "../../language/tagging/tag.ts";
import type { Token } from "../../language/tokens.ts";
import type { Abstention, Planner } from "../planner.ts";
import { asksToSend, explain } from "./abstain.ts";
import { type Cut, cutAsides, cutClaims } from "./asides.ts";
import { readConflictCheck, readSearch } from "./lookups.ts";
import { readLooseOrientation } from "./orientation.ts";
import { tagPages } from "./pages.ts";
import { readReply, renamed, withMoreWords } from "./reply.ts";
import { understand } from "./understand.ts";
import { readWrite } from "./writes/read-write.ts";

const NOT_PERMITTED: Plan = { action: "refuse", refusal: { reason: "not_permitted" } };

/** The planner that needs no model. It accounts for every word, or abstains. */
export const grammar: Planner = {
  name: "builtin",
  plan(context) {
    const plan = readReply(context) ?? readWrite(context) ?? readQuestion(context);
    if (plan.action === "abstain") return context.granted_permissions.length ? plan : NOT_PERMITTED;
    return isAllowed(plan, context) ? plan : NOT_PERMITTED;
  },
};

function isAllowed(plan: Plan, { granted_permissions: granted }: Context): boolean {
  const route = plan.action === "navigate" ? findRoute(ATLAS, plan.route_key) : undefined;
  const intent =
    plan.action === "fetch" ? plan.intent : plan.action === "ask" ? plan.question.options[0]?.intent : undefined;
  const tool = intent && findTool(ATLAS, intent.name);
  return route ? mayOpen(route, granted) : !tool || isGranted(tool, granted, intent.params);
}

function readQuestion(context: Context): Plan | Abstention {
  const { tokens, tags: spans } = tagMessage(context);
  if (tokens.length === 0 || tokens.length > MOST_WORDS)
    return { action: "abstain", refusal: { reason: "not_understood" } };
  const tag = (some: Token[]): Tag[] => [...tagTokens(some, context), ...tagPages(some)];
  if (asksToSend(tokens)) return { action: "abstain", refusal: { reason: "out_of_scope", words: [] } };
  const announced = readConflictCheck(tokens) ?? (tokens[0]?.plain === "search" ? readSearch(tokens) : undefined);
  if (announced) return { action: "fetch", intent: announced };

  const tags = [...spans, ...tagPages(tokens)];
  const corrected = readCorrection(tokens, tags, context);
  if (corrected) return corrected;
  const read = (some: Token[], spans: Tag[], accounting?: Accounting): Plan | Abstention => {
    const { plans, failure } = understand(some, spans, context);
    const lookup = plans.length ? undefined : (readConflictCheck(some) ?? readSearch(some));
    const plan: Plan | undefined = lookup
      ? { action: "fetch", intent: lookup }
      : (oneOf(plans, context) ?? readLooseOrientation(some));
    if (plan?.action === "fetch" && accounting) return { ...plan, accounting: { ...accounting, ...plan.accounting } };
    if (plan) return plan;
    const refusal = explain(some, spans, failure, context, tag);
    // No other planner can find a date of payment either.
    return failure?.reason === "not_recorded" ? { action: "refuse", refusal } : { action: "abstain", refusal };
  };
  const readCut = (cut?: Cut): Plan | Abstention | undefined =>
    cut && read(cut.tokens, tag(cut.tokens), cut.accounting);

  const trimmed = readCut(cutAsides(tokens, tag));
  if (trimmed && trimmed.action !== "abstain") return trimmed;
  const whole = read(tokens, tags);
  if (whole.action !== "abstain") return whole;
  const unclaimed = readCut(cutClaims(tokens, tag));
  return unclaimed?.action === "fetch" ? unclaimed : (trimmed ?? whole);
}

/** A tie between different queries is asked about. */
function oneOf(plans: Plan[], context: Context): Plan | undefined {
  const options = plans.flatMap((plan) => {
    const tool = plan.action === "fetch" ? findTool(ATLAS, plan.intent.name) : undefined;
    if (plan.action !== "fetch" || !tool?.parameters.safeParse(plan.intent.params).success) return [];
    return [{ plan, label: tool.describe(plan.intent.params, pageNames(context)) }];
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

/** With a question open, a name alone takes the place of the ambiguous one: "sorry, I meant Kaveri Cements". */
function readCorrection(tokens: Token[], tags: Tag[], context: Context): Plan | undefined {
  const { open_question: question, message } = context;
  if (!question?.about) return undefined;
  const telling = tellingWords(message);
  const name = tags
    .filter(
      ({ from, to }) =>
        telling.length > 0 && telling.every((word) => tokens.slice(from, to).some(({ text }) => text === word)),
    )
    .flatMap(({ senses }) => senses)
    .find(
      (sense) =>
        sense.kind === "name" &&
        sense.entity === question.about?.entity_type &&
        (sense.match !== "unknown" || /mean/.test(message)),
    );
  const isMore =
    question.about.total > question.options.length &&
    telling.length <= 3 &&
    !tags.some(({ senses }) => senses.some(({ kind }) => kind === "record"));
  if (isMore && (name?.kind !== "name" || name.match !== "whole")) return withMoreWords(question, message);
  return name?.kind === "name" ? renamed(question, name.text) : undefined;
}
