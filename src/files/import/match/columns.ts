import { IGNORE, ownFieldChosen } from "../../../contracts/imports.ts";
import { isOwn } from "../../../schema/schema.ts";
import { isRestriction } from "../../tables.ts";
import { ALL_EXAMPLES, type Findings, quoted } from "../findings.ts";
import { fits } from "../values/reader.ts";
import { clean } from "../values/text.ts";
import { type HeadingMatch, headingKey } from "./headings.ts";
import { columnsOf, type LayoutColumn, type OpenSheet } from "./layout.ts";
import { CORRECTED, type Matcher, REMEMBERED } from "./matcher.ts";
import { isDitto, kindOfRow } from "./records.ts";
import type { Candidate } from "./table.ts";

type Heads = Omit<Candidate, "fields">;

/** Gives each column of a sheet the input that it holds, or marks it as unknown. */
export function matchColumns(matcher: Matcher, open: OpenSheet, candidate: Heads, findings: Findings): LayoutColumn[] {
  const { shape, headingRow } = candidate;
  const { name: sheet } = open.sheet;
  const place = { sheet, row: headingRow.row };
  const columns = columnsOf(headingRow);
  const matches = columns
    .flatMap((column) => {
      const match = matchColumn(matcher, open, candidate, column);
      if (match?.rank === REMEMBERED)
        findings.notice("Read as was chosen in an earlier import", `${column.heading} → ${match.field}`, ALL_EXAMPLES);
      column.isUnknown = match?.field !== IGNORE;
      return match && match.field !== IGNORE && !ownFieldChosen(match.field) ? { column, ...match } : [];
    })
    .sort((a, b) => a.rank - b.rank);

  const isMatched = (input: string): boolean => matches.some(({ field }) => field === input);
  const meaningful = matches.filter(
    ({ field, rank }) => rank === CORRECTED || (shape.inputs[field]?.beside?.some(isMatched) ?? true),
  );
  // Choosing the wrong one of two columns for these would do harm that nobody notices.
  const neverChosen = shape.table.columns.filter(
    (column) => isRestriction(column) || (column.field.type === "money" && column.field.required),
  );
  for (const { column, field, rank } of meaningful) {
    const surest = meaningful.find((match) => match.field === field);
    if (!surest || surest.column === column) {
      Object.assign(column, { field, isUnknown: false });
      continue;
    }
    const both = `${quoted(surest.column.heading)} and ${quoted(column.heading)} could both be ${field}`;
    if (surest.rank === rank || (neverChosen.some(({ name }) => name === field) && surest.rank !== CORRECTED)) {
      findings.problem(place, undefined, `${both}. Match one, and ignore the other.`);
      column.isUnknown = false;
    } else if (surest.rank !== CORRECTED) findings.notice(`In ${sheet}, ${both}. The first was taken as that`);
  }

  for (const column of shape.table.hasOwnFields ? columns.filter(({ isUnknown }) => isUnknown) : []) {
    const own = matcher.own(shape, column.heading)?.field;
    if (matcher.soundsRestricted(column.heading)) {
      const restriction = shape.table.columns.find(isRestriction);
      const remedy = restriction ? `Match it to ${restriction.name}` : "Give it another heading";
      const message = `This may say who can see a ${shape.table.singular}, and Atlas does not know how. ${remedy}, or ignore it.`;
      findings.problem(place, column.heading, message);
      column.isUnknown = false;
    } else if (own && !columns.some(({ field }) => field === own))
      Object.assign(column, { field: own, isUnknown: false });
  }
  return columns;
}

function matchColumn(
  matcher: Matcher,
  { top }: OpenSheet,
  { shape, headingRow }: Heads,
  { index, heading }: LayoutColumn,
): HeadingMatch | undefined {
  const chosen = matcher.chosen(shape, heading);
  if (chosen) return chosen;
  // A repeated heading has its letters added, and is matched without them too.
  const written = clean(headingRow.cells[index] ?? "");
  const own = isOwn(written) ? matcher.own(shape, written) : matcher.own(shape, heading);
  const builtIn = matcher.builtIn(shape, heading) ?? (own ? undefined : matcher.builtIn(shape, written));
  const read = builtIn?.isGuess && shape.table.hasOwnFields && shape.inputs[builtIn.field]?.read;
  if (!read) return builtIn ?? own;

  if (own && heading !== builtIn.field) return own;
  const cells = top.flatMap((row) =>
    kindOfRow(row, headingRow) === "record" ? clean(row.cells[index] ?? "") || [] : [],
  );
  return cells.filter((cell) => isDitto(cell) || fits(read, cell)).length * 2 >= cells.length ? builtIn : own;
}

/**
 * Keeps this import's corrections for the next. Not that a column which Atlas knows was left out: that is said of one
 * file, and the next may hold a restriction there.
 */
export function rememberColumns(matcher: Matcher, { shape }: Heads, columns: LayoutColumn[]): void {
  for (const { heading, field } of columns) {
    if (matcher.chosen(shape, heading)?.rank !== CORRECTED) continue;
    const usual = matcher.builtIn(shape, heading)?.field;
    const isSpare = !usual || (!matcher.soundsRestricted(heading) && columns.some((other) => other.field === usual));
    if (field || isSpare) matcher.choices.remember(shape.name, headingKey(heading), field ?? IGNORE);
  }
}
