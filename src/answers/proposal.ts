import type { Proposal, ProposalStatus, RecordChange } from "../contracts/proposal.ts";
import type { RecordType } from "../schema/declaration.ts";
import { type Block, text } from "./blocks.ts";

const VERBS: Record<RecordChange["action"], string> = { add: "Add", update: "Correct", remove: "Remove" };

/** "Add an expense". Capitals are read out as letters: "an RTI application". */
export const titleFor = (action: RecordChange["action"], { singular }: Pick<RecordType, "singular">): string =>
  `${VERBS[action]} ${/^([aeio]|u(?!ni|s[ae])|[AEFHILMNORSX][A-Z])/.test(singular) ? "an" : "a"} ${singular}`;

export const STATUS_SENTENCES: Record<ProposalStatus, string> = {
  pending: "Nothing is saved until you confirm.",
  confirmed: "Saved.",
  cancelled: "Cancelled. Nothing was saved.",
  expired: "This expired before it was confirmed. Nothing was saved.",
  undone: "Undone.",
};

export const EMPTY_VALUE = "none";

/** "Due: 10 Jul 2026 → 17 Jul 2026" */
export const wordFields = ({ action, fields }: RecordChange): string[] =>
  fields.map(({ label, before, after }) => {
    const [was, now] = [before ?? EMPTY_VALUE, after ?? EMPTY_VALUE];
    return `${label}: ${{ add: now, update: `${was} → ${now}`, remove: was }[action]}`;
  });

/** The card, for where there is only text. */
export function wordProposal({ title, subject, changes, warnings, status }: Proposal): Block[] {
  return [
    text(`${title}: ${subject.label}`),
    ...changes.flatMap((change): Block[] => [text(`${change.heading}:`), { type: "list", items: wordFields(change) }]),
    ...warnings.map((warning) => text(`Take care: ${warning}`)),
    text(STATUS_SENTENCES[status]),
  ];
}
