import { z } from "zod";
import { OwnSchema } from "./own.ts";
import { Choice } from "./read.ts";
import { Ambiguity, ToolIntent, ToolResult } from "./tools.ts";

/** A span of the message that may name something the caller can see. */
export const Mention = z.object({
  start: z.number(),
  end: z.number(),
  entity_type: z.string().describe("client, matter, user, invoice, party (an opposing party) or task"),
  match: z.enum(["number", "whole", "part", "near", "clues"]),
  is_unique: z.boolean().optional().describe("It fits just one record"),
});
export type Mention = z.infer<typeof Mention>;

/** A question that Atlas put. Each choice comes with the call that it would lead to. */
export const Question = z.object({
  options: z.array(z.object({ choice: Choice, intent: ToolIntent })).min(1),
  /** Present when a name was ambiguous, with the call that held it. */
  about: Ambiguity.extend({ intent: ToolIntent }).optional(),
});
export type Question = z.infer<typeof Question>;

export const EarlierTurn = z.object({
  message: z.string(),
  intent: ToolIntent.optional().describe("The call that answered it. History holds queries, never rows"),
});
export type EarlierTurn = z.infer<typeof EarlierTurn>;

/** What became of words that are not in Atlas's vocabulary. The answer shows what was cited and set aside. */
export const Accounting = z.object({
  cited: z.array(z.object({ words: z.string(), param: z.string() })).optional(),
  set_aside: z.array(z.string()).optional(),
  claimed: z.array(z.string()).optional().describe("What the asker believes the answer to be: Acme has 7, right?"),
});
export type Accounting = z.infer<typeof Accounting>;

/** All that the brain knows. */
export const Context = z
  .object({
    message: z.string(),
    choice_id: z.string().optional(),
    today: z.iso.date(),
    granted_permissions: z.array(z.string()),
    read_only: z.boolean().optional().describe("The firm takes no change, whatever the permissions"),
    current_context: z
      .object({
        page: z.string().optional(),
        records: z.array(Choice).default([]).describe("The page's record, then its client, if the caller sees them"),
        tool_results: z.array(ToolResult).optional(),
      })
      .default({ records: [] }),
    history: z.array(EarlierTurn).default([]),
    asker_id: z.string().optional().describe('Given when the history holds it: this id and "me" are one person'),
    open_question: Question.optional(),
    mentions: z.array(Mention).default([]),
    categories: z
      .record(z.string(), z.array(z.string()))
      .default({})
      .describe("The firm's courts, cities and the like"),
    own: OwnSchema.optional().describe("The fields and record types that the firm has added, if any"),
    tool_results: z.array(ToolResult).default([]),
    accounting: Accounting.optional().describe("That of the plan which fetched the last result"),
    step: ToolIntent.optional().describe("That plan's call as it was planned, if it was only a step"),
    spent_ms: z.number().optional().describe("How long the brain has already taken over this message"),
  })
  .overwrite(({ current_context: { tool_results: nested = [], ...page }, ...context }) => ({
    ...context,
    current_context: page,
    tool_results: [...nested, ...context.tool_results],
  }));
export type Context = z.output<typeof Context>;
export type ContextInput = z.input<typeof Context>;
