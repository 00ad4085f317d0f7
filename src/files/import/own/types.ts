import { WALLED } from "../../../access/tables.ts";
import { AtlasError } from "../../../contracts/errors.ts";
import type { OwnSchema } from "../../../contracts/own.ts";
import { addOwnType, isSameLabel } from "../../../schema/own-additions.ts";
import { ALL_EXAMPLES, type Findings } from "../findings.ts";
import type { OpenSheet } from "../match/layout.ts";
import { Matcher } from "../match/matcher.ts";
import { singularOf } from "../match/names.ts";
import { isDitto, kindOfRow } from "../match/records.ts";
import { bestHeadingRow } from "../match/table.ts";
import { clean } from "../values/text.ts";
import { labelFrom } from "./fields.ts";
import type { KnownNames } from "./known-names.ts";

/**
 * The walled table whose records a sheet's rows name, if they say anything more. With `known`, at least half of them
 * must name one that there is. The narrowest table with a column decides: rows about a matter never hang on its client.
 */
export async function parentNamedBy(
  matcher: Matcher,
  { top }: OpenSheet,
  known?: KnownNames,
): Promise<string | undefined> {
  const { vocabulary, corrections, choices } = matcher;
  for (const parent of Object.keys(WALLED).toReversed()) {
    const [own, { name }] = addOwnType({ types: [], fields: [] }, { label: "Trial", singular: "Trial", parent });
    const trial = new Matcher(vocabulary.with(own), corrections, choices);
    const shape = trial.vocabulary.shape(name);
    const { headingRow } = bestHeadingRow(trial, shape, top) ?? {};
    const inputs = headingRow?.cells.map((cell) => trial.match(shape, cell)?.field) ?? [];
    const naming = inputs.flatMap((input, index) => (input && shape.needs.flat().includes(input) ? index : []));
    if (!headingRow || naming.length === 0) continue;
    if (!known) return parent;

    const isKnown = await known.of(parent);
    const rows = top.filter(
      (row) => kindOfRow(row, headingRow) === "record" && !naming.some((index) => isDitto(row.cells[index] ?? "")),
    );
    const found = rows.filter(({ cells }) => naming.some((index) => isKnown(clean(cells[index] ?? ""))));
    const saysMore = headingRow.cells.some((cell, index) => clean(cell) && !inputs[index]);
    return saysMore && found.length > 0 && found.length * 2 >= rows.length ? parent : undefined;
  }
  return undefined;
}

/** "certified_copies 2026" as "Certified copies". */
function labelOf(name: string): string {
  const words = clean(name)
    .replace(/[_\s]+/g, " ")
    .replace(/(?<=\p{L})[- ]+[\d(][-\d() .]*$/u, "")
    .trim();
  return labelFrom(words.charAt(0).toUpperCase() + words.slice(1)) || "Records";
}

/** Makes a sheet a record type of the firm's own, or reports why it cannot be one. */
export function addType(
  matcher: Matcher,
  { sheet }: OpenSheet,
  parent: string | undefined,
  chosenLabel: string | undefined,
  findings: Findings,
): { own: OwnSchema; name: string } | undefined {
  const { vocabulary } = matcher;
  const fault = (message: string): undefined => void findings.problem({ sheet: sheet.name }, undefined, message);
  const label = labelOf(chosenLabel ?? sheet.label);
  const existing = vocabulary.own.types.find((type) => isSameLabel(type.label, label));
  if (existing) return { own: vocabulary.own, name: existing.name };
  if (!parent) {
    const parents = Object.keys(WALLED).map((name) => vocabulary.table(name).singular);
    return fault(`No column says which ${parents.join(" or ")} each row belongs to, so this cannot be a record type.`);
  }
  if (matcher.soundsRestricted(label))
    return fault(
      "The name suggests that this says who can see what. Say which table it is, name it otherwise, or ignore it.",
    );
  try {
    const [own, { name }] = addOwnType(vocabulary.own, {
      label,
      singular: singularOf(label) || label,
      parent,
      headings: [label],
    });
    findings.notice(`New record types, each belonging to a ${vocabulary.table(parent).singular}`, label, ALL_EXAMPLES);
    return { own, name };
  } catch (error) {
    if (!(error instanceof AtlasError)) throw error;
    return fault(`${error.message} Ignore this sheet, or say which table it holds.`);
  }
}
