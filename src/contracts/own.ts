import { z } from "zod";

// The fields and record types that one firm has added to those built in.

export const MAX_OWN_FIELDS = 200;
export const MAX_OWN_TYPES = 30;

/** Every name of the firm's own starts so, and no built-in one does. */
export const OWN_PREFIX = "own_";

/** Fixed when the field or type is added, so that addresses and stored questions outlive a rename. */
const OwnName = z
  .string()
  .regex(/^own(_[a-z0-9]+)+$/, "must be own_ and then lower-case words, such as own_claim_amount")
  .max(50);

export const OwnLabel = z
  .string()
  .trim()
  .min(1, "is empty")
  .max(100, "is longer than 100 characters")
  .refine((label) => !/[\p{Cc}\p{Cs}]/u.test(label), "must be one line of text");

const shared = {
  name: OwnName,
  words: z.array(OwnLabel).max(20).describe("Other ways in which people say it"),
  headings: z.array(z.string()).describe("What files have called it, so that a renamed one is still matched"),
  hidden: z.boolean().describe("Left out of pages, answers and forms. Its values are kept, imported and exported"),
};

export const OwnFieldType = z.enum(["text", "category", "number", "money", "date", "yes_no", "colleague"]);
export type OwnFieldType = z.infer<typeof OwnFieldType>;

export const OwnField = z.object({
  ...shared,
  record: z.string().describe("The record type that has it"),
  label: OwnLabel,
  type: OwnFieldType,
  guarded: z.boolean().describe("Whether it needs billing:read. Money does unless an admin opens it"),
});
export type OwnField = z.infer<typeof OwnField>;

export const OwnType = z.object({
  ...shared,
  label: OwnLabel.describe('In the plural: "Certified copies"'),
  singular: OwnLabel,
  parent: z.string().describe("The record type that each one belongs to, and is hidden with"),
});
export type OwnType = z.infer<typeof OwnType>;

export const OwnSchema = z.object({
  types: z.array(OwnType).max(MAX_OWN_TYPES),
  fields: z.array(OwnField).max(MAX_OWN_FIELDS),
});
export type OwnSchema = z.infer<typeof OwnSchema>;

export const NOTHING_OWN: OwnSchema = { types: [], fields: [] };
