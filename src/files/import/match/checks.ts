import { type Correction, IGNORE, OWN, ownTypeChosen } from "../../../contracts/imports.ts";
import { OwnFieldType } from "../../../contracts/own.ts";
import { isRestriction } from "../../tables.ts";
import { type Findings, quoted } from "../findings.ts";
import type { Sheet } from "../read/sheet.ts";
import { headingKey } from "./headings.ts";
import type { Layout, LayoutColumn, OpenSheet } from "./layout.ts";
import { type Matcher, meaningOf } from "./matcher.ts";
import { hintIn } from "./names.ts";
import { bestHeadingRow, type Candidate, unmetNeeds } from "./table.ts";
import type { Vocabulary } from "./vocabulary.ts";

export const isFor = ({ name, label }: Sheet, { sheet }: Correction): boolean =>
  sheet === undefined || [name, label].some((known) => known.toLowerCase() === sheet.toLowerCase());

/** Whether a sheet has the columns that its records need. With ids, it may be a list of changes. */
export function checkNeeds(sheet: Sheet, candidate: Candidate, columns: LayoutColumn[], findings: Findings): boolean {
  const unused = columns.filter(({ field }) => !field).map(({ heading }) => quoted(heading));
  const remedy = unused.length ? `Match one of these to it: ${unused.slice(0, 20).join(", ")}.` : "Add one.";
  const unmet = unmetNeeds(candidate);
  for (const group of unmet) {
    const message = `No column of these ${candidate.shape.table.plural} gives ${group.slice(0, 3).join(" or ")}. ${remedy}`;
    findings.problem({ sheet: sheet.name }, undefined, message);
  }
  return unmet.length === 0;
}

/** Whether a sheet that lacks what a new record needs says which records it changes, and is clearly about those. */
export function isListOfChanges(
  { corrections }: Matcher,
  { sheet }: OpenSheet,
  candidate: Candidate,
  columns: LayoutColumn[],
): boolean {
  const { shape, fields } = candidate;
  const { updatedBy = [] } = shape.rules;
  const isSaid = hintIn(sheet.label, shape) === "ending" || corrections.some(({ to }) => to === shape.name);
  const changes = [...fields].filter((field) => !updatedBy.includes(field)).length;
  const unknown = columns.filter(({ isUnknown }) => isUnknown).length;
  return (
    unmetNeeds(candidate).length > 0 && updatedBy.some((input) => fields.has(input)) && (isSaid || changes > unknown)
  );
}

/** Looks for what a sheet that can be read would lose or assume without a word. */
export function checkWhatIsUnsaid(
  matcher: Matcher,
  { sheet, top }: OpenSheet,
  candidate: Candidate,
  findings: Findings,
): void {
  const { shape, headingRow, fields } = candidate;
  const fault = (message: string): void => findings.problem({ sheet: sheet.name }, undefined, message);
  // The row just above the headings may group them, so it is not taken for another table's.
  const earlier = bestHeadingRow(matcher, shape, top.slice(0, top.indexOf(headingRow)).slice(0, -1));
  if (earlier && earlier.fields.size > 1 && unmetNeeds(earlier).length === 0)
    fault(
      `Rows ${earlier.headingRow.row} and ${headingRow.row} both look like headings. Give each table its own sheet.`,
    );
  const restriction = shape.table.columns.find(isRestriction);
  if (restriction && /restrict|confiden/i.test(sheet.label) && !fields.has(restriction.name))
    fault(
      `The name suggests that these ${shape.table.plural} are restricted. Add a Restricted column that says Yes or No.`,
    );
  const [telling, assumption] = shape.rules.assumes ?? [];
  if (telling && !telling.some((field) => fields.has(field)))
    findings.notice(`No column of ${sheet.name} says otherwise, so ${assumption}`);
}

/** A correction that changed nothing is a slip, and the import would not be what was meant. */
export function checkUsed(correction: Correction, layouts: Layout[], vocabulary: Vocabulary, findings: Findings): void {
  const { sheet = "Any sheet", heading, to } = correction;
  const fault = (message: string): void => findings.problem({ sheet }, undefined, message);
  const meant = layouts.filter((layout) => isFor(layout.sheet, correction));
  const holding = meant
    .filter(({ columns }) => columns.some((column) => headingKey(column.heading) === headingKey(heading ?? "")))
    .map(({ table }) => (table ? vocabulary.shape(table) : undefined));
  const [first] = holding;
  if (meant.length === 0) fault("There is no file or sheet of this name.");
  else if (heading === undefined) {
    const choices = [...vocabulary.tables.map(({ name }) => name), OWN, IGNORE];
    if (!choices.includes(to) && !ownTypeChosen(to)) fault(`${quoted(to)} is not one of: ${choices.join(", ")}.`);
  } else if (holding.length === 0) fault(`No column is headed ${quoted(heading)}.`);
  else if (first && !holding.some((shape) => !shape || meaningOf(shape, to))) {
    const kinds = first.table.hasOwnFields ? OwnFieldType.options.map((type) => `${OWN}:${type}`) : [];
    const fresh = kinds.length ? ` For a new one: ${kinds.join(", ")}.` : "";
    fault(`${quoted(to)} is not a field of ${first.name}. They are: ${Object.keys(first.inputs).join(", ")}.${fresh}`);
  }
}
