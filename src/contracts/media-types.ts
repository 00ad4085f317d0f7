export const MEDIA_TYPES = {
  csv: "text/csv; charset=utf-8",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  docx: "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
  ics: "text/calendar; charset=utf-8",
};

/** For OpenAPI. A generated client that knows none of these types still takes the file as bytes. */
export const fileAs = (formats: (keyof typeof MEDIA_TYPES)[]) => ({
  description: "The file",
  as: ["application/octet-stream", ...formats.map((format) => MEDIA_TYPES[format])],
});
