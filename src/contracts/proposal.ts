import { z } from "zod";
import { OperationName } from "./operation.ts";
import { Choice, Reference } from "./read.ts";

const Values = z.record(z.string(), z.string().nullable());

export const FieldChange = z.object({
  field: z.string(),
  label: z.string(),
  before: z.string().nullable().describe("As a person reads it. Null when it had no value, or the record is new"),
  after: z.string().nullable(),
});
export type FieldChange = z.infer<typeof FieldChange>;

export const RecordChange = z.object({
  record: z.string(),
  id: z.string(),
  action: z.enum(["add", "update", "remove"]),
  heading: z.string().describe("Which record it is, in words"),
  fields: z.array(FieldChange),
  values: Values.optional().describe("What is written, as it is stored: ids for names, and bare numbers"),
  subject: Choice.optional().describe("Its own matter or client, on a card that is about several"),
  working: z.string().optional().describe("How a value was worked out"),
  incidental: z.boolean().optional().describe("It only goes with another change, as a line does with its bill"),
});
export type RecordChange = z.infer<typeof RecordChange>;

export const ProposalStatus = z.enum(["pending", "confirmed", "cancelled", "expired", "undone"]);
export type ProposalStatus = z.infer<typeof ProposalStatus>;

/** A write that waits for its asker to confirm it, and what became of it. All its text is plain. */
export const Proposal = z.object({
  id: z.string(),
  status: ProposalStatus,
  operation: OperationName,
  title: z.string().describe("What it does, in words"),
  subject: Choice.describe("The matter, or without one the client, or without either the record itself"),
  changes: z.array(RecordChange).describe("All that confirming writes"),
  warnings: z.array(z.string()).describe("What to know before confirming. Empty unless it is pending"),
  offers: z
    .array(z.object({ id: z.string(), label: z.string() }))
    .optional()
    .describe("What else it could do, such as to move a record with this one. Taking one gives another proposal"),
  checks: z
    .array(z.string())
    .optional()
    .describe("What was looked into, such as a conflict of interest, and gave no cause for a warning"),
  expires_at: z.string(),
  replaced_by: z.string().optional().describe("The proposal that was made by editing this one, which cancelled it"),
});
export type Proposal = z.infer<typeof Proposal>;

/** The `details` of an error that is about particular values: a sentence for each, by field name. */
export const FieldProblems = z.object({
  fields: z.record(z.string(), z.string()),
  change: z.string().optional().describe("Among several changes, the id of the record that they are in"),
});
export type FieldProblems = z.infer<typeof FieldProblems>;

export const StoredValues = z.object({
  values: Values.describe("Each field that the caller may read and that is kept, not worked out"),
});
export type StoredValues = z.infer<typeof StoredValues>;

export const HistoryEntry = z.object({
  at: z.string(),
  user: z.string().describe("The name of whoever did it"),
  is_undo: z.boolean().describe("Whether this took the change back"),
  change: RecordChange,
  undo_id: z
    .string()
    .optional()
    .describe("The proposal to undo, if it is the caller's and its records are as it left them"),
});
export type HistoryEntry = z.infer<typeof HistoryEntry>;

export const History = z.object({ entries: z.array(HistoryEntry), has_more: z.boolean() });
export type History = z.infer<typeof History>;

/** What a tool gives when it proposes nothing. */
export const NoProposal = z.union([
  z.object({ count: z.literal(0), rows: z.tuple([]), unmatched: z.array(Reference).min(1) }),
  z.object({ obstacle: z.string() }),
]);
export type NoProposal = z.infer<typeof NoProposal>;
