import { z } from "zod";

export const ReportName = z.enum(["ledger", "ageing", "tds", "unbilled", "bill", "reminder", "status"]);
export type ReportName = z.infer<typeof ReportName>;

export const ReportFormat = z.enum(["csv", "xlsx", "docx"]);
export type ReportFormat = z.infer<typeof ReportFormat>;

const id = z.string().min(1).max(200);

export const ReportScope = z.strictObject({
  client_id: id.optional().describe("The ledger, the reminder and the status report need one. It narrows the others"),
  invoice_id: id.optional().describe("For a bill"),
  year: z.coerce
    .number()
    .int()
    .min(1900)
    .max(2198)
    .optional()
    .describe("For the ledger and TDS: 2026 is the financial year 2026-27"),
});
export type ReportScope = z.infer<typeof ReportScope>;

export const ReportColumn = z.object({ label: z.string(), type: z.enum(["text", "date", "money", "number"]) });
export type ReportColumn = z.infer<typeof ReportColumn>;

const Cells = z.array(z.string()).describe("One for each column: an ISO date, a plain decimal, text, or empty");

export const ReportRow = z.object({
  cells: Cells,
  record: z.string().optional().describe("With `id`, the record that the row is about"),
  id: z.string().optional(),
});
export type ReportRow = z.infer<typeof ReportRow>;

const Labelled = z.object({ label: z.string(), text: z.string() });

/** A page, a printout and a download are each this, laid out. All its text is plain. */
export const Report = z.object({
  title: z.string(),
  about: z.string().describe("Whom and which days it covers"),
  from: z.array(z.string()).describe("The firm's name, and then the lines of its letterhead"),
  to: z.array(z.string()).describe("The client's name and address, if it is a letter"),
  facts: z.array(Labelled).describe("What stands above the table"),
  opening: z.string().optional(),
  columns: z.array(ReportColumn),
  rows: z.array(ReportRow),
  total: Cells.optional(),
  none: z.string().describe("What is said in place of a table with no rows"),
  cautions: z.array(z.string()).optional().describe("For whoever sends it, and so neither printed nor downloaded"),
  closing: z.array(Labelled).describe("What stands below the table. A label may be empty"),
});
export type Report = z.infer<typeof Report>;
