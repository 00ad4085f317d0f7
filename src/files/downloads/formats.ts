import type { Me } from "../../contracts/endpoints/auth.ts";
import { MEDIA_TYPES } from "../../contracts/media-types.ts";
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
    mediaType: MEDIA_TYPES.csv,
    widen: withFields,
    write: (schema, read, { columns }) => toCsv(schema, read, columns),
  },
  xlsx: {
    mediaType: MEDIA_TYPES.xlsx,
    widen: withFields,
    write: (schema, read, { columns }) => toWorkbook(schema, read, columns),
  },
};
