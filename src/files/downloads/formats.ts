import type { Me } from "../../contracts/endpoints/auth.ts";
import type { Query } from "../../contracts/query.ts";
import type { Read } from "../../contracts/read.ts";
import type { RecordType } from "../../schema/declaration.ts";
import type { Schema } from "../../schema/schema.ts";
import { toCsv } from "./csv.ts";
import { withFields } from "./sheet.ts";
import { toWorkbook } from "./workbook.ts";

export interface Format {
  mediaType: string;
  /** The same records, with the fields that the file needs. */
  widen(query: Query, record: RecordType, fields: string[]): Query;
  write(schema: Schema, read: Read, wanted: { firm: Me["firm"]; columns?: string[] }): BodyInit | Promise<BodyInit>;
}

/** Any list downloads in these. */
export const SHEET_FORMATS: Record<"csv" | "xlsx", Format> = {
  csv: {
    mediaType: "text/csv; charset=utf-8",
    widen: withFields,
    write: (schema, read, { columns }) => toCsv(schema, read, columns),
  },
  xlsx: {
    mediaType: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    widen: withFields,
    write: (schema, read, { columns }) => toWorkbook(schema, read, columns),
  },
};
