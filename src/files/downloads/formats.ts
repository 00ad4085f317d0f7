import type { Me } from "../../contracts/endpoints/auth.ts";
import type { DownloadFormat } from "../../contracts/endpoints/records.ts";
import type { Query } from "../../contracts/query.ts";
import type { Read } from "../../contracts/read.ts";
import { toCalendar, withCalendarFields } from "../../practice/hearings/calendar.ts";
import type { RecordType } from "../../schema/declaration.ts";
import type { Schema } from "../../schema/schema.ts";
import { toCsv } from "./csv.ts";
import { withFields } from "./sheet.ts";
import { toWorkbook } from "./workbook.ts";

interface Format {
  mediaType: string;
  /** The same records, with the fields that the file needs. */
  widen(query: Query, record: RecordType, fields: string[]): Query;
  write(schema: Schema, read: Read, wanted: { firm: Me["firm"]; columns?: string[] }): BodyInit | Promise<BodyInit>;
}

export const FORMATS: Record<DownloadFormat, Format> = {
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
  ics: {
    mediaType: "text/calendar; charset=utf-8",
    widen: withCalendarFields,
    write: (schema, read, { firm }) => toCalendar(schema, read, firm),
  },
};
