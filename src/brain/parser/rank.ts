import { type Catalog, findRoute, findTool } from "../../answers/catalog/catalog.ts";
import { AtlasError } from "../../contracts/errors.ts";
import type { Plan } from "../../contracts/turn.ts";
import { isAbsurd } from "./absurd/absurd.ts";
import { gistOf } from "./gist.ts";
import { parse, plansOf, type ReadClause, type Utterance } from "./parse.ts";
import { Scorer, softmax } from "./scorer.ts";
import { type Ranked, search } from "./search.ts";
import { type Signs, signsOf, signsOfChance } from "./signs.ts";
import type { Weights } from "./weights.ts";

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

/** Every distinct thing that a message may well mean, the likeliest first. Unlikely ones are sought until it `isEnough`. */
export function rank(
  utterance: Utterance,
  catalog: Catalog,
  weights: Weights,
  isEnough: (candidates: Candidate[]) => boolean = () => false,
): Candidate[] {
  const { whole, situation } = utterance;
  const gistFor = (read: ReadClause[]): string =>
    whole.once(read, () => gistOf(read, whole.vocabulary.schema, situation.today));
  const judged = new Map<ReadClause[], Pick<Candidate, "plans" | "signs">>();

  function judge(read: ReadClause[]): Pick<Candidate, "plans" | "signs"> {
    const plans = read.some((one) => isAbsurd(one, situation.today)) ? [] : soundPlans(read, utterance, catalog);
    return { plans, signs: plans.length > 0 ? signsOf(read, weights) : {} };
  }

  function candidatesAmong(results: Ranked<ReadClause[]>[]): Candidate[] {
    const found = new Map<string, Omit<Candidate, "confidence"> & { chance: number }>();
    for (const { result: read, chance } of results) {
      const gist = gistFor(read);
      const known = found.get(gist);
      if (known) known.chance += chance;
      else {
        const its = judged.get(read) ?? judge(read);
        judged.set(read, its);
        if (its.plans.length > 0) found.set(gist, { ...its, read, gist, chance });
      }
    }
    const candidates = [...found.values()].map(({ chance, signs, ...one }) => ({
      ...one,
      signs: { ...signs, ...signsOfChance(chance) },
    }));
    return withConfidence(candidates, weights.file.confidence);
  }

  const candidates = candidatesAmong(
    search(
      new Scorer(weights),
      (choose) => parse(utterance, () => choose),
      (found) => isEnough(candidatesAmong(found)),
    ),
  );
  // The options that were weighed are most of a reading's memory, and it is kept until the turn ends.
  for (const { clause } of [{ clause: whole }, ...candidates.flatMap(({ read }) => read)]) clause.forget();
  return candidates;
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
