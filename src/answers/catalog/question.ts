import type { Question } from "../../contracts/context.ts";
import { type ToolResult, toolIntent } from "../../contracts/tools.ts";
import { isOwn } from "../../schema/schema.ts";
import { type Block, text } from "../blocks.ts";
import { formatCount, nounFor, quote } from "../format.ts";
import { replaceReference, type Tool } from "./tool.ts";

/** The `entity_type` of a choice between two ways to read a question. */
export const READING = "reading";

/** The question that an ambiguous name leads to: each choice is the same call, with that choice's id for the name. */
export function questionFrom(
  tool: Tool,
  { params, result, choices }: ToolResult & { outcome: "needs_clarification" },
): Question {
  return {
    about: { ...result, intent: toolIntent(tool.name, params) },
    options: choices.map((choice) => ({
      choice,
      intent: toolIntent(
        tool.name,
        tool.choosing && result.change !== undefined
          ? tool.choosing(params, result.change, choice)
          : replaceReference(tool, params, result, choice.id),
      ),
    })),
  };
}

function lead({ about, options }: Question): string {
  if (!about) return "I can read that in more than one way. Which do you mean?";
  const noun = isOwn(about.entity_type) ? "record" : nounFor(about.entity_type);
  const name = about.text ? quote(about.text) : "that";
  if (about.change !== undefined && about.total > options.length)
    return `More than one ${noun} matches ${name}. Here are ${options.length} of ${formatCount(about.total)}: choose one, or ask again and say more.`;
  if (about.total > options.length) {
    const fit = about.misspelt ? "are close to" : "match";
    return `${formatCount(about.total)} ${noun}s ${fit} ${name}. Here are ${options.length}: choose one, or give me more of the name.`;
  }
  if (about.misspelt)
    return `I found no ${noun} matching ${name}. Did you mean ${options.length === 1 ? "this one" : "one of these"}?`;
  return `More than one ${noun} matches ${name}. Which do you mean?`;
}

export const wordQuestion = (question: Question): Block[] => [
  text(lead(question)),
  { type: "list", items: question.options.map(({ choice }) => choice.label) },
];
