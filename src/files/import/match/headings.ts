import { TABLE_NAMES, type TableName } from "../../../contracts/firm-records.ts";
import { type Correction, IGNORE } from "../../../contracts/imports.ts";
import { VOCABULARY } from "./vocabulary.ts";

/** Brackets that leave a heading's meaning alone. "(in lakhs)" and "(USD)" do not. */
const ASIDE =
  /[([](?:(?:in )?(?:₹|\?|rs\.?|inr|rupees)|[dmy]+[-/.][dmy]+[-/.][dmy]+|y(?:es)? ?\/ ?no?|optional|if any)[)\]]/g;

const ABBREVIATIONS = new Map(
  Object.entries({
    adv: "advocate",
    amt: "amount",
    dt: "date",
    hrg: "hearing",
    mob: "mobile",
    nxt: "next",
    ph: "phone",
    prev: "previous",
  }),
);

export const headingKey = (heading: string): string =>
  heading
    .slice(0, 200)
    .normalize("NFKC")
    .toLowerCase()
    .replace(ASIDE, "")
    .replace(/['’]s\b|\b(?:in )?(?:rs|inr)\.?$/g, "")
    .replace(/[a-z]+/g, (word) => ABBREVIATIONS.get(word) ?? word)
    .replace(/number|#/g, "no")
    .replaceAll("&", "and")
    .replace(/[^\p{L}\p{M}\p{N}]/gu, "");

export interface HeadingMatch {
  field: string;
  /** Of two columns for one field, the lower wins. A person's correction beats all. */
  rank: number;
}

export const CORRECTED = -1;

function matchesOf(table: TableName): Map<string, HeadingMatch> {
  const fields = Object.entries(VOCABULARY[table].fields);
  const known = [
    ...fields.map(([field]) => ({ heading: field, field, rank: 0 })),
    ...fields.flatMap(([field, [, headings]]) =>
      (headings?.split(",") ?? []).map((heading, index) => ({ heading, field, rank: index + 1 })),
    ),
  ];
  return new Map(known.reverse().map(({ heading, ...match }) => [headingKey(heading.trim()), match]));
}

const MATCHES = new Map(TABLE_NAMES.map((table) => [table, matchesOf(table)]));

/** The field that a correction names, by its own name or a usual heading. */
function correctedField(table: TableName, { to }: Correction): string | undefined {
  return MATCHES.get(table)?.get(headingKey(to.replace(`${table}.`, "")))?.field;
}

export function correctionFor(table: TableName, heading: string, corrections: Correction[]): Correction | undefined {
  return corrections.findLast(
    (correction) =>
      correction.heading !== undefined &&
      headingKey(correction.heading) === headingKey(heading) &&
      (correction.to === IGNORE || correctedField(table, correction)),
  );
}

export function matchHeading(table: TableName, heading: string, corrections: Correction[]): HeadingMatch | undefined {
  const correction = correctionFor(table, heading, corrections);
  if (!correction) return MATCHES.get(table)?.get(headingKey(heading));
  const field = correctedField(table, correction);
  return field ? { field, rank: CORRECTED } : undefined;
}
