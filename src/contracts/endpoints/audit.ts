import { z } from "zod";
import { StorableText } from "../dock.ts";
import { endpoint } from "../endpoint.ts";

const AuditedRecord = z.object({ record: z.string(), id: z.string(), name: z.string() });
export type AuditedRecord = z.infer<typeof AuditedRecord>;

export const AuditLine = z.object({
  at: z.string(),
  user_id: z.string().nullable().describe("Null for an operator at the command line, or a host system"),
  user: z.string().nullable(),
  action: z.string(),
  outcome: z.string(),
  tool: z.string().nullable(),
  planner: z.string().nullable(),
  turn_id: z.string().nullable(),
  summary: z.string().describe("The query as it ran, or the change. What was typed is never in it"),
  record_ids: z.array(z.string()).describe("The first of the records returned or written that the caller may see"),
  records: z.array(AuditedRecord).describe("The same by name. Under a filter by matter or client, only those in it"),
  about: AuditedRecord.optional().describe("Its matter or, without one, its client"),
  parts: z.array(z.string()).optional().describe("For a visit to one matter or client, each thing that was read"),
});
export type AuditLine = z.infer<typeof AuditLine>;

// ISO 8601 has a year 0, and PostgreSQL has none.
const hasYear = (text: string): boolean => !text.startsWith("0000");
export const AuditDay = z.iso.date("must be a day such as 2026-07-15").refine(hasYear, "is too long ago");

export const AuditFilter = z.object({
  user_id: StorableText.max(200).optional(),
  action: StorableText.max(200).optional(),
  matter_id: StorableText.max(200).optional().describe("Entries about it, or that returned it or a record in it"),
  client_id: StorableText.max(200).optional().describe("Likewise, with its matters"),
  from: AuditDay.optional().describe("The first day, in the firm's time zone"),
  to: AuditDay.optional().describe("The last day"),
  visits: z.enum(["true", "false"]).optional().describe("Whether a visit to a page, or a question, is one entry"),
  before: z.iso.datetime().refine(hasYear, "is too long ago").optional().describe("The `next` of the previous page"),
});
export type AuditFilter = z.infer<typeof AuditFilter>;

export const AuditPage = z.object({
  entries: z.array(AuditLine),
  next: z.string().nullable(),
  subject: AuditedRecord.optional().describe("The matter or client that the filter names"),
});
export type AuditPage = z.infer<typeof AuditPage>;

export const listAudit = endpoint({
  method: "GET",
  path: "/v1/admin/audit",
  summary: "The audit log, latest first, without anything of a matter or client that is hidden from the caller",
  caller: "user",
  query: AuditFilter,
  response: AuditPage,
});

export const MAX_COMMENT_LENGTH = 1000;

export const markTurn = endpoint({
  method: "PUT",
  path: "/v1/dock/turns/{id}/feedback",
  summary: "Mark one of the caller's own replies as wrong or unhelpful",
  caller: "user",
  body: z.strictObject({ comment: StorableText.trim().max(MAX_COMMENT_LENGTH).optional() }),
  response: z.object({ marked: z.boolean() }),
});

export const unmarkTurn = endpoint({
  method: "DELETE",
  path: markTurn.path,
  summary: "Take that mark back",
  caller: "user",
  response: markTurn.response,
});
