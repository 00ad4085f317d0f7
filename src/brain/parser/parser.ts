import { type Catalog, findRoute, findTool, schemaIn } from "../../answers/catalog/catalog.ts";
import type { Requests } from "../../answers/catalog/request.ts";
import { mayOpen } from "../../answers/catalog/route.ts";
import { isGranted } from "../../answers/catalog/tool.ts";
import { checkIntent } from "../../answers/guards/check-intent.ts";
import type { Context } from "../../contracts/context.ts";
import type { ToolIntent } from "../../contracts/tools.ts";
import type { Plan } from "../../contracts/turn.ts";
import { lexiconOf } from "../../language/lexicon.ts";
import { MOST_WORDS, tagMessage } from "../../language/tagging/tag.ts";
import { oncePer } from "../../schema/schema.ts";
import type { Abstention, Planner } from "../planner.ts";
import { withMe } from "./asker.ts";
import { decide, isPlain } from "./decide.ts";
import { type Utterance, utteranceOf } from "./parse.ts";
import { pointedAt } from "./pointers.ts";
import { type Candidate, rank } from "./rank.ts";
import { agreesToACard, askAgain, readReply } from "./reply.ts";
import { daysIn, situationOf } from "./situation.ts";
import { withTwinsJoined } from "./twins.ts";
import { Weights, type WeightsFile } from "./weights.ts";

const NOT_PERMITTED: Plan = { action: "refuse", refusal: { reason: "not_permitted" } };

export const weightsIn = oncePer((file: WeightsFile) => new Weights(file));

export function hear(context: Context, catalog: Catalog, requests: Requests): Utterance {
  const schema = schemaIn(catalog);
  const lexicon = lexiconOf(schema);
  const history = context.history.map(({ message, intent }) => ({
    message,
    intent: intent && withMe(intent, context, catalog),
  }));
  const situation = situationOf({ ...context, history }, schema, requests);
  return utteranceOf(
    context.message,
    tagMessage(context, lexicon, daysIn(situation.earlier)),
    { schema, lexicon },
    situation,
    requests,
  );
}

/** What the parser makes of a message. */
export interface Considered {
  utterance: Utterance;
  candidates: Candidate[];
  plan: Plan | Abstention;
}

/** A message that leans on something that is not there: a card is confirmed by its button, and "this" needs a page. */
function unreadable(
  { message }: Context,
  { situation, whole }: Utterance,
  candidates: Candidate[],
): Plan | Abstention | undefined {
  if (agreesToACard(message, situation)) return { action: "refuse", refusal: { reason: "needs_card" } };
  const pointsAtNothing = situation.page.length === 0 && !situation.earlier && pointedAt(whole).length > 0;
  return pointsAtNothing && candidates.every(({ plans }) => plans.every(({ action }) => action === "refuse"))
    ? { action: "abstain", refusal: { reason: "no_page_record" } }
    : undefined;
}

const consideredFor = oncePer((_: Catalog) => new WeakMap<Context, Considered>());

/** Tag, compose, rank, decide. It is done once for a context, however often the planner and the guard ask. */
export function consider(context: Context, catalog: Catalog, requests: Requests, file: WeightsFile): Considered {
  const known = consideredFor(catalog).get(context);
  if (known?.utterance.whole.message === context.message) return known;
  const weights = weightsIn(file);
  const utterance = hear(context, catalog, requests);
  const { length } = utterance.tagged.tokens;
  const candidates =
    length > 0 && length <= MOST_WORDS ? rank(utterance, catalog, weights, (found) => isPlain(found, weights)) : [];
  const mayRun = (intent: ToolIntent): boolean => checkIntent(intent, context, catalog).length === 0;
  const plan =
    readReply(context, catalog) ??
    unreadable(context, utterance, candidates) ??
    decide(withTwinsJoined(candidates, context.today), { context, catalog, weights, mayRun });
  const considered = { utterance, candidates, plan };
  consideredFor(catalog).set(context, considered);
  return considered;
}

/** The planner that needs no model. */
export function parserFor(catalog: Catalog, requests: Requests, file: WeightsFile): Planner {
  return {
    name: "builtin",
    plan(context) {
      const { plan } = consider(context, catalog, requests, file);
      if (plan.action === "abstain")
        return context.granted_permissions.length ? (askAgain(context) ?? plan) : NOT_PERMITTED;
      return isAllowed(plan, context, catalog) ? plan : NOT_PERMITTED;
    },
  };
}

function isAllowed(plan: Plan, { granted_permissions: granted }: Context, catalog: Catalog): boolean {
  const route = plan.action === "navigate" ? findRoute(catalog, plan.route_key) : undefined;
  if (route) return mayOpen(route, granted);
  const intent =
    plan.action === "fetch" ? plan.intent : plan.action === "ask" ? plan.question.options[0]?.intent : undefined;
  const tool = intent && findTool(catalog, intent.name);
  return !tool || isGranted(tool, granted, intent.params);
}
