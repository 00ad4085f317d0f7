import { z } from "zod";
import { Choice, Reference } from "./read.ts";

export const Params = z.record(z.string(), z.unknown());
export type Params = z.infer<typeof Params>;

export const ToolIntent = z.object({ name: z.string(), plane: z.literal("server"), params: Params });
export type ToolIntent = z.infer<typeof ToolIntent>;

export const toolIntent = (name: string, params: Params): ToolIntent => ({ name, plane: "server", params });

export const Ambiguity = Reference.extend({
  total: z.number().describe("All candidates; at most ten are offered"),
  misspelt: z.boolean().describe("The candidates are only near the name"),
  change: z
    .number()
    .optional()
    .describe("Which of the call's changes describes several records. The text is then no name"),
});
export type Ambiguity = z.infer<typeof Ambiguity>;

const call = { tool: z.string(), params: Params.default({}) };

export const ToolResult = z.discriminatedUnion("outcome", [
  z.strictObject({ ...call, outcome: z.literal("executed"), result: z.record(z.string(), z.unknown()) }),
  z.strictObject({
    ...call,
    outcome: z.literal("needs_clarification"),
    result: Ambiguity,
    choices: z.array(Choice).min(1),
  }),
  z.strictObject({ ...call, outcome: z.literal("denied"), result: z.object({ reason: z.string() }) }),
  z.strictObject({ ...call, outcome: z.literal("proposal"), result: z.record(z.string(), z.unknown()) }),
]);
export type ToolResult = z.infer<typeof ToolResult>;
