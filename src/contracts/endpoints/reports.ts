import { endpoint } from "../endpoint.ts";
import { Letterhead } from "../letterhead.ts";
import { MEDIA_TYPES } from "../media-types.ts";
import { Report, ReportFormat, ReportName, ReportScope } from "../report.ts";

export const getReport = endpoint({
  method: "GET",
  path: "/v1/reports/{report}",
  summary: `One of ${ReportName.options.join(", ")}, from the records that the caller may see`,
  caller: "user",
  query: ReportScope,
  response: Report,
});

export const downloadReport = endpoint({
  method: "GET",
  path: "/v1/reports/{report}/{format}",
  summary: `The same as a file: ${ReportFormat.options.join(", ")}. A spreadsheet holds its table alone`,
  caller: "user",
  query: ReportScope,
  response: "application/octet-stream",
  alsoGives: ReportFormat.options.map((format) => MEDIA_TYPES[format]),
});

export const getLetterhead = endpoint({
  method: "GET",
  path: "/v1/letterhead",
  summary: "What the firm prints on its bills and letters, and its series of bill numbers",
  caller: "user",
  response: Letterhead,
});

export const setLetterhead = endpoint({
  method: "PUT",
  path: "/v1/letterhead",
  summary: "Replace them. It takes billing:write, and a part that is left out is emptied",
  caller: "user",
  body: Letterhead,
  response: Letterhead,
});
