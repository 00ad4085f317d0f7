import { z } from "zod";
import { Completion, Conversation, ConversationSummary, Reply, StorableText, TurnRequest } from "../dock.ts";
import { endpoint } from "../endpoint.ts";
import { CONVERSATIONS_A_PAGE, MAX_MESSAGE_LENGTH } from "../limits.ts";

export const takeTurn = endpoint({
  method: "POST",
  path: "/v1/dock/turns",
  summary: "Ask Atlas. With `Accept: text/event-stream`, `progress` events come first, then one `reply` or `error`",
  caller: "user",
  body: TurnRequest,
  response: Reply,
  alsoGives: ["text/event-stream"],
});

export const completeMessage = endpoint({
  method: "POST",
  path: "/v1/dock/completions",
  summary: "How a message that is being typed may go on, from what the caller can see. Nothing is kept or logged",
  caller: "user",
  body: z.strictObject({ text: StorableText.max(MAX_MESSAGE_LENGTH).describe("All that is before the cursor") }),
  response: z.object({ completions: z.array(Completion) }),
});

export const listConversations = endpoint({
  method: "GET",
  path: "/v1/dock/conversations",
  summary: `The caller's conversations, latest first, ${CONVERSATIONS_A_PAGE} a page`,
  caller: "user",
  query: z.object({ page: z.coerce.number().int().min(1).max(1_000_000).default(1) }),
  response: z.object({ conversations: z.array(ConversationSummary), count: z.int().describe("On all pages") }),
});

export const reopenConversation = endpoint({
  method: "GET",
  path: "/v1/dock/conversations/{id}",
  summary: "A conversation's latest turns, their reads run again under the caller's present authority",
  caller: "user",
  query: z.object({ before: z.uuid().optional().describe("A `turn_id`: gives the turns that led up to it") }),
  response: Conversation,
});

export const deleteConversation = endpoint({
  method: "DELETE",
  path: "/v1/dock/conversations/{id}",
  summary: "Delete a conversation",
  caller: "user",
  response: z.object({ deleted: z.literal(true) }),
});
