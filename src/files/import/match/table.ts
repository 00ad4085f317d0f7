import { WALLED } from "../../../access/tables.ts";
import { isOwn } from "../../../schema/schema.ts";
import type { SheetRow } from "../read/sheet.ts";
import { clean } from "../values/text.ts";
import { headingKey, phrasesIn } from "./headings.ts";
import type { Matcher } from "./matcher.ts";
import { hintIn, saysNothing } from "./names.ts";
import type { Shape } from "./vocabulary.ts";

// Which table a sheet holds, where its name does not settle it.

export interface Candidate {
  shape: Shape;
  headingRow: SheetRow;
  fields: Set<string>;
}

/** The row near the top with the most headings of this table: a title or export details may stand above it. */
export function bestHeadingRow(matcher: Matcher, shape: Shape, top: SheetRow[]): Candidate | undefined {
  let best: Candidate | undefined;
  for (const headingRow of top) {
    const fields = new Set(headingRow.cells.flatMap((cell) => matcher.match(shape, cell)?.field ?? []));
    if (fields.size > (best?.fields.size ?? 0)) best = { shape, headingRow, fields };
  }
  return best;
}

export const unmetNeeds = ({ shape, fields }: Candidate): string[][] =>
  shape.needs.filter((group) => !group.some((field) => fields.has(field)));

/** A sheet is `sure` to be its table, or `likely` to be unless its rows hang on records that are known already. */
export interface Guess extends Candidate {
  confidence: "sure" | "likely";
}

/** The table that a sheet's headings fit best, even if some are missing. */
export function likeliestTable(matcher: Matcher, label: string, top: SheetRow[]): Guess | undefined {
  const scoreOf = (candidate: Candidate): number =>
    candidate.fields.size + (hintIn(label, candidate.shape) ? 1.5 : 0) - unmetNeeds(candidate).length * 1.25;
  const guesses = matcher.vocabulary.shapes
    .flatMap((shape) => bestHeadingRow(matcher, shape, top) ?? [])
    .filter((candidate) => candidate.fields.size >= 2 && scoreOf(candidate) >= 1.75)
    .sort((a, b) => scoreOf(b) - scoreOf(a))
    .flatMap((candidate) => {
      const confidence = confidenceIn(matcher, label, candidate);
      return confidence ? { ...candidate, confidence } : [];
    });
  const [best] = guesses;
  // A link has so few columns that it fits in many a wider sheet.
  return guesses.find(({ confidence, shape }) => confidence === "sure" && !shape.table.isLink) ?? best;
}

/** A file number, a date and a lawyer are on sheets of every kind, so they prove nothing. */
function confidenceIn(matcher: Matcher, label: string, candidate: Candidate): Guess["confidence"] | undefined {
  const { shape, fields } = candidate;
  const { known, unknown, telling, naming, strayNaming } = weigh(matcher, candidate);
  const hint = hintIn(label, shape);
  const isComplete = unmetNeeds(candidate).length === 0 && strayNaming === 0;
  if (shape.table.isLink) return hint === "ending" || unknown <= 1 ? "sure" : hint && "likely";
  // A list of names and addresses is of outsiders, unless something says that they work here.
  if (!shape.table.hasOwnFields && !fields.has("role") && !hint) return undefined;
  if (isComplete && (hint === "ending" || telling >= 4 || (telling >= 1 && known > unknown))) return "sure";
  if (isOwn(shape.name)) return undefined;

  const isChild = shape.table.parent !== undefined && !(shape.name in WALLED);
  if (isChild)
    return telling >= 2 || (unknown === 0 && known >= 2 && (hint || saysNothing(label))) ? "likely" : undefined;
  return hint || telling + naming >= 1 || (saysNothing(label) && known >= unknown) ? "likely" : undefined;
}

/** Counts a candidate's headings. Those that name a walled record are counted apart, as its own or as stray. */
function weigh(matcher: Matcher, { shape, headingRow }: Candidate) {
  const { rules, tables } = matcher.vocabulary;
  const common = new Set(phrasesIn(rules.words.common).map(headingKey));
  const links = tables.flatMap(({ parent }) => (parent?.refers && parent.refers in WALLED ? parent.name : []));
  const namingKeys = new Set(
    links
      .flatMap((link) => Object.entries(rules.references[link]?.inputs ?? {}))
      .flatMap(([name, { headings }]) => [name, ...phrasesIn(headings)].map(headingKey)),
  );
  const counts = { known: 0, unknown: 0, telling: 0, naming: 0, strayNaming: 0 };
  for (const heading of headingRow.cells.map(clean).filter(Boolean)) {
    const [key, match] = [headingKey(heading), matcher.match(shape, heading)];
    if (namingKeys.has(key)) counts[match ? "naming" : "strayNaming"]++;
    else if (match) {
      counts.known++;
      if (!common.has(key)) counts.telling++;
    } else if (!matcher.chosen(shape, heading)) counts.unknown++;
  }
  return counts;
}
