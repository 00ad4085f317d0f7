import type { Reply } from "../contracts/dock.ts";
import type { Proposal } from "../contracts/proposal.ts";
import type { ToolResult } from "../contracts/tools.ts";
import type { Turn } from "../contracts/turn.ts";

export function replyFor(ids: Pick<Reply, "conversation_id" | "turn_id">, turn: Turn, results: ToolResult[]): Reply {
  const { kind = "refuse", next_message_md, navigation, plan, planner, model_text } = turn;
  const last = results.at(-1);
  return {
    ...ids,
    kind,
    next_message_md,
    tool_results: kind === "refuse" ? results.filter(({ outcome }) => outcome === "denied") : results,
    choices: plan.action === "ask" ? plan.question.options.map(({ choice }) => choice) : undefined,
    navigation,
    proposal: kind === "proposal" && last?.outcome === "proposal" ? (last.result as Proposal) : undefined,
    model_text,
    planner,
  };
}
