// What the brain may call and where it may go: here, at the desk of a lending library.
import { z } from "atlas-dock";

const Loans = z.object({ member: z.string().nullable(), count: z.number(), titles: z.array(z.string()) });

/** @type {import("atlas-dock").Tool} */
const listLoans = {
  name: "list_loans",
  description: "List the books that one member has on loan.",
  ability: "list a member's loans",
  parameters: z.strictObject({ member_id: z.string().min(1).describe("A member's name or id") }),
  required_permission: "loans:read",
  // So the guards accept only a member whom the user named or chose.
  references: { member_id: "member" },
  describe: ({ member_id }) => `the loans of ${member_id}`,
  present(result) {
    const { member, count, titles } = Loans.parse(result);
    const text = member
      ? `${member} has ${count} ${count === 1 ? "book" : "books"} on loan.`
      : "I found no such member.";
    return {
      kind: "answer",
      blocks: [
        { type: "text", text },
        { type: "list", items: titles },
      ],
    };
  },
};

/** @type {import("atlas-dock").Catalog} */
export const catalog = {
  tools: [listLoans],
  routes: [{ key: "returns", path: "/returns", title: "Returns", description: "It checks books back in." }],
};
