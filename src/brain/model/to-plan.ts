import type { Catalog } from "../../answers/catalog/catalog.ts";
import type { Guide } from "../../answers/catalog/guide.ts";
import { referencesIn } from "../../answers/catalog/tool.ts";
import { same } from "../../answers/guards/json.ts";
import type { Accounting, Context } from "../../contracts/context.ts";
import { type ToolIntent, toolIntent } from "../../contracts/tools.ts";
import { Plan, Refusal } from "../../contracts/turn.ts";
import { repair } from "./repair.ts";
import type { Call, ModelReply } from "./reply.ts";
import { toolCalled } from "./slips.ts";

export interface Reading {
  context: Context;
  catalog: Catalog;
  guide?: Guide;
  /** What another planner makes of the same message. */
  opinion?: Plan;
  /** An offer that the guards would stop is left out, and the refusal stands. */
  mayOffer(intent: ToolIntent): boolean;
}

const MOST_OFFERS = 3;

/** A refusal is worded as a fact, so the model may give only those reasons that are its to judge. */
const Reason = Refusal.shape.reason.exclude(["model_unavailable", "gave_up", "needs_card"]).catch("not_understood");

/** The plan that a reply stands for; undefined if it is only prose, which is never shown; or what is wrong with it. */
export function toPlan(reply: ModelReply, reading: Reading): Plan | string | undefined {
  const { tool_name, tool_params, route_key, refuse, orient } = reply;
  const { context, catalog } = reading;
  const calls = [...(tool_name ? [{ tool_name, tool_params }] : []), ...(reply.calls ?? [])];
  if (calls.length && (route_key || refuse || orient)) return "Do one thing: give a tool_name alone, or none.";
  if (calls.length) return toFetch(calls, reply, reading);
  if (Object.keys(tool_params ?? {}).length) return "tool_params needs a tool_name.";

  const key = catalog.routes.find(({ path }) => path === route_key)?.key ?? route_key;
  const offers = (reply.offers ?? [])
    .map((call) => toIntent(call, reading))
    .filter(reading.mayOffer)
    .slice(0, MOST_OFFERS);
  if (refuse || reply.offers?.length) {
    const reason = Reason.parse(refuse);
    const mayDoAll = catalog.tools.every((tool) => context.granted_permissions.includes(tool.required_permission));
    const words = reply.refused_words?.flatMap((quoted) => asTyped(quoted, context) ?? []);
    const refusal = { reason: reason === "not_permitted" && mayDoAll ? "out_of_scope" : reason, words, route_key: key };
    return { action: "refuse", refusal: offers.length ? { ...refusal, offers } : refusal };
  }
  if (key) return { action: "navigate", route_key: key };
  return orient && (Plan.safeParse({ action: "orient", topic: orient }).data ?? "orient is page, atlas or thanks.");
}

function toIntent({ tool_name, tool_params = {} }: Call, { context, catalog, opinion }: Reading): ToolIntent {
  const tool = toolCalled(tool_name, catalog);
  if (!tool) return toolIntent(tool_name, tool_params);
  const needsNoName = opinion?.action === "fetch" && referencesIn(tool, opinion.intent.params).length === 0;
  return toolIntent(tool.name, repair(tool, tool_params, context, catalog, needsNoName));
}

function toFetch(calls: Call[], reply: ModelReply, reading: Reading): Plan | string {
  const { context, guide, opinion } = reading;
  const all = calls.map((call) => toIntent(call, reading));
  const intents = all.filter((one, at) => all.findIndex((other) => same(one, other)) === at);
  const intent = intents.length > 1 ? guide?.together?.(intents) : intents[0];
  if (!intent) return "Those calls cannot go together. Send calls that all read, or that all propose changes.";
  // A model that gives no account of an aside may still have made the right call.
  const isSameTool = opinion?.action === "fetch" && opinion.intent.name === intent.name;
  const accounting = accountingOf(reply, context) ?? (isSameTool ? opinion.accounting : undefined);
  return {
    action: "fetch",
    intent,
    ...(accounting && { accounting }),
    ...((reply.is_step || guide?.steps?.includes(intent.name)) && { is_step: true }),
  };
}

function accountingOf(
  { cited = {}, set_aside = [], claimed = [] }: ModelReply,
  context: Context,
): Accounting | undefined {
  const typed = (quoted: string): string => asTyped(quoted, context) ?? quoted;
  const parts = {
    cited: Object.entries(cited).map(([words, param]) => ({ words: typed(words), param })),
    set_aside: set_aside.map(typed),
    claimed: claimed.map(typed),
  };
  const given = Object.entries(parts).filter(([, items]) => items.length > 0);
  return given.length ? Object.fromEntries(given) : undefined;
}

/** Words of the message in the case in which they were typed. */
function asTyped(quoted: string, { message }: Context): string | undefined {
  const at = message.toLowerCase().indexOf(quoted.toLowerCase());
  return at < 0 || !quoted ? undefined : message.slice(at, at + quoted.length);
}
