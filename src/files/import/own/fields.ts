import { USERS } from "../../../access/tables.ts";
import { AtlasError } from "../../../contracts/errors.ts";
import { ownFieldChosen } from "../../../contracts/imports.ts";
import type { OwnField, OwnSchema } from "../../../contracts/own.ts";
import { addOwnField } from "../../../schema/own-additions.ts";
import { ALL_EXAMPLES, type Findings } from "../findings.ts";
import { LONGEST_HEADING } from "../match/headings.ts";
import type { Layout, LayoutColumn } from "../match/layout.ts";
import type { Matcher } from "../match/matcher.ts";
import type { Shape } from "../match/vocabulary.ts";
import { isNil } from "../values/reader.ts";
import { type Judgment, judgeColumn } from "./judge.ts";
import type { KnownNames } from "./known-names.ts";
import { valuesIn } from "./sample.ts";

const LONGEST_LABEL = 85;

/** Marks the text field that keeps those cells of another which are not of its type. It outlives a rename of either. */
const strayHeading = (field: string): string => `${field} as written`;

export const fieldForStrays = ({ fields }: OwnSchema, field: string): OwnField | undefined =>
  fields.find(({ headings, type }) => type === "text" && headings.includes(strayHeading(field)));

/** Cut to a length, and without half a character, which a workbook can hold and the database cannot. */
export const labelFrom = (text: string, most = LONGEST_LABEL): string =>
  Buffer.from(text.slice(0, most)).toString().trim();

/** Gives each unknown column of a sheet a new field of the firm's own, and returns all that the firm then has. */
export async function addFields(
  matcher: Matcher,
  layout: Layout,
  shape: Shape,
  known: KnownNames,
  findings: Findings,
): Promise<OwnSchema> {
  const { rules } = matcher.vocabulary;
  let { own } = matcher.vocabulary;
  const fault = ({ heading }: LayoutColumn, message: string): void =>
    findings.problem({ sheet: layout.sheet.name, row: layout.headingRow.row }, heading, message);
  const chosenType = ({ heading }: LayoutColumn) => ownFieldChosen(matcher.chosen(shape, heading)?.field ?? "");

  for (const column of layout.columns) {
    const [type, field] = [chosenType(column), own.fields.find(({ name }) => name === column.field)];
    if (type && field && field.type !== type)
      fault(column, `This is a ${field.type} field already. An admin can change its type on the Fields page.`);
  }

  const unknown = shape.table.hasOwnFields ? layout.columns.filter(({ isUnknown }) => isUnknown) : [];
  if (unknown.length === 0) return own;
  const samples = await valuesIn(layout, unknown);
  const clues = { money: rules.words.money, isColleague: await known.of(USERS.name) };
  for (const [index, column] of unknown.entries()) {
    const [sample = new Map(), chosen] = [samples[index], chosenType(column)];
    if ([...sample.keys()].every(isNil) && !chosen) {
      findings.notice("Empty, so it becomes a field only once it holds something", column.heading);
      continue;
    }
    const judged = judgeColumn(column.heading, sample, clues);
    // Money is opened by an admin who means to, and never by a change of type.
    const judgment =
      chosen && chosen !== judged.type ? { type: chosen, guarded: judged.guarded || chosen === "money" } : judged;
    try {
      own = addField(own, shape, column, judgment, findings);
    } catch (error) {
      if (!(error instanceof AtlasError)) throw error;
      fault(column, `${error.message} Ignore this column, or match it to a field that there is.`);
    }
  }
  return own;
}

function addField(
  before: OwnSchema,
  { name: record, table }: Shape,
  column: LayoutColumn,
  judgment: Judgment,
  findings: Findings,
): OwnSchema {
  const { type, guarded, hasStrays } = judgment;
  const label = labelFrom(column.heading);
  const [own, field] = addOwnField(before, {
    record,
    label,
    type,
    guarded,
    headings: [labelFrom(column.heading, LONGEST_HEADING)],
  });
  const strays = { record, label: `${label} (as written)`, guarded, headings: [strayHeading(field.name)] };
  const [all] = hasStrays ? addOwnField(own, { ...strays, type: "text" }) : [own];
  Object.assign(column, { field: field.name, newField: { type, guarded } });
  const kind = `${type.replace("_", " or ")}${guarded ? ", seen only with billing access" : ""}`;
  findings.notice(`New fields of ${table.plural}`, `${label} (${kind})`, ALL_EXAMPLES);
  if (judgment.isUnread)
    findings.notice(
      "Kept as written and cannot be added up, since its figures are not all plain rupees or numbers",
      label,
    );
  return all;
}
