import type { OperationName } from "../contracts/operation.ts";
import type { NoProposal, Proposal, ProposalStatus, RecordChange } from "../contracts/proposal.ts";
import { type Block, text } from "./blocks.ts";
import { joinWith, quote } from "./format.ts";

export const OPERATION_TITLES: Record<OperationName, string> = {
  add_task: "Add a task",
  complete_task: "Complete a task",
  reassign_task: "Reassign a task",
  reschedule_task: "Reschedule a task",
  add_hearing: "Add a hearing",
  record_outcome: "Record an outcome",
  add_note: "Add a note",
  set_matter_status: "Change the status",
  add_client: "Add a client",
  correct_client: "Correct a client",
  add_matter: "Add a matter",
  correct_matter: "Correct a matter",
  correct_hearing: "Correct a hearing",
};

export const STATUS_SENTENCES: Record<ProposalStatus, string> = {
  pending: "Nothing is saved until you confirm.",
  confirmed: "Saved.",
  cancelled: "Cancelled. Nothing was saved.",
  expired: "This expired before it was confirmed. Nothing was saved.",
  undone: "Undone.",
};

/** The order in which a card shows fields. */
export const FIELD_ORDER = `name number title body client_id date time purpose assignee_id counsel_id due_on priority
  outcome status kind city email phone practice_area court case_number opposing_party responsible_id opened_on closed_on
  author_id written_on`.split(/\s+/);

export const EMPTY_VALUE = "none";

/** "Due: 10 Jul 2026 → 17 Jul 2026" */
export const wordFields = ({ action, fields }: RecordChange): string[] =>
  fields.map(
    ({ label, before, after }) =>
      `${label}: ${action === "update" ? `${before ?? EMPTY_VALUE} → ` : ""}${after ?? EMPTY_VALUE}`,
  );

/** The card, for where there is only text. */
export function wordProposal({ title, subject, changes, warnings, status }: Proposal): Block[] {
  return [
    text(`${title}: ${subject.label}`),
    ...changes.flatMap((change): Block[] => [text(`${change.heading}:`), { type: "list", items: wordFields(change) }]),
    ...warnings.map((warning) => text(`Take care: ${warning}`)),
    text(STATUS_SENTENCES[status]),
  ];
}

const NOUNS: Record<string, string> = { user: "colleague", task: "open task" };

export function wordNoProposal(result: NoProposal): string {
  if ("obstacle" in result) return result.obstacle;
  const missing = result.unmatched.map(
    ({ entity_type, text: name }) => `no ${NOUNS[entity_type] ?? entity_type} matching ${quote(name)}`,
  );
  return `I found ${joinWith("and", missing)}, so I have proposed nothing.`;
}
