import { z } from "zod";
import { ReplyKind } from "../../contracts/turn.ts";

const Text = z.string().min(1);
const Texts = z.array(Text);

/** Strict, so that a misspelt check is an error and not a check that always passes. */
const Checks = z.strictObject({
  kind: ReplyKind,
  count: z.int().optional(),
  ids: Texts.optional(),
  includes: Texts.optional(),
  amount: z.number().optional(),
  figures: z.array(z.number()).optional(),
  date: z.iso.date().optional(),
  dates: z.array(z.iso.date()).optional(),
  groups: z.record(Text, z.number()).optional(),
  mentions: Texts.optional(),
  never: Texts.optional(),
  quotes: Texts.optional(),
  choices: Texts.optional(),
  path: Text.optional(),
});
export type Checks = z.output<typeof Checks>;

const Expected = z.union([Checks, z.strictObject({ any_of: z.array(Checks).min(1) })], {
  error: "must be a kind with known checks, or any_of with a list of those",
});
export type Expected = z.output<typeof Expected>;

const LabelledTurn = z
  .object({ say: Text.optional(), choose: Text.optional(), page: Text.optional(), expect: Expected })
  .refine(({ say, choose }) => say || choose, "needs say or choose");
export type LabelledTurn = z.output<typeof LabelledTurn>;

/** One person's conversation, with the reply that each turn should get. */
export const Question = z.object({
  id: Text,
  as: Text.describe("The asker's email address"),
  tags: Texts.default([]),
  turns: z.array(LabelledTurn).min(1),
});
export type Question = z.output<typeof Question>;
