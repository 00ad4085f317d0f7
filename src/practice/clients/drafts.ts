import { add, correct, orElse } from "../../broker/writes/draft.ts";
import { loadRow } from "../../broker/writes/rows.ts";
import type { Rules, Shorthands } from "../../broker/writes/rulebook.ts";

export const CLIENT_RULES: Rules = {
  problems: ({ email }) =>
    email && !/^\S+@\S+$/.test(email) ? { email: "Give an address, such as name@example.com." } : undefined,
  insteadOfRemoving: "Close its matters instead.",
};

export const CLIENT_SHORTHANDS: Shorthands<"add_client" | "correct_client"> = {
  add_client: async (session, { operation: _, ...values }) => [add(session, "clients", values)],
  correct_client: async (session, { operation: _, client_id, ...values }) =>
    orElse(correct(session, await loadRow(session, "clients", client_id), values)),
};
