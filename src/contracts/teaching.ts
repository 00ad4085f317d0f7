import { z } from "zod";
import { StorableText } from "./dock.ts";

export const MAX_TEACHINGS = 500;
export const MAX_WORDINGS = 20;
export const MAX_WORDING_LENGTH = 300;
export const MAX_MEANING_LENGTH = 500;

const line = (most: number) =>
  StorableText.trim()
    .max(most, `is longer than ${most} characters`)
    .regex(/[\p{L}\p{N}]/u, "holds no word");

export const Wording = line(MAX_WORDING_LENGTH);
export const Wordings = z.array(Wording).max(MAX_WORDINGS);
export const Meaning = line(MAX_MEANING_LENGTH);

/** Something that one person may see and another not. */
export const Sight = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("record"), entity_type: StorableText, id: StorableText }),
  z.strictObject({ type: z.literal("value"), words: StorableText.describe("All or part of a category's value") }),
  z.strictObject({ type: z.literal("field"), record: StorableText, field: StorableText.optional() }),
  z.strictObject({ type: z.literal("permission"), permission: StorableText }),
]);
export type Sight = z.infer<typeof Sight>;

/** What some words name. It is met for anyone who sees one of these, since "Sharma" gives nothing away to them. */
export const Need = z.strictObject({ words: StorableText.optional(), any: z.array(Sight) });
export type Need = z.infer<typeof Need>;

/** A saved question stands for a whole message, and a taught word for a part of one. */
export const Teaching = z.object({
  id: z.uuid(),
  kind: z.enum(["question", "word"]),
  title: Wording.describe("What is said"),
  wordings: Wordings.describe("Other ways to say it"),
  meaning: Meaning.describe("The words that Atlas reads in its place"),
});
export type Teaching = z.infer<typeof Teaching>;

export const StoredTeaching = Teaching.extend({ needs: z.array(Need) });
export type StoredTeaching = z.infer<typeof StoredTeaching>;

export const waysToSay = ({ title, wordings }: Pick<Teaching, "title" | "wordings">): string[] => [title, ...wordings];
