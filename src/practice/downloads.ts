import type { DownloadFormat } from "../contracts/endpoints/records.ts";
import { MEDIA_TYPES } from "../contracts/media-types.ts";
import { type Format, SHEET_FORMATS } from "../files/downloads/formats.ts";
import { toCalendar, withCalendarFields } from "./hearings/calendar.ts";

export const FORMATS: Record<DownloadFormat, Format> = {
  ...SHEET_FORMATS,
  ics: {
    mediaType: MEDIA_TYPES.ics,
    widen: withCalendarFields,
    write: (schema, read, { firm }) => toCalendar(schema, read, firm),
  },
};
