import { z } from "zod";
import { Accounting, type Context, Question } from "./context.ts";
import { ToolIntent } from "./tools.ts";

/** Why Atlas will not answer. Code words it; `words` are always the user's own. */
export const Refusal = z.object({
  reason: z.enum([
    "not_understood",
    "not_recorded",
    "out_of_scope",
    "not_permitted",
    "no_page_record",
    "no_earlier_question",
    "needs_matter",
    "needs_date",
    "needs_card",
    "unsupported_write",
    "dropped",
    "model_unavailable",
    "gave_up",
  ]),
  words: z.array(z.string()).optional(),
  /** The nearest question that Atlas can answer. */
  nearest: ToolIntent.optional(),
  /** The nearest readings, each of which a click can run. */
  offers: z.array(ToolIntent).max(3).optional(),
  /** The page that may help. */
  route_key: z.string().optional(),
});
export type Refusal = z.infer<typeof Refusal>;

/** The one thing a planner decides to do. It holds no prose: code words the turn from it. */
export const Plan = z.discriminatedUnion("action", [
  z.strictObject({
    action: z.literal("fetch"),
    intent: ToolIntent,
    accounting: Accounting.optional(),
    is_step: z.boolean().optional().describe("The planner wants to see the result, and may then make another call"),
  }),
  z.strictObject({ action: z.literal("answer") }),
  z.strictObject({ action: z.literal("ask"), question: Question }),
  z.strictObject({ action: z.literal("navigate"), route_key: z.string() }),
  z.strictObject({ action: z.literal("orient"), topic: z.enum(["page", "atlas", "thanks"]) }),
  z.strictObject({ action: z.literal("refuse"), refusal: Refusal }),
]);
export type Plan = z.infer<typeof Plan>;

export const ReplyKind = z.enum(["answer", "clarify", "navigate", "orient", "view", "proposal", "refuse"]);
export type ReplyKind = z.infer<typeof ReplyKind>;

export const Navigation = z.object({ path: z.string() });

export const Turn = z.object({
  plan: Plan,
  planner: z.string().regex(/^[a-z_-]{1,20}$/),
  kind: ReplyKind.optional().describe("Present on a terminal turn"),
  next_message_md: z.string(),
  model_text: z.string().optional().describe("The model's own wording of an answer, as plain text"),
  tool_intents: z.array(ToolIntent).max(1),
  navigation: Navigation.optional(),
  is_terminal: z.boolean(),
});
export type Turn = z.infer<typeof Turn>;

export type Decision = Pick<Turn, "plan" | "planner">;

/** A function from a context to a turn. It keeps no state and holds no credentials. */
export type Brain = ((context: Context, signal?: AbortSignal) => Promise<Turn>) & {
  /**
   * What it would decide, if that needs nothing outside this process. A broker may keep its transaction open for this.
   * `check` is the broker's own guards, so that a plan is checked once.
   */
  locally?(context: Context, check: (plan: Plan) => string[]): Promise<Decision | undefined>;
};
