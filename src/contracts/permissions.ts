/** What an admin can put in a role of the firm's own, in words, with what each is of no use without. */
export const GRANTABLE = {
  "matters:read": { may: "read matters", needs: [] },
  "matters:write": { may: "change matters", needs: ["matters:read"] },
  "expenses:read": { may: "see expenses", needs: ["matters:read"] },
  "expenses:write": { may: "record expenses", needs: ["matters:read", "expenses:read"] },
  "billing:read": { may: "see all money", needs: ["matters:read", "expenses:read"] },
  "billing:write": {
    may: "record all money",
    needs: ["matters:read", "expenses:read", "expenses:write", "billing:read"],
  },
} as const;
export type Grantable = keyof typeof GRANTABLE;
export const GRANTABLES = Object.keys(GRANTABLE) as Grantable[];

/** The view `roles` says which role holds which. `views:set` goes with `matters:read`. */
export type Permission = Grantable | "views:set" | "firm:admin";

export const READ_ONLY = "The firm's records are read-only here. Make changes in the app that they come from.";

export const WRITING: Permission[] = GRANTABLES.filter((permission) => permission.endsWith(":write"));
