/** The `roles` table says which role holds which. */
export type Permission =
  "matters:read" | "matters:write" | "billing:read" | "billing:write" | "views:set" | "firm:admin";
