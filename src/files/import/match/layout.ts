import { TABLE_NAMES, TableName } from "../../../contracts/firm-records.ts";
import { type Correction, type DateOrder, IGNORE } from "../../../contracts/imports.ts";
import { isLink } from "../columns.ts";
import { type Findings, quoted } from "../findings.ts";
import { reportUnreadable } from "../read/files.ts";
import { columnLetters, type Sheet, type SheetRow } from "../read/sheet.ts";
import { clean } from "../values/text.ts";
import { CORRECTED, correctionFor, headingKey, matchHeading } from "./headings.ts";
import { bestHeadingRow, type Candidate, hintsAt, likeliestTable, tableNamed, unmetNeeds } from "./table.ts";
import { VOCABULARY } from "./vocabulary.ts";

const ROWS_SEARCHED_FOR_HEADINGS = 30;
const SOUNDS_RESTRICTED = /restrict|confiden|privileg|secret|sensitiv|sealed|visib|access|permission|wall|screen/;
/** Choosing the wrong one of two columns for these would do harm that nobody notices. */
const NEVER_CHOSEN = new Set(["restricted", "amount"]);

export interface LayoutColumn {
  index: number;
  heading: string;
  field: string | null;
  dateOrder?: DateOrder;
}

/** What a sheet holds, and where. A sheet that is left out, or cannot be understood, has no table. */
export interface Layout {
  sheet: Sheet;
  table: TableName | null;
  headingRow: SheetRow;
  columns: LayoutColumn[];
  /** False where a problem with the headings makes the rows not worth reading. */
  readable: boolean;
}

export async function layOut(sheets: Sheet[], corrections: Correction[], findings: Findings): Promise<Layout[]> {
  const layouts: Layout[] = [];
  for (const sheet of sheets) {
    const own = corrections.filter((correction) => isFor(sheet, correction));
    const top: SheetRow[] = [];
    try {
      for await (const row of sheet.rows()) if (top.push(row) === ROWS_SEARCHED_FOR_HEADINGS) break;
    } catch (error) {
      reportUnreadable(error, sheet.name, findings);
    }
    if (top.length > 0) layouts.push(layOutSheet(sheet, top, own, findings));
  }
  for (const correction of corrections) checkUsed(correction, layouts, findings);
  return layouts;
}

const isFor = ({ name, label }: Sheet, { sheet }: Correction): boolean =>
  sheet === undefined || [name, label].some((known) => known.toLowerCase() === sheet.toLowerCase());

function layOutSheet(sheet: Sheet, top: SheetRow[], corrections: Correction[], findings: Findings): Layout {
  const fault = (message: string): void => findings.problem({ sheet: sheet.name }, undefined, message);
  const widest = top.reduce((best, row) => (filled(row) > filled(best) ? row : best));
  const unmatched: Layout = { sheet, table: null, headingRow: widest, columns: columnsOf(widest), readable: false };
  const chosen = corrections.findLast(({ heading }) => heading === undefined)?.to;
  if (chosen === IGNORE) return unmatched;

  const named = TableName.safeParse(chosen).data ?? tableNamed(sheet.label);
  const candidate: Candidate | undefined = named
    ? (bestHeadingRow(named, top, corrections) ?? { table: named, headingRow: widest, fields: new Set() })
    : likeliestTable(sheet.label, top, corrections);
  if (!candidate) {
    findings.notice("Left out, because neither the name nor the headings say what it holds", sheet.name);
    return unmatched;
  }
  const { table, headingRow, fields } = candidate;
  if (!named && isLink(table) && !hintsAt(sheet.label, table)) {
    fault("This may list walls, which shut people out, or matter teams, which let them in. Say which table it is.");
    return unmatched;
  }

  const columns = matchColumns(sheet, candidate, corrections, findings);
  const unused = columns.filter(({ field }) => !field).map(({ heading }) => quoted(heading));
  const remedy = unused.length ? `Match one of these to it: ${unused.slice(0, 20).join(", ")}.` : "Add one.";
  const unmet = named && fields.has("id") ? [] : unmetNeeds(candidate);
  for (const group of unmet) fault(`No column of these ${table} gives ${group.slice(0, 3).join(" or ")}. ${remedy}`);
  if (unmet.length === 0) checkWhatIsUnsaid(sheet, candidate, top, findings);
  return { sheet, table, headingRow, columns, readable: unmet.length === 0 };
}

/** Looks for what a sheet that can be read would lose or assume without a word. */
function checkWhatIsUnsaid(
  sheet: Sheet,
  { table, headingRow, fields }: Candidate,
  top: SheetRow[],
  findings: Findings,
): void {
  const fault = (message: string): void => findings.problem({ sheet: sheet.name }, undefined, message);
  // The row just above the headings may group them, so it is not taken for another table's.
  const earlier = bestHeadingRow(table, top.slice(0, top.indexOf(headingRow)).slice(0, -1), []);
  if (earlier && earlier.fields.size > 1 && unmetNeeds(earlier).length === 0)
    fault(
      `Rows ${earlier.headingRow.row} and ${headingRow.row} both look like headings. Give each table its own sheet.`,
    );
  if (table === "matters" && /restrict|confiden/i.test(sheet.label) && !fields.has("restricted"))
    fault("The name suggests that these matters are restricted. Add a Restricted column that says Yes or No.");
  const [telling, assumption] = VOCABULARY[table].assumes ?? [];
  if (telling && !telling.some((field) => fields.has(field)))
    findings.notice(`No column of ${sheet.name} says otherwise, so ${assumption}`);
}

const filled = ({ cells }: SheetRow): number => cells.filter(clean).length;

/** Every column that has a heading. A repeated heading gets its column's letters, so that it can be told apart. */
function columnsOf({ cells }: SheetRow): LayoutColumn[] {
  const headings = cells.map((cell) => clean(cell).replace(/\s+/g, " "));
  const keys = headings.map(headingKey);
  return headings.flatMap((heading, index) => {
    const repeated = keys[index] && keys.indexOf(keys[index]) < index;
    return heading ? { index, heading: repeated ? `${heading} (${columnLetters(index)})` : heading, field: null } : [];
  });
}

function matchColumns(
  sheet: Sheet,
  { table, headingRow }: Candidate,
  corrections: Correction[],
  findings: Findings,
): LayoutColumn[] {
  const place = { sheet: sheet.name, row: headingRow.row };
  const columns = columnsOf(headingRow);
  const undecided = columns.filter(({ heading }) => correctionFor(table, heading, corrections)?.to !== IGNORE);
  const matches = undecided
    .flatMap((column) => {
      const written = headingRow.cells[column.index] ?? "";
      const match = matchHeading(table, column.heading, corrections) ?? matchHeading(table, written, []);
      return match ? { column, ...match } : [];
    })
    .sort((a, b) => a.rank - b.rank);

  for (const { column, field, rank } of matches) {
    const surest = matches.find((match) => match.field === field);
    if (!surest || surest.column === column) column.field = field;
    else {
      const both = `${quoted(surest.column.heading)} and ${quoted(column.heading)} could both be ${field}`;
      if (surest.rank === rank || (NEVER_CHOSEN.has(field) && surest.rank !== CORRECTED))
        findings.problem(place, undefined, `${both}. Match one, and ignore the other.`);
      else if (surest.rank !== CORRECTED) findings.notice(`In ${sheet.name}, ${both}. The first was used`);
    }
  }
  if (table === "matters")
    for (const { heading, field } of undecided)
      if (!field && SOUNDS_RESTRICTED.test(headingKey(heading)))
        findings.problem(
          place,
          heading,
          "This may say who can see a matter, and Atlas does not know how. Match it to restricted, or ignore it.",
        );
  return columns;
}

/** A correction that changed nothing is a slip, and the import would not be what was meant. */
function checkUsed(correction: Correction, layouts: Layout[], findings: Findings): void {
  const { sheet = "Any sheet", heading, to } = correction;
  const fault = (message: string): void => findings.problem({ sheet }, undefined, message);
  const meant = layouts.filter((layout) => isFor(layout.sheet, correction));
  const holding = meant.filter(({ columns }) =>
    columns.some((column) => headingKey(column.heading) === headingKey(heading ?? "")),
  );
  if (meant.length === 0) fault("There is no file or sheet of this name.");
  else if (heading === undefined) {
    if (to !== IGNORE && !TableName.safeParse(to).success)
      fault(`${quoted(to)} is not one of: ${TABLE_NAMES.join(", ")}.`);
  } else if (holding.length === 0) fault(`No column is headed ${quoted(heading)}.`);
  else if (!holding.some(({ table }) => !table || correctionFor(table, heading, [correction])))
    fault(`${quoted(to)} is not a field of ${holding[0]?.table}. They are: ${fieldsOf(holding[0]?.table).join(", ")}.`);
}

export const fieldsOf = (table: TableName | null | undefined): string[] =>
  table ? Object.keys(VOCABULARY[table].fields) : [];
