// All that Atlas is told of a lending library. The parser, the guard and the wording derive from it.
import { readerFor } from "atlas-dock/experimental";

export const reader = readerFor({
  members: {
    singular: "member",
    words: ["reader", "borrower"],
    permission: "loans:read",
    named: true,
    fields: { name: { type: "text" }, branch: { type: "category", reads: "at" } },
  },
  loans: {
    singular: "book",
    plural: "books",
    words: ["loan"],
    verbs: ["borrow", "borrowed", "on loan", "taken out"],
    permission: "loans:read",
    belongsTo: "members",
    fields: {
      title: { type: "text" },
      due_on: { type: "date", label: "due date", reads: "due", verbs: ["due"] },
      overdue: { type: "flag", words: ["late"] },
      fine: { type: "money" },
    },
  },
});
