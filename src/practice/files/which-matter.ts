import { type Directory, type Entry, type Former, nameKey } from "../../files/import/resolve/directory.ts";
import { madeId } from "../../files/import/resolve/ids.ts";
import type { Values } from "../../files/tables.ts";
import { caseKey, cnrKey, hasOwnNumber, isFiled } from "./matter-keys.ts";

// Which stored matter a row without an id is.

export const NAMES_CLIENT = ["client", "client_first_name", "client_last_name", "client_company_name"];

/** Sets of matters that a row may be, the surest first. */
export type Candidates<Match = Entry> = Match[][];

type Find<Match> = (by: string, values: Values) => Match[];

const inOneCourt = (one: Values, other: Values): boolean => nameKey(one.court ?? "") === nameKey(other.court ?? "");

/** Two matters that the firm has numbered apart are two, whatever the court calls them. */
const notNumberedApart =
  (row: Values) =>
  ({ values }: { values: Values }): boolean =>
    !row.number || !hasOwnNumber(values);

/** With this number, or with this case number in this court. A CNR that stands in for a number is looked for too. */
export function byNumber<Match extends { values: Values }>(find: Find<Match>, row: Values): Candidates<Match> {
  const numbered = find("number", row);
  const withCnr = find("cnr", row).filter(({ values }) => row.number === row.cnr || values.number === values.cnr);
  // A list of changes may give the case number alone.
  const isAlone = ["court", "client_id", ...NAMES_CLIENT].every((input) => row[input] === undefined);
  const inCourt = find("case_number", row)
    .filter(notNumberedApart(row))
    .filter(({ values }) => isAlone || inOneCourt(values, row));
  return [numbered.filter(({ values }) => values.number === row.number), numbered, withCnr, inCourt];
}

/** Of the same client: one whose court has been corrected, or one of this title that had no number until now. */
export function byClient(matters: Directory, row: Values): Candidates {
  const recourted = matters
    .find("case_number", row)
    .filter(notNumberedApart(row))
    .filter(({ listed, values }) => !listed && values.client_id === row.client_id);
  const { client_id, title } = row;
  const titled = matters.find(row.number ? "unnumbered" : "unfiled", { client_id, title });
  const isNumbered = row.number || isFiled(row);
  return [recourted, titled.filter(({ listed }) => !listed || !isNumbered)];
}

/** The matters that once had this row's number, or whose id was made from it. */
export function byFormerNumber(matters: Directory, row: Values): Former[] {
  const formerly = byNumber((by, values) => matters.formerly(by, values), row).flat();
  const made = row.number || isFiled(row) ? matters.get(madeIdOf(matters, row)) : undefined;
  return made?.stored ? [...formerly, formerOf(made)] : formerly;
}

/** Those that nothing but the rest of the evidence points to: a CNR, a former title, or all of a case but its type. */
export function byEvidence(matters: Directory, row: Values): (Former & { reason: string })[] {
  const found = (reason: string, formers: Former[]) =>
    formers.filter(notNumberedApart(row)).map((former) => ({ ...former, reason }));
  const { client_id, title } = row;
  const made = row.number || isFiled(row) ? undefined : matters.get(madeIdOf(matters, row));
  return [
    ...found("the same CNR", matters.find("cnr", row).map(formerOf)),
    ...found("the same parties, court, number and year", matters.find("untyped", row).map(formerOf)),
    ...found("a former title", [
      ...(row.number || isFiled(row) ? [] : matters.formerly("unfiled", { client_id, title })),
      ...(made?.stored ? [formerOf(made)] : []),
    ]),
  ];
}

const formerOf = (entry: Entry): Former => ({ entry, id: entry.id, values: entry.values, hidden: entry.hidden });

const EVIDENCE: ((matter: Values) => Values[string])[] = [
  ({ client_id }) => client_id,
  ({ opposing_party }) => opposing_party && nameKey(opposing_party),
  caseKey,
  cnrKey,
];

/** A number that was given up may since have gone to another matter, so the rest of the row must bear it out. */
export function isBorneOut({ entry, values }: Former, row: Values): boolean {
  const verdicts = EVIDENCE.flatMap((of) => {
    const known = [of(values), of(entry.values)].filter(Boolean);
    return of(row) && known.length ? known.includes(of(row)) : [];
  });
  return verdicts.filter(Boolean).length * 2 > verdicts.length || verdicts.length === 0;
}

function madeIdOf(matters: Directory, row: Values): string {
  const [number, caseNumber, title] = ["number", "case_number", "title"].map((by) => matters.keyOf(by, row));
  if (number) return madeId("m", ["number", number]);
  return madeId("m", caseNumber ? ["case", caseNumber, nameKey(row.court ?? "")] : ["title", title, row.client_id]);
}

/** A hidden matter's id is not stepped round, since that would tell of it. */
export function newId(matters: Directory, row: Values): string {
  let id = madeIdOf(matters, row);
  while (matters.get(id)?.hidden === false || matters.wasUsed(id)) id = madeId("m", [id]);
  return id;
}
