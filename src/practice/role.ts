import type { Field } from "../schema/declaration.ts";

/** The role of the colleague in another field, so that "which associate" leaves the partners out. */
export const roleOf = (person: string, reads: string): Field => ({
  type: "option",
  label: "Role",
  reads,
  filterOnly: true,
  sql: `(select role from users where users.id = {${person}})`,
  options: {
    partner: { label: "a partner", words: "partner" },
    associate: { label: "an associate", words: "associate, junior" },
    clerk: { label: "a clerk", words: "clerk, munshi" },
  },
});
