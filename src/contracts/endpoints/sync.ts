import { z } from "zod";
import { endpoint } from "../endpoint.ts";
import { Decisions } from "../identity.ts";
import { ImportReport } from "../imports.ts";

export const MAX_SYNC_RECORDS = 5000;

const Row = z.record(z.string(), z.unknown());

/** Each list is under its table's name. Which tables there are, and what their rows hold, the firm's schema says. */
const Batch = z.strictObject({
  upsert: z.record(z.string(), z.array(Row)).default({}),
  delete: z.record(z.string(), z.array(z.union([z.string(), Row]))).default({}),
  decisions: Decisions.optional(),
});
export type SyncBatch = z.output<typeof Batch>;

export const SyncResult = ImportReport.pick({ changes: true, notices: true, resemblances: true }).extend({
  deleted: z.record(z.string(), z.int()).describe("How many of the records named were there to delete, by table"),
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
