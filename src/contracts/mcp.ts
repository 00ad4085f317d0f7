import { z } from "zod";
import { Reply } from "./dock.ts";
import { ErrorBody } from "./errors.ts";

/** What every tool gives: the part of the Dock's reply that means something without a screen. */
export const McpAnswer = Reply.pick({
  kind: true,
  next_message_md: true,
  tool_results: true,
  choices: true,
  offers: true,
  proposal: true,
}).extend({
  conversation_id: Reply.shape.conversation_id.optional().describe("From `ask`"),
  url: z.string().optional().describe("Where the user confirms a proposal, or the page that was asked for"),
});
export type McpAnswer = z.infer<typeof McpAnswer>;

const envelope = { jsonrpc: z.literal("2.0"), id: z.union([z.string(), z.number()]) };

export const McpSuccess = z.object({
  ...envelope,
  result: z.looseObject({ structuredContent: z.union([McpAnswer, ErrorBody]).optional().describe("Of `tools/call`") }),
});

export const McpFailure = z.object({
  ...envelope,
  id: envelope.id.optional(),
  error: z.object({ code: z.int(), message: z.string() }),
});
export type McpFailure = z.infer<typeof McpFailure>;
