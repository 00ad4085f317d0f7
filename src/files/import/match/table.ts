import { TABLE_NAMES, type TableName } from "../../../contracts/firm-records.ts";
import type { Correction } from "../../../contracts/imports.ts";
import type { SheetRow } from "../read/sheet.ts";
import { matchHeading } from "./headings.ts";
import { VOCABULARY } from "./vocabulary.ts";

const FILLER = /^(?:\d+|list|register|export|copy|data|all|final|new|master|sample|of)$/;

const wordsOf = (name: string): string[] =>
  (
    name
      .replace(/([a-z])([A-Z])/g, "$1 $2")
      .toLowerCase()
      .match(/[a-z]+|\d+/g) ?? []
  )
    .filter((word) => !FILLER.test(word))
    .map((word) => word.replace(/s$/, ""));

const namesOf = (table: TableName): string[] => VOCABULARY[table].names.split(", ");

/** The table that a sheet's name stands for. Any mention of a wall counts, since passing one over would lift it. */
export function tableNamed(label: string): TableName | undefined {
  const words = wordsOf(label);
  if (namesOf("walls").some((name) => words.includes(name))) return "walls";
  // A sheet called "Team" is as often the staff as the people on each matter, so its headings decide.
  return words.join(" ") === "team" ? undefined : TABLE_NAMES.find((table) => namesOf(table).includes(words.join(" ")));
}

export const hintsAt = (label: string, table: TableName): boolean =>
  wordsOf(label).some((word) => namesOf(table).includes(word));

export interface Candidate {
  table: TableName;
  headingRow: SheetRow;
  fields: Set<string>;
}

/** The row near the top with the most headings of this table: a title or export details may stand above it. */
export function bestHeadingRow(table: TableName, top: SheetRow[], corrections: Correction[]): Candidate | undefined {
  let best: Candidate | undefined;
  for (const headingRow of top) {
    const fields = new Set(headingRow.cells.flatMap((cell) => matchHeading(table, cell, corrections)?.field ?? []));
    if (fields.size > (best?.fields.size ?? 0)) best = { table, headingRow, fields };
  }
  return best;
}

export const unmetNeeds = ({ table, fields }: Candidate): string[][] =>
  VOCABULARY[table].needs.filter((group) => !group.some((field) => fields.has(field)));

/** For a sheet whose name does not say: the table that its headings fit best, even if some are missing. */
export function likeliestTable(label: string, top: SheetRow[], corrections: Correction[]): Candidate | undefined {
  const scoreOf = (candidate: Candidate): number => {
    const { table, fields } = candidate;
    const hinted = hintsAt(label, table);
    // A list of names and addresses is of clients, unless something says that they work here.
    if (table === "users" && !fields.has("role") && !hinted && !hintsAt(label, "matter_team")) return 0;
    return fields.size < 2 ? 0 : fields.size + (hinted ? 1.5 : 0) - unmetNeeds(candidate).length * 1.25;
  };
  return TABLE_NAMES.flatMap((table) => bestHeadingRow(table, top, corrections) ?? [])
    .filter((candidate) => scoreOf(candidate) >= 1.75)
    .sort((a, b) => scoreOf(b) - scoreOf(a))[0];
}
