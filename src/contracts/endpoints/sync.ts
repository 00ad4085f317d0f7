import { z } from "zod";
import { endpoint } from "../endpoint.ts";
import { Decisions } from "../identity.ts";
import { ImportReport } from "../imports.ts";

export const MAX_SYNC_RECORDS = 5000;

const Row = z.record(z.string(), z.unknown());

const Value = z.union([z.string(), z.boolean()]).nullable().describe("Amounts and numbers are decimal strings");

export const Overwrite = z.boolean().describe("Whether the batch beats what a person has edited in Atlas");

/** Each list is under its table's name. Which tables there are, and what their rows hold, the firm's schema says. */
const Batch = z.strictObject({
  upsert: z.record(z.string(), z.array(Row)).default({}),
  delete: z.record(z.string(), z.array(z.union([z.string(), Row]))).default({}),
  decisions: Decisions.optional(),
  overwrite: Overwrite.optional(),
});
export type SyncBatch = z.output<typeof Batch>;

export const KeptValue = z.object({
  record: z.string(),
  id: z.string(),
  field: z.string(),
  in_atlas: Value,
  sent: Value,
});
export type KeptValue = z.infer<typeof KeptValue>;

export const SyncResult = ImportReport.pick({ changes: true, notices: true, resemblances: true }).extend({
  deleted: z.record(z.string(), z.int()).describe("How many of the records named were there to delete, by table"),
  kept: z
    .array(KeptValue)
    .optional()
    .describe("The values that stay as a person edited them. Absent for a token from before there was `overwrite`"),
});
export type SyncResult = z.infer<typeof SyncResult>;

export const syncRecords = endpoint({
  method: "POST",
  path: "/v1/sync",
  summary: `For a host system: upsert and then delete up to ${MAX_SYNC_RECORDS} records, all or nothing`,
  caller: "service",
  body: Batch,
  response: SyncResult,
});

export const Change = z.object({
  cursor: z.string().describe("As `after`, it gives the changes that follow this one. No other change has it"),
  at: z.string().describe("When it was committed"),
  record: z.string().describe("Its table, as a sync names it"),
  id: z.string(),
  action: z.enum(["add", "update", "remove"]),
  values: z
    .record(z.string(), Value)
    .describe(
      "All that a new record holds, or the fields that changed. Of a removed wall or team member, what it linked",
    ),
  author: z.object({ id: z.string(), name: z.string(), email: z.string().nullable() }),
  merged_into: z.string().optional().describe("The id of the record that this one has become part of"),
});
export type Change = z.infer<typeof Change>;

export const Changes = z.object({
  changes: z.array(Change).describe("Empty once the caller has caught up"),
  next: z.string().describe("What to send as `after` next time"),
});
export type Changes = z.infer<typeof Changes>;

export const listChanges = endpoint({
  method: "GET",
  path: "/v1/changes",
  summary:
    "For a host system, with a token from `atlas token --service --changes`: what people changed, in commit order",
  caller: "service",
  query: z.object({
    after: z.string().max(100).optional().describe("An earlier reply's `next`. Without it, from the beginning"),
    limit: z.coerce.number().int().min(1).max(1000).default(200),
  }),
  response: Changes,
});
