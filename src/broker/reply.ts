import { text, toMarkdown } from "../answers/blocks.ts";
import type { Catalog } from "../answers/catalog/catalog.ts";
import { offersOf, withNearest } from "../answers/catalog/offers.ts";
import type { Context } from "../contracts/context.ts";
import type { Reply } from "../contracts/dock.ts";
import type { Proposal } from "../contracts/proposal.ts";
import { toolIntent } from "../contracts/tools.ts";
import type { Turn } from "../contracts/turn.ts";
import { offerId } from "./offers.ts";
import { type Reworded, wordRewording } from "./teaching/rewording.ts";

export function replyFor(
  ids: Pick<Reply, "conversation_id" | "turn_id">,
  turn: Turn,
  context: Context,
  catalog: Catalog,
  reworded?: Reworded | null,
): Reply {
  const { kind = "refuse", next_message_md, navigation, plan, planner, model_text } = turn;
  const results = context.tool_results;
  const last = results.at(-1);
  const refused = kind === "refuse" && last?.outcome === "executed" ? toolIntent(last.tool, last.params) : undefined;
  const offers = offersOf(withNearest(plan, refused, catalog), context, catalog).map((one) => ({
    id: offerId(ids.turn_id, one),
    label: one.label,
  }));
  const blocks = [...(reworded ? [toMarkdown([text(wordRewording(reworded))])] : []), next_message_md];
  return {
    ...ids,
    kind,
    // A card comes first, and what is said of its words follows it.
    next_message_md: (kind === "proposal" ? blocks.toReversed() : blocks).join("\n\n"),
    tool_results: kind === "refuse" ? results.filter(({ outcome }) => outcome === "denied") : results,
    choices: plan.action === "ask" ? plan.question.options.map(({ choice }) => choice) : undefined,
    offers: offers.length > 0 ? offers : undefined,
    navigation,
    proposal: kind === "proposal" && last?.outcome === "proposal" ? (last.result as Proposal) : undefined,
    model_text,
    planner,
  };
}
