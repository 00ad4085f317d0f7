import { z } from "zod";
import { endpoint } from "../endpoint.ts";
import { Meaning, Teaching, Wording, Wordings } from "../teaching.ts";

export const ListedTeaching = Teaching.extend({
  names: z
    .array(z.string())
    .describe("Its words that name something. It exists only for those who can see all of that"),
  lapsed: z.boolean().describe("It names a record or a field that is gone, so it applies for nobody"),
});
export type ListedTeaching = z.infer<typeof ListedTeaching>;

const said = { title: Wording, wordings: Wordings.default([]) };

export const TeachingInput = z.discriminatedUnion("kind", [
  z.strictObject({
    kind: z.literal("question"),
    ...said,
    turn_id: z.uuid().describe("The caller's own answered question, asked in a new conversation and on no page"),
  }),
  z.strictObject({ kind: z.literal("word"), ...said, meaning: Meaning }),
]);
export type TeachingInput = z.infer<typeof TeachingInput>;

export const SentQuestion = z.object({
  turn_id: z.string(),
  message: z.string(),
  user: z.string().describe("Who sent it"),
  sent_at: z.string(),
  marked: z.boolean().describe("Whether its asker marked the reply down"),
});
export type SentQuestion = z.infer<typeof SentQuestion>;

export const DAYS_COUNTED = 30;

export const Unsent = z
  .object({ refused: z.int(), marked: z.int() })
  .describe(`How many other questions of the last ${DAYS_COUNTED} days were marked down, or else refused`);
export type Unsent = z.infer<typeof Unsent>;

export const sendQuestion = endpoint({
  method: "PUT",
  path: "/v1/dock/turns/{id}/sent",
  summary: "Send the words of one of the caller's own questions, with their name, to the firm's admins",
  caller: "user",
  response: z.object({ sent: z.boolean() }),
});

export const withdrawQuestion = endpoint({
  method: "DELETE",
  path: sendQuestion.path,
  summary: "Take a sent question back or, as an admin, dismiss it",
  caller: "user",
  response: sendQuestion.response,
});

export const listSentQuestions = endpoint({
  method: "GET",
  path: "/v1/admin/sent-questions",
  summary: "The questions sent to the admins, latest first, but for any that names something hidden from the caller",
  caller: "user",
  response: z.object({ questions: z.array(SentQuestion), unsent: Unsent }),
});

export const listTeachings = endpoint({
  method: "GET",
  path: "/v1/admin/teachings",
  summary: "The firm's saved questions and taught words, but for any that names something hidden from the caller",
  caller: "user",
  response: z.object({ teachings: z.array(ListedTeaching) }),
});

export const addTeaching = endpoint({
  method: "POST",
  path: listTeachings.path,
  summary: "Save a question, or teach a word",
  caller: "user",
  body: TeachingInput,
  response: ListedTeaching,
});

export const changeTeaching = endpoint({
  method: "PUT",
  path: "/v1/admin/teachings/{id}",
  summary: "Replace a saved question or a taught word",
  caller: "user",
  body: TeachingInput,
  response: ListedTeaching,
});

export const removeTeaching = endpoint({
  method: "DELETE",
  path: changeTeaching.path,
  summary: "Remove a saved question or a taught word",
  caller: "user",
  response: z.object({ removed: z.literal(true) }),
});
