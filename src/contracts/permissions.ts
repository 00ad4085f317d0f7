/** The `roles` table says which role holds which. */
export type Permission = "matters:read" | "matters:write" | "billing:read" | "views:set" | "firm:admin";
