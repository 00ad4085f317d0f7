import { z } from "zod";
import { TableName } from "./firm-records.ts";

export const MAX_UPLOAD_BYTES = 20 * 2 ** 20;

export const DateOrder = z.enum(["day-first", "month-first"]);
export type DateOrder = z.infer<typeof DateOrder>;

/** As a correction's `to`, leaves a sheet or a column out. */
export const IGNORE = "ignore";

export const Correction = z
  .strictObject({
    sheet: z.string().optional().describe("A sheet's name as the report gives it. Without it, every sheet"),
    heading: z.string().optional().describe("A column's heading. Without it, the correction is to the sheet"),
    to: z.string().describe(`The column's field, the sheet's table, or "${IGNORE}"`),
  })
  .refine(({ sheet, heading }) => sheet !== undefined || heading !== undefined, "Name a sheet, a heading or both");
export type Correction = z.infer<typeof Correction>;

export const ImportProblem = z.object({
  sheet: z.string(),
  row: z.int().optional().describe("As a spreadsheet numbers it"),
  column: z.string().optional().describe("Its heading"),
  message: z.string(),
});
export type ImportProblem = z.infer<typeof ImportProblem>;

export const SheetReport = z.object({
  name: z.string(),
  table: TableName.nullable().describe("Null for a sheet that is left out"),
  fields: z.array(z.string()).describe("Every field that a column of this table can be matched to"),
  columns: z.array(
    z.object({
      heading: z.string(),
      field: z.string().nullable().describe("Null for an unused column"),
      date_order: DateOrder.optional().describe("How dates such as 05/08/2026 were read, where there are any"),
    }),
  ),
  rows: z.int(),
  preview: z.array(z.array(z.string())).describe("The first rows as they were understood, in the order of `columns`"),
});
export type SheetReport = z.infer<typeof SheetReport>;

export const TableChanges = z.object({ table: TableName, added: z.int(), updated: z.int(), unchanged: z.int() });
export type TableChanges = z.infer<typeof TableChanges>;

export const ImportReport = z.object({
  sheets: z.array(SheetReport),
  changes: z.array(TableChanges).describe("Empty while there are problems"),
  notices: z.array(z.string()).describe("What Atlas decided or left alone, for a person to check"),
  problems: z.array(ImportProblem).describe("Any one of these stops the whole import"),
  problem_count: z.int().describe("More than `problems` holds, when there are very many"),
});
export type ImportReport = z.infer<typeof ImportReport>;

export const Upload = z.strictObject({
  files: z
    .array(z.strictObject({ name: z.string().min(1).max(255), base64: z.string() }))
    .min(1)
    .max(50),
  corrections: z.array(Correction).max(1000).optional(),
  date_order: DateOrder.optional(),
});
export type Upload = z.infer<typeof Upload>;
