import { z } from "zod";
import { endpoint } from "../endpoint.ts";
import { ImportReport, LastImport, UndoneImport, Upload } from "../imports.ts";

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

export const lastImport = endpoint({
  method: "GET",
  path: "/v1/imports/last",
  summary: "For an admin: the firm's last import that changed a record, if it was their own upload",
  caller: "user",
  response: z.object({ last: LastImport.nullable() }),
});

export const undoImport = endpoint({
  method: "POST",
  path: "/v1/imports/{id}/undo",
  summary: "For an admin: take back their last import. The reply is 409 once any of its rows has been changed or used",
  caller: "user",
  response: UndoneImport,
});
