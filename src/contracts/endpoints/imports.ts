import { endpoint } from "../endpoint.ts";
import { ImportReport, Upload } from "../imports.ts";

export const previewImport = endpoint({
  method: "POST",
  path: "/v1/imports/preview",
  summary: "For an admin: how CSV files or workbooks would be read, what would change and any problems. Saves nothing",
  caller: "user",
  body: Upload,
  response: ImportReport,
});

export const runImport = endpoint({
  method: "POST",
  path: "/v1/imports",
  summary: "For an admin: import files, all or nothing. On any problem the reply is 400, with the report as `details`",
  caller: "user",
  body: Upload,
  response: ImportReport,
});
