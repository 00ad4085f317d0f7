import { NoProposal, Proposal, type ProposalStatus, type RecordChange } from "../contracts/proposal.ts";
import type { RecordType } from "../schema/declaration.ts";
import { type Block, text } from "./blocks.ts";
import type { Presentation } from "./catalog/tool.ts";
import { joinWith, nounFor, quote } from "./format.ts";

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

/** On a card about several matters, each change says which is its own. */
export const headingOf = ({ heading, subject, id }: RecordChange): string =>
  subject && !(subject.id === id && subject.entity_type === "task") ? `${heading} · ${subject.label}` : heading;

export const isScattered = ({ changes }: Pick<Proposal, "changes">): boolean => changes.some(({ subject }) => subject);

export const mainChanges = (changes: RecordChange[]): RecordChange[] => changes.filter(({ incidental }) => !incidental);

/** There may be hundreds of these, so each gets one line. */
export const incidentalLines = (changes: RecordChange[]): string[] =>
  changes.flatMap((change) => (change.incidental ? `${headingOf(change)}. ${wordFields(change).join(". ")}` : []));

/** The card, for where there is only text. */
export function wordProposal({ title, subject, changes, warnings, checks = [], status }: Proposal): Block[] {
  const along = incidentalLines(changes);
  return [
    text(isScattered({ changes }) ? `${title}.` : `${title}: ${subject.label}`),
    ...mainChanges(changes).flatMap((change): Block[] => [
      text(`${headingOf(change)}:`),
      { type: "list", items: wordFields(change) },
      ...(change.working ? [text(change.working)] : []),
    ]),
    ...(along.length ? [text("With it:"), { type: "list", items: along } as const] : []),
    ...warnings.map((warning) => text(`Take care: ${warning}`)),
    ...checks.map((check) => text(check)),
    text(STATUS_SENTENCES[status]),
  ];
}

/** What a tool that proposes gave. `nouns` are what it calls the things that it looks for by name. */
export function presentProposal(result: unknown, nouns: Record<string, string> = {}): Presentation {
  const { data: nothing } = NoProposal.safeParse(result);
  if (!nothing) return { kind: "proposal", blocks: wordProposal(Proposal.parse(result)) };
  if ("obstacle" in nothing) return { kind: "refuse", blocks: [text(nothing.obstacle)] };
  const missing = nothing.unmatched.map(
    ({ entity_type, text: name }) => `no ${nouns[entity_type] ?? nounFor(entity_type)} matching ${quote(name)}`,
  );
  return { kind: "answer", blocks: [text(`I found ${joinWith("and", missing)}, so I have proposed nothing.`)] };
}
