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

export const Merge = z.strictObject({
  table: Id.describe("Which kind both are: the table of users, or one that a wall can go around"),
  keep_id: Id.describe("The record that stays. Where both have a value, its own is kept"),
  merge_id: Id.describe("The record that becomes part of it"),
});
export type Merge = z.infer<typeof Merge>;

export const Merged = z.object({
  kept: Labelled,
  merged: Labelled,
  moved: z
    .array(z.object({ table: z.string(), label: z.string(), count: z.int() }))
    .describe("The records that go over to the kept one, as far as the caller can see them"),
  dropped: z
    .array(z.object({ label: z.string(), kept: z.string(), dropped: z.string() }))
    .describe("The fields in which the two differ"),
  shut_out: z.array(Labelled).describe("The users who could see one of the two, and cannot see the merged record"),
});
export type Merged = z.infer<typeof Merged>;
