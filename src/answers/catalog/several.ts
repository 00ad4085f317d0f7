import { z } from "zod";
import { Named } from "../../contracts/read.ts";
import { Params, type ToolIntent, ToolResult, toolIntent } from "../../contracts/tools.ts";
import { text } from "../blocks.ts";
import { joinWith } from "../format.ts";
import type { Presentation, Tool } from "./tool.ts";

export const SEVERAL = "ask_several";

const Results = z.object({ names: z.array(Named), results: z.array(ToolResult) });

/** The calls that a call comes to: those within `ask_several`, or else itself. Its parameters have passed its schema. */
export const callsOf = (intent: ToolIntent): ToolIntent[] =>
  intent.name === SEVERAL
    ? (intent.params.calls as ToolIntent[]).map(({ name, params }) => toolIntent(name, params))
    : [intent];

/** Two or three calls of these tools, which only read, in one reply. */
export function severalTool(tools: Tool[], required_permission: string): Tool {
  const toolNamed = (name: string): Tool => {
    const tool = tools.find((one) => one.name === name);
    if (!tool) throw new Error(`${name} cannot be one of several calls.`);
    return tool;
  };
  const Call = z
    .strictObject({
      name: z.string().describe("A tool that reads"),
      params: Params.describe("As for that tool"),
    })
    .superRefine(({ name, params }, check) => {
      const tool = tools.find((one) => one.name === name);
      if (!tool) check.addIssue({ code: "custom", message: "is no tool that reads", path: ["name"] });
      for (const { message, path } of tool?.parameters.safeParse(params).error?.issues ?? [])
        check.addIssue({ code: "custom", message, path: ["params", ...path] });
    });

  function present({ tool, params, outcome, result }: ToolResult, names: Named[]): Presentation {
    if (outcome === "executed") return toolNamed(tool).present(result, params);
    const part = toolNamed(tool).describe(params, names);
    return { kind: "refuse", blocks: [text(`Your role does not allow the part about ${part}.`)] };
  }

  return {
    name: SEVERAL,
    description: "Answer two or three separate questions in one reply.",
    parameters: z.strictObject({ calls: z.array(Call).min(2).max(3) }),
    required_permission,
    references: Object.assign({}, ...tools.map(({ references }) => references)),
    describe: (given, names) =>
      joinWith(
        "and",
        callsOf(toolIntent(SEVERAL, given)).map(({ name, params }) => toolNamed(name).describe(params, names)),
      ),
    present(result) {
      const { names, results } = Results.parse(result);
      const parts = results.map((one) => present(one, names));
      return {
        kind: parts.some(({ kind }) => kind === "answer") ? "answer" : "refuse",
        blocks: parts.flatMap(({ blocks }) => blocks),
      };
    },
  };
}
