import { formatValue } from "../../answers/format.ts";
import { add, correct, orElse } from "../../broker/writes/draft.ts";
import { loadRow } from "../../broker/writes/rows.ts";
import type { Rules, Shorthands } from "../../broker/writes/rulebook.ts";
import { fieldOf } from "../../schema/schema.ts";
import { assertNumberIsFree } from "../diary/numbers.ts";
import { nextMatterNumber } from "./numbering.ts";
import { matters } from "./record.ts";

export const MATTER_RULES: Rules = {
  follow: ({ status }, { authority }) =>
    status ? { closed_on: status === "closed" ? authority.today : null } : undefined,
  check: (change, session) => assertNumberIsFree(change, session, "r.title"),
  assign: async ({ values }, session, { earlier }) => ({
    number: (await nextMatterNumber(session, earlier)) ?? values.number ?? null,
  }),
  insteadOfRemoving: "Close it instead.",
};

export const MATTER_SHORTHANDS: Shorthands<"add_note" | "set_matter_status" | "add_matter" | "correct_matter"> = {
  add_note: async (session, { operation: _, ...values }) => [add(session, "notes", values)],

  async set_matter_status(session, { matter_id, status }) {
    const matter = await loadRow(session, "matters", matter_id);
    const { number, title } = matter.values;
    const already = formatValue(fieldOf(matters, "status"), status);
    return orElse(correct(session, matter, { status }), `${number} · ${title} is already ${already}.`);
  },

  add_matter: async (session, { operation: _, responsible_id = null, ...values }) => [
    add(session, "matters", { ...values, responsible_id }),
  ],

  correct_matter: async (session, { operation: _, matter_id, ...values }) =>
    orElse(correct(session, await loadRow(session, "matters", matter_id), values)),
};
