import { isOwn } from "../../../schema/schema.ts";
import type { Input } from "../../rules.ts";
import type { Table } from "../../tables.ts";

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

export const LONGEST_HEADING = 200;

export const headingKey = (heading: string): string =>
  heading
    .slice(0, LONGEST_HEADING)
    .normalize("NFKC")
    .toLowerCase()
    .replace(ASIDE, "")
    .replace(/['’]s\b|\b(?:in )?(?:rs|inr)\.?$/g, "")
    .replace(/[a-z]+/g, (word) => ABBREVIATIONS.get(word) ?? word)
    .replace(/number|#/g, "no")
    .replaceAll("&", "and")
    .replace(/[₹₨]|[^\p{L}\p{M}\p{N}\p{Sc}]/gu, "") || Buffer.from(heading.trim().slice(0, LONGEST_HEADING)).toString();

export const phrasesIn = (list = ""): string[] =>
  list
    .split(",")
    .map((phrase) => phrase.trim())
    .filter(Boolean);

export interface HeadingMatch {
  field: string;
  /** Of two columns for one field, the lower wins. */
  rank: number;
  isGuess?: boolean;
}

/** What each heading stands for, by its key. The firm's own fields are kept apart, so that none can hide a built-in one. */
export type Headings = Record<"builtIn" | "own", Map<string, HeadingMatch>>;

const AS_LABEL = 1000;

export function headingsOf({ columns }: Table, inputs: Record<string, Input>): Headings {
  const all = Object.entries(inputs);
  const known = [
    ...all.map(([field, { isGuess }]) => ({ heading: field, field, rank: 0, isGuess })),
    ...all.flatMap(([field, { headings, isGuess }]) =>
      phrasesIn(headings).map((heading, index) => ({ heading, field, rank: index + 1, isGuess })),
    ),
    // A label is written for a page, where "Closed" heads a date. In a file it may as well head Yes and No.
    ...columns
      .filter(({ refers }) => !refers)
      .map(({ name, field }) => ({ heading: field.label, field: name, rank: AS_LABEL, isGuess: true })),
  ].reverse();
  const byKey = (areOwn: boolean): Map<string, HeadingMatch> =>
    new Map(
      known.flatMap(({ heading, ...match }) => (isOwn(match.field) === areOwn ? [[headingKey(heading), match]] : [])),
    );
  return { builtIn: byKey(false), own: byKey(true) };
}
