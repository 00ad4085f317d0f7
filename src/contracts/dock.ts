import { z } from "zod";
import { MAX_MESSAGE_LENGTH } from "./limits.ts";
import { Proposal } from "./proposal.ts";
import { Query } from "./query.ts";
import { Choice } from "./read.ts";
import { ToolResult } from "./tools.ts";
import { Navigation, ReplyKind } from "./turn.ts";

/** PostgreSQL stores neither a NUL nor half of a surrogate pair. */
export const StorableText = z
  .string()
  .refine((text) => !/[\0\p{Cs}]/u.test(text), "holds a character that is not text");

export const TurnRequest = z
  .object({
    conversation_id: z.uuid().nullish(),
    message: StorableText.trim().max(MAX_MESSAGE_LENGTH, `is longer than ${MAX_MESSAGE_LENGTH} characters`).nullish(),
    choice_id: StorableText.max(200).nullish(),
    query: Query.nullish().describe("Runs this query as the turn, as when a chip is removed from a reading"),
    page: StorableText.startsWith("/").max(4000).nullish().describe("The path on screen, with its query string"),
  })
  .refine(({ message, choice_id, query }) => message || choice_id || query, "Send a message, a choice_id or a query");
export type TurnRequest = z.infer<typeof TurnRequest>;

export const Reply = z.object({
  conversation_id: z.string(),
  turn_id: z.string(),
  kind: ReplyKind,
  next_message_md: z.string(),
  tool_results: z.array(ToolResult).describe("The read that the answer rests on is the last"),
  choices: z.array(Choice).optional(),
  offers: z
    .array(z.object({ id: z.string(), label: z.string() }))
    .optional()
    .describe("A refusal's nearest readings. To run one, send its id as `choice_id` in this conversation"),
  navigation: Navigation.optional(),
  proposal: Proposal.optional(),
  model_text: z.string().optional().describe("The model's own wording, as plain text, to be marked as such"),
  planner: z.string(),
});
export type Reply = z.infer<typeof Reply>;

export const Completion = z.object({
  kind: z.enum(["question", "name", "record_type", "field", "word"]),
  start: z.number().describe("`text` replaces all that was typed from this place on, counted in UTF-16 code units"),
  text: z.string(),
  label: z.string(),
  note: z.string().describe("What sort of thing it is or, for a taught word, what it means"),
});
export type Completion = z.infer<typeof Completion>;

export const ConversationSummary = z.object({ id: z.string(), title: z.string(), updated_at: z.string() });
export type ConversationSummary = z.infer<typeof ConversationSummary>;

export const Conversation = ConversationSummary.extend({
  turns: z.array(z.object({ message: z.string(), reply: Reply })).describe("One page, oldest first"),
  earlier: z.int().describe("How many turns come before these. For them, send the first one's `turn_id` as `before`"),
});
export type Conversation = z.infer<typeof Conversation>;
