import { z } from "zod";
import { Labelled } from "./admin.ts";
import { StorableText } from "./dock.ts";

const Id = StorableText.min(1).max(200);

export const TakenAsOne = z.object({
  table: z.string(),
  written: z.string().describe("The name or number that the file has"),
  record: Labelled.describe("The record that it was taken for"),
  reason: z.string().describe('Such as "a former name"'),
});
export type TakenAsOne = z.infer<typeof TakenAsOne>;

export const Resemblance = z.object({
  table: z.string(),
  record: Labelled.describe("The newer record"),
  like: Labelled.describe("The record that it may be"),
  reason: z.string().describe('Such as "the same CNR"'),
  guarded: z.boolean().describe("Whether the newer record has the other's barriers until someone decides"),
});
export type Resemblance = z.infer<typeof Resemblance>;

export const Decision = z.strictObject({
  table: Id,
  id: Id.describe("The id of a resemblance's `record`"),
  like_id: Id.describe("The id of its `like`"),
  same: z.boolean().describe("Whether the two are one"),
});
export type Decision = z.infer<typeof Decision>;

export const Decisions = z.array(Decision).max(5000).describe("Answers to `resemblances`. Each is remembered");
