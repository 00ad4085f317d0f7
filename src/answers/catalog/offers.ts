import type { Context } from "../../contracts/context.ts";
import type { ToolIntent } from "../../contracts/tools.ts";
import type { Plan } from "../../contracts/turn.ts";
import { capitalise, nounFor } from "../format.ts";
import { wasTyped } from "../guards/origin.ts";
import { type Catalog, findTool } from "./catalog.ts";
import { isGranted, referencesIn } from "./tool.ts";

/** A reading that a refusal offers. `place` is its own among the plan's, whichever others are left out. */
export interface Offered {
  place: number;
  intent: ToolIntent;
  label: string;
}

export function callsOffered(plan: Plan): ToolIntent[] {
  if (plan.action !== "refuse") return [];
  const { offers = [], nearest } = plan.refusal;
  return offers.length > 0 || !nearest ? offers : [nearest];
}

/** A call that found nothing is a refusal too, and may have something to offer. */
export function withNearest(plan: Plan, refused: ToolIntent | null | undefined, catalog: Catalog): Plan {
  const nearest = refused && findTool(catalog, refused.name)?.nearest?.(refused.params);
  return nearest && plan.action !== "refuse"
    ? { action: "refuse", refusal: { reason: "not_recorded", nearest } }
    : plan;
}

/** Those that can run now, each worded once. A stored one may name a field that has since gone, or needs another role. */
export function offersOf(plan: Plan, context: Context, catalog: Catalog): Offered[] {
  const offers = callsOffered(plan).flatMap((intent, index) => {
    const label = wordOffer(intent, context, catalog);
    return label ? { place: index + 1, intent, label } : [];
  });
  return offers.filter((offer) => offer === offers.find(({ label }) => label === offer.label));
}

function wordOffer({ name, params }: ToolIntent, context: Context, catalog: Catalog): string | undefined {
  const tool = findTool(catalog, name);
  if (!tool?.parameters.safeParse(params).success || !isGranted(tool, context.granted_permissions, params)) return;
  // What was not typed is an id, from the page or from an earlier turn, and no sentence shows one.
  const carriedOver = referencesIn(tool, params)
    .filter(({ text }) => text !== "me" && !wasTyped(text, context))
    .map(({ entity_type, text: id }) => ({ entity_type, id, label: `the same ${nounFor(entity_type)}` }));
  const names = [...context.current_context.records, ...carriedOver].map((one) => ({ ...one, name: one.label }));
  return capitalise(tool.describe(params, names));
}
