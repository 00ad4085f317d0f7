import type { Proposal } from "../../contracts/proposal.ts";

/** The record types that an update can be about. */
export const TOLD_OF = ["matters", "clients"];

export interface UpdateSubject {
  record: string;
  id: string;
  label: string;
}

/** The matters of which a confirmed change has news for the client: a hearing's outcome, proceedings or date. */
export function newsIn({ status, operation, subject, changes }: Proposal): UpdateSubject[] {
  if (status !== "confirmed" || operation === "undo") return [];
  const matters = changes
    .filter(({ record, action }) => record === "hearings" && action !== "remove")
    .filter(({ fields }) => fields.some(({ field }) => ["outcome", "proceedings", "date"].includes(field)))
    .map((change) => change.subject ?? subject);
  return [...new Map(matters.map(({ id, label }) => [id, { record: "matters", id, label }])).values()];
}
