import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { text, toMarkdown } from "../../answers/blocks.ts";
import { questionFrom, wordQuestion } from "../../answers/catalog/question.ts";
import type { Presentation, Tool } from "../../answers/catalog/tool.ts";
import type { Reply } from "../../contracts/dock.ts";
import type { ErrorBody } from "../../contracts/errors.ts";
import type { McpAnswer } from "../../contracts/mcp.ts";
import type { Proposal } from "../../contracts/proposal.ts";
import { proposalPath } from "../../contracts/proposal-path.ts";
import type { ToolResult } from "../../contracts/tools.ts";

export type Answer = Omit<McpAnswer, "url"> & Pick<Reply, "navigation">;

function present(tool: Tool, call: ToolResult): Presentation {
  if (call.outcome === "denied") return { kind: "refuse", blocks: [text(call.result.reason)] };
  if (call.outcome === "needs_clarification")
    return { kind: "clarify", blocks: wordQuestion(questionFrom(tool, call)) };
  return tool.present(call.result, call.params);
}

export function answerFrom(tool: Tool, call: ToolResult): Answer {
  const { kind, blocks } = present(tool, call);
  return {
    kind,
    next_message_md: toMarkdown(blocks),
    tool_results: [call],
    choices: call.outcome === "needs_clarification" ? call.choices : undefined,
    proposal: call.outcome === "proposal" ? (call.result as Proposal) : undefined,
  };
}

export async function toResult(answer: Answer, origin: () => string | Promise<string>): Promise<CallToolResult> {
  const { conversation_id, kind, tool_results, choices, offers, proposal, navigation } = answer;
  const path = proposal ? proposalPath(proposal.id) : navigation?.path;
  const url = path && (await origin()) + path;
  const link = url && `${proposal ? "To confirm it, open" : "The page is at"} <${url}>`;
  const next_message_md = [answer.next_message_md, link].filter(Boolean).join("\n\n");
  const structured: McpAnswer = {
    conversation_id,
    kind,
    next_message_md,
    tool_results,
    choices,
    offers,
    proposal,
    url,
  };
  return { ...inBothForms(next_message_md, structured), isError: kind === "refuse" };
}

export const toFailure = (body: ErrorBody): CallToolResult => ({
  ...inBothForms(body.error.message, body),
  isError: true,
});

/** Some clients give their model only the text and some only the structure, so each holds the wording and the ids. */
function inBothForms(wording: string, structuredContent: Record<string, unknown>): CallToolResult {
  const { next_message_md: _worded, ...data } = structuredContent;
  const content = [wording, JSON.stringify(data)].map((part) => ({ type: "text" as const, text: part }));
  return { content, structuredContent };
}
