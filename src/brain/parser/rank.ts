import { type Catalog, findRoute, findTool } from "../../answers/catalog/catalog.ts";
import { AtlasError } from "../../contracts/errors.ts";
import type { Plan } from "../../contracts/turn.ts";
import { isAbsurd } from "./absurd.ts";
import { gistOf } from "./gist.ts";
import { parse, plansOf, type ReadClause, type Utterance } from "./parse.ts";
import { search } from "./search.ts";
import { type Signs, signsOf } from "./signs.ts";
import { softmax, type Weights } from "./weights.ts";

/** Readings that would be answered alike, under the likeliest of them. */
export interface Candidate {
  read: ReadClause[];
  /** More than one if a date is ambiguous. */
  plans: Plan[];
  gist: string;
  signs: Signs;
  /** The chance that it is what was meant, as found on lessons that the weights were not fitted on. */
  confidence: number;
}

/** Every distinct thing that a message may well mean, the likeliest first. */
export function rank(utterance: Utterance, catalog: Catalog, weights: Weights): Candidate[] {
  const found = new Map<string, { read: ReadClause[]; plans: Plan[]; chance: number }>();
  for (const { result: read, chance } of search(weights, (choose) => parse(utterance, () => choose))) {
    const gist = gistOf(read, utterance.whole.vocabulary.schema, utterance.situation.today);
    const known = found.get(gist);
    if (known) known.chance += chance;
    const plans =
      known || read.some((one) => isAbsurd(one, utterance.situation.today)) ? [] : soundPlans(read, utterance, catalog);
    if (plans.length) found.set(gist, { read, plans, chance });
  }
  const candidates = [...found].map(([gist, { read, plans, chance }]) => ({
    read,
    plans,
    gist,
    signs: signsOf(read, chance, weights),
  }));
  return withConfidence(candidates, weights.file.confidence);
}

/** They share the whole with a further candidate, of score zero: that none of them is meant. */
export function withConfidence<Some extends { signs: Signs }>(
  candidates: Some[],
  weights: Signs,
): (Some & { confidence: number })[] {
  const scores = candidates.map(({ signs }) =>
    Object.entries(signs).reduce((sum, [sign, value]) => sum + value * (weights[sign] ?? 0), 0),
  );
  const chances = softmax([...scores, 0]);
  return candidates
    .map((candidate, at) => ({ ...candidate, confidence: chances[at] ?? 0 }))
    .sort((a, b) => b.confidence - a.confidence);
}

function soundPlans(read: ReadClause[], utterance: Utterance, catalog: Catalog): Plan[] {
  try {
    return plansOf(read, utterance).filter((plan) => {
      if (plan.action === "navigate") return findRoute(catalog, plan.route_key) !== undefined;
      return (
        plan.action !== "fetch" ||
        findTool(catalog, plan.intent.name)?.parameters.safeParse(plan.intent.params).success !== false
      );
    });
  } catch (error) {
    if (error instanceof AtlasError) return [];
    throw error;
  }
}
