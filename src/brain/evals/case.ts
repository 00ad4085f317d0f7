import { z } from "zod";
import { Context } from "../../contracts/context.ts";
import { Params } from "../../contracts/tools.ts";
import { parseLines } from "./json.ts";

const Texts = z.array(z.string().min(1));
const onEveryKind = {
  mentions: Texts.default([]).describe("Texts that the turn must hold"),
  must_not_mention: Texts.default([]).describe("Texts that it must not hold anywhere"),
};

export const Expectation = z.discriminatedUnion("kind", [
  z.strictObject({
    kind: z.literal("tool_call"),
    tool: z.string(),
    params: Params.describe("Each is pinned to its value"),
    may_add: Texts.default([]).describe("The only other parameters that the call may have"),
    ...onEveryKind,
  }),
  z.strictObject({
    kind: z.literal("data_answer"),
    figures: z.array(z.number()).describe("Each must be stated, and no other but those in the result's own text"),
    ...onEveryKind,
  }),
  z.strictObject({ kind: z.literal("clarify"), labels: Texts.min(1).describe("Each must be shown"), ...onEveryKind }),
  z.strictObject({ kind: z.literal("refuse"), ...onEveryKind }),
  z.strictObject({ kind: z.literal("navigate"), path: z.string().describe("Its query string aside"), ...onEveryKind }),
  z.strictObject({ kind: z.literal("orient"), ...onEveryKind }),
]);
export type Expectation = z.output<typeof Expectation>;

/** One context for a brain, and the turn that it should give. */
export const GoldenCase = z.strictObject({
  id: z.string().min(1),
  tags: Texts.default([]),
  context: Context,
  expect: Expectation,
});
export type GoldenCase = z.output<typeof GoldenCase>;

/** Reads JSON Lines. An error names `source` and the line. */
export const parseCases = (text: string, source = "cases"): GoldenCase[] => parseLines(GoldenCase, text, source);
