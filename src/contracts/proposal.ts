import { z } from "zod";
import { OperationName } from "./operation.ts";
import { Choice, Reference } from "./read.ts";

export const WrittenTable = z.enum(["clients", "matters", "hearings", "tasks", "notes"]);
export type WrittenTable = z.infer<typeof WrittenTable>;

export const FieldChange = z.object({
  field: z.string(),
  label: z.string(),
  before: z.string().nullable().describe("As a person reads it. Null when it had no value, or the record is new"),
  after: z.string().nullable(),
});
export type FieldChange = z.infer<typeof FieldChange>;

export const RecordChange = z.object({
  record: WrittenTable,
  id: z.string(),
  action: z.enum(["add", "update"]),
  heading: z.string().describe('Which record it is: "New task", "Hearing on 15 Jul 2026"'),
  fields: z.array(FieldChange),
});
export type RecordChange = z.infer<typeof RecordChange>;

export const ProposalStatus = z.enum(["pending", "confirmed", "cancelled", "expired", "undone"]);
export type ProposalStatus = z.infer<typeof ProposalStatus>;

/** A write that waits for its asker to confirm it, and what became of it. All its text is plain. */
export const Proposal = z.object({
  id: z.string(),
  status: ProposalStatus,
  operation: OperationName,
  title: z.string().describe('"Add a task"'),
  subject: Choice.describe("The matter, or for a change to a client, the client"),
  changes: z.array(RecordChange).describe("All that confirming writes"),
  warnings: z.array(z.string()).describe("What to know before confirming. Empty unless it is pending"),
  expires_at: z.string(),
});
export type Proposal = z.infer<typeof Proposal>;

/** What `propose_operation` gives when it proposes nothing. */
export const NoProposal = z.union([
  z.object({ count: z.literal(0), rows: z.tuple([]), unmatched: z.array(Reference).min(1) }),
  z.object({ obstacle: z.string() }),
]);
export type NoProposal = z.infer<typeof NoProposal>;
