import { type Catalog, findTool } from "../../answers/catalog/catalog.ts";
import { READING } from "../../answers/catalog/question.ts";
import { pageNames } from "../../answers/catalog/refusal.ts";
import type { Context } from "../../contracts/context.ts";
import type { ToolIntent } from "../../contracts/tools.ts";
import type { Plan, Refusal } from "../../contracts/turn.ts";
import type { Abstention } from "../planner.ts";
import { asOne } from "./for-each.ts";
import type { Candidate } from "./rank.ts";
import { setAside, strayWords, unreadWords } from "./unread.ts";
import type { Weights } from "./weights.ts";

/** How sure the parser must be. A change needs less, since a person reads its card, and so does a search, which says what it sought. */
export const SURE = { question: 0.78, change: 0.6, search: 0.65 };
const RIVAL = 0.2;
const PLAIN = 0.9;
const MOST_OFFERS = 3;
const MOST_QUOTES = 4;

interface Deciding {
  context: Context;
  catalog: Catalog;
  weights: Weights;
  /** Whether the guards would let this call run. */
  mayRun(intent: ToolIntent): boolean;
}

const intentsOf = ({ plans }: Candidate): ToolIntent[] =>
  plans.flatMap((plan) => (plan.action === "fetch" ? plan.intent : []));

const isRefusal = ({ plans }: Candidate): boolean => plans.some(({ action }) => action === "refuse");

function neededBy({ read }: Candidate): number {
  return Math.max(
    ...read.map(({ request }) => (request.isChange ? SURE.change : request.isSearch ? SURE.search : SURE.question)),
  );
}

function isSure(best: Candidate, candidates: Candidate[]): boolean {
  const chanceOf = ({ signs }: Candidate): number => signs.chance ?? 0;
  // Other signs may choose among answers, but may not overrule words that say that there is none.
  if (!isRefusal(best) && candidates.some((one) => isRefusal(one) && chanceOf(one) > chanceOf(best))) return false;
  // A search does not take a question's place on its own lower terms.
  const rivals = best.read.some(({ request }) => request.isSearch)
    ? candidates.filter((one) => one.confidence >= RIVAL && !isRefusal(one))
    : [];
  return best.confidence >= Math.max(...[best, ...rivals].map(neededBy));
}

/** Whether the first is so plainly meant that no rival could matter, even as an offer. */
export function isPlain([best]: Candidate[], weights: Weights): boolean {
  if (!best || best.confidence < PLAIN || isRefusal(best)) return false;
  return unreadWords(best.read, weights).length === 0 && strayWords(best.read, weights).length === 0;
}

/** Answers, asks which of two dates is meant, or leaves the message to another planner with the nearest readings. */
export function decide(candidates: Candidate[], deciding: Deciding): Plan | Abstention {
  const { weights, mayRun } = deciding;
  const [best] = candidates;
  const [plan] = best?.plans ?? [];
  const abstain = (refusal: Refusal): Abstention => {
    const offers = candidates.flatMap(intentsOf).filter(mayRun).slice(0, MOST_OFFERS);
    return { action: "abstain", refusal: { ...refusal, ...(offers.length > 0 && { offers }) } };
  };
  if (!best || !plan) return abstain({ reason: "not_understood" });

  const lacksAField = plan.action === "refuse" && plan.refusal.reason === "not_recorded";
  const unread = (lacksAField ? candidates : [best]).map(({ read }) => unreadWords(read, weights));
  const words = [...(unread.find((some) => some.length > 0) ?? []), ...strayWords(best.read, weights)].slice(
    0,
    MOST_QUOTES,
  );
  if (!isSure(best, candidates) || words.length > 0) return abstain({ reason: "not_understood", words });
  if (plan.action === "refuse") return abstain(plan.refusal);
  if (plan.action !== "fetch") return plan;
  if (best.plans.length > 1) return askWhich(intentsOf(best), deciding);

  const set_aside = setAside(best.read.map(asOne), weights).slice(0, MOST_QUOTES);
  return set_aside.length ? { ...plan, accounting: { set_aside } } : plan;
}

function askWhich(intents: ToolIntent[], { context, catalog }: Deciding): Plan {
  const labelled = intents
    .map((intent) => ({
      intent,
      label: findTool(catalog, intent.name)?.describe(intent.params, pageNames(context, catalog)) ?? "",
    }))
    .sort((a, b) => a.label.localeCompare(b.label));
  const options = labelled.map(({ intent, label }, at) => ({
    choice: { entity_type: READING, id: String(at + 1), label },
    intent,
  }));
  return { action: "ask", question: { options } };
}
