import { z } from "zod";
import { Decisions, Resemblance, TakenAsOne } from "./identity.ts";
import { OwnFieldType } from "./own.ts";

export const MAX_UPLOAD_BYTES = 20 * 2 ** 20;

export const DateOrder = z.enum(["day-first", "month-first"]);
export type DateOrder = z.infer<typeof DateOrder>;

/** As a correction's `to`, leaves a sheet or a column out. */
export const IGNORE = "ignore";

/** As a correction's `to`, makes something of the firm's own: `own:money` of a column, `own` or `own:NAME` of a sheet. */
export const OWN = "own";

const afterOwn = (to: string): string | undefined =>
  to.startsWith(`${OWN}:`) ? to.slice(OWN.length + 1).trim() : undefined;

export const ownFieldChosen = (to: string): OwnFieldType | undefined => OwnFieldType.safeParse(afterOwn(to)).data;

export const ownTypeChosen = (to: string): { label?: string } | undefined =>
  to === OWN || afterOwn(to) ? { label: afterOwn(to) } : undefined;

const TableName = z.string().describe("A record type, built in or the firm's own, or users, matter_team or walls");

export const Correction = z
  .strictObject({
    sheet: z.string().optional().describe("A sheet's name as the report gives it. Without it, every sheet"),
    heading: z.string().optional().describe("A column's heading. Without it, the correction is to the sheet"),
    to: z
      .string()
      .describe(
        `The column's field, the sheet's table, or "${IGNORE}". For a new field "${OWN}:" and its type, and for a new record type "${OWN}"`,
      ),
  })
  .refine(({ sheet, heading }) => sheet !== undefined || heading !== undefined, "Name a sheet, a heading or both");
export type Correction = z.infer<typeof Correction>;

export const ImportProblem = z.object({
  sheet: z.string(),
  row: z.int().optional().describe("As a spreadsheet numbers it"),
  id: z.string().optional().describe("In a sync, the id of the record in that row"),
  column: z.string().optional().describe("Its heading"),
  message: z.string(),
});
export type ImportProblem = z.infer<typeof ImportProblem>;

export const SheetReport = z.object({
  name: z.string(),
  table: TableName.nullable().describe("Null for a sheet that is left out"),
  fields: z.array(z.string()).describe("Every field that a column of this table can be matched to"),
  labels: z.record(z.string(), z.string()).describe("What the firm calls those of `fields` that are its own"),
  columns: z.array(
    z.object({
      heading: z.string(),
      field: z.string().nullable().describe("Null for an unused column"),
      date_order: DateOrder.optional().describe("How dates such as 05/08/2026 were read, where there are any"),
      new_field: z
        .object({ type: OwnFieldType, guarded: z.boolean().describe("Whether it needs billing:read") })
        .optional()
        .describe("Present where this import adds the field to the firm's own"),
    }),
  ),
  rows: z.int(),
  preview: z.array(z.array(z.string())).describe("The first rows as they were understood, in the order of `columns`"),
  preview_shown: z
    .array(z.array(z.string()))
    .describe("The same for a person to read: ₹1,500 for 1500.00, yes for true"),
});
export type SheetReport = z.infer<typeof SheetReport>;

export const TableChanges = z.object({
  table: TableName,
  added: z.int(),
  updated: z.int(),
  unchanged: z.int(),
  removed: z.int().optional().describe("Where a register has taken back a date that it gave"),
});
export type TableChanges = z.infer<typeof TableChanges>;

const AboutRecord = z.object({
  table: TableName,
  record: z.string().describe("What the record is called"),
  under: z.string().optional().describe("What the record that it belongs to is called"),
  sheet: z.string(),
  row: z.int().optional(),
});
const AboutField = z.object({ field: z.string(), label: z.string() });
const Shown = z.string().nullable().describe("As a person reads it. Null is empty");

export const RecordChange = AboutRecord.extend({
  action: z.enum(["added", "updated", "removed"]),
  values: z.array(AboutField.extend({ was: Shown, now: Shown })).describe("Those that an update changes"),
});
export type RecordChange = z.infer<typeof RecordChange>;

const Side = z.enum(["atlas", "file"]);

export const ImportConflict = AboutRecord.extend({
  id: z.string().describe("The same for as long as both values are"),
  ...AboutField.shape,
  in_atlas: Shown,
  in_file: Shown,
  kept: Side.optional().describe("Present once it is settled. Until then the value in Atlas stands"),
});
export type ImportConflict = z.infer<typeof ImportConflict>;

export const Settlement = z.strictObject({
  conflict: z
    .string()
    .max(100)
    .optional()
    .describe("Its id. Without it, every conflict that no other settlement names"),
  keep: Side,
});
export type Settlement = z.infer<typeof Settlement>;

export const ImportReport = z.object({
  tables: z
    .array(
      z.object({
        name: TableName,
        label: z.string(),
        is_new: z.boolean().describe("Whether this import adds it"),
        takes_own: z.boolean().describe("Whether the firm can add fields to it"),
      }),
    )
    .describe("Every table that a sheet can be matched to"),
  sheets: z.array(SheetReport),
  changes: z.array(TableChanges).describe("Empty while there are problems"),
  details: z
    .array(RecordChange)
    .describe("The changes themselves: of each table, up to 500 new records and 500 updated"),
  conflicts: z.array(ImportConflict).describe("Values that were changed both in Atlas and in the file"),
  notices: z.array(z.string()).describe("What Atlas decided or left alone, for a person to check"),
  taken_as_one: z
    .array(TakenAsOne)
    .describe("Names and numbers that were taken for a record which is called otherwise"),
  resemblances: z.array(Resemblance).describe("New records that may be ones the firm has. They stop nothing"),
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
  settle: z.array(Settlement).max(10_000).optional(),
  decisions: Decisions.optional(),
});
export type Upload = z.infer<typeof Upload>;

export const LastImport = z.object({
  id: z.uuid(),
  at: z.string(),
  files: z.array(z.string()),
  changes: z.array(TableChanges.extend({ label: z.string() })).describe("Only of the tables that it changed"),
});
export type LastImport = z.infer<typeof LastImport>;

export const UndoneImport = LastImport.extend({
  notices: z.array(z.string()).describe("What was left as the import made it"),
});
export type UndoneImport = z.infer<typeof UndoneImport>;
