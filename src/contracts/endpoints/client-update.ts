import { z } from "zod";
import { ClientUpdate, UpdateTemplate } from "../client-update.ts";
import { endpoint } from "../endpoint.ts";

export const getClientUpdate = endpoint({
  method: "GET",
  path: "/v1/records/{record}/{id}/client-update",
  summary: "The last date, what happened and the next date, for one matter or one client, in the firm's wording",
  caller: "user",
  response: ClientUpdate,
});

export const getUpdateTemplate = endpoint({
  method: "GET",
  path: "/v1/admin/update-template",
  summary: "The firm's wording of an update to a client",
  caller: "user",
  response: z.object({ template: UpdateTemplate, is_standard: z.boolean() }),
});

export const saveUpdateTemplate = endpoint({
  method: "PUT",
  path: getUpdateTemplate.path,
  summary: "Change that wording",
  caller: "user",
  body: UpdateTemplate,
  response: getUpdateTemplate.response,
});

export const resetUpdateTemplate = endpoint({
  method: "DELETE",
  path: getUpdateTemplate.path,
  summary: "Go back to the standard wording",
  caller: "user",
  response: getUpdateTemplate.response,
});
