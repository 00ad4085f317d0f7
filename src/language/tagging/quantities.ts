import type { Range } from "../../contracts/query.ts";
import type { Day } from "../calendar.ts";
import { shifted } from "../periods.ts";
import type { Sense, Tag } from "../sense.ts";
import { type Line, NUMBER_WORD, numberOf, whole } from "./line.ts";

type Bound = keyof Range;

const ZEROS: Record<string, number> = {
  k: 3,
  thousand: 3,
  l: 5,
  lakh: 5,
  lakhs: 5,
  lac: 5,
  lacs: 5,
  million: 6,
  mn: 6,
  cr: 7,
  crore: 7,
};
const FIGURE = whole(
  `(rs[ .]?)?(half(?: a)?|dedh|dhai|\\d{1,12}(?:,\\d{2,3}){0,5}(?:\\.\\d{1,7})?|${NUMBER_WORD}|a(?= (?:lakh|crore|day|week|month|year)))(?: ?(${Object.keys(ZEROS).join("|")}))?( rs)?`,
);
const FRACTIONS: Record<string, string> = { half: "0.5", "half a": "0.5", dedh: "1.5", dhai: "2.5" };
const STRETCH = whole("(day|week|month|year)");

const BEFORE: [RegExp, Bound][] = [
  [whole("at least|atleast|minimum(?: of)?|min|not less than|no less than|>="), "gte"],
  [whole("at most|upto|up to|not more than|no more than|not exceeding|maximum of|<="), "lte"],
  [
    whole(
      "(?:more|greater|higher|larger|bigger|older|longer) th[ae]n|above|over|exceed(?:s|ing|ed)?|in excess of|beyond|cross(?:es|ed|ing)|north of|upwards of|>",
    ),
    "gt",
  ],
  [whole("(?:less|lesser|fewer|lower|smaller) th[ae]n|below|under|<"), "lt"],
];
const AFTER: [RegExp, Bound][] = [
  [whole("(?:times )?(?:or|and) (?:more|above|over|higher|up)|plus|\\+|ya (?:usse )?zyada"), "gte"],
  [whole("(?:or|and) (?:less|fewer|below|under|lower)"), "lte"],
  [whole("(?:se|ke) (?:zyada|bade|bada|badi|purane|purana)"), "gt"],
  [whole("(?:se|ke) (?:kam|neeche|niche|chhote)"), "lt"],
];
const EXACTLY = whole("exactly|only|just");
const MULTIPLE = whole("multiple|several");
const BETWEEN = whole("between|from");
const UP_TO = whole("and|to");

/** Moves the decimal point in the digits themselves, so that 8.5 lakh is exact. */
function scaled(digits: string, zeros: number): string | undefined {
  const decimal = /^\d/.test(digits) ? digits.replaceAll(",", "") : (FRACTIONS[digits] ?? String(numberOf(digits)));
  const [units = "", fraction = ""] = decimal.split(".");
  const rupees = BigInt(units + fraction.padEnd(zeros, "0").slice(0, zeros)).toString();
  const paise = fraction.slice(zeros);
  return rupees.length <= 14 && paise.length <= 2 ? rupees + (paise && `.${paise}`) : undefined;
}

interface Figure {
  to: number;
  digits: string;
  zeros: number;
  isMoney: boolean;
  stretch?: string;
}

function figureAt(line: Line, from: number): Figure | undefined {
  const match = line.match(FIGURE, from);
  if (!match) return undefined;
  const [before, digits = "", scale = "", after] = match.groups;
  const stretch = line.match(STRETCH, match.to);
  return {
    to: stretch?.to ?? match.to,
    digits,
    zeros: ZEROS[scale] ?? 0,
    isMoney: Boolean(before || scale || after || digits.includes(",")),
    stretch: stretch?.groups[0],
  };
}

/** More days ago is an earlier date. */
const MIRRORED: Record<Bound, Bound> = { gt: "lt", gte: "lte", lt: "gt", lte: "gte" };

/** Some words that bound a quantity, and the token after them. */
interface Phrase {
  to: number;
  bounds: [Bound, Figure][];
  /** No "more than" or the like. */
  isBare?: true;
}

/** Amounts, counts and lengths of time: "over 5 lakh", "3 or more", "older than 90 days". */
export function tagQuantities(line: Line, today: Day): Tag[] {
  return line.tokens.flatMap((_, from) => {
    const tags = phrasesAt(line, from).flatMap((phrase): Tag[] => {
      const sense = senseOf(phrase, today);
      return sense ? [{ from, to: phrase.to, cost: phrase.isBare ? 1.05 : 1, senses: [sense] }] : [];
    });
    if (line.match(MULTIPLE, from))
      tags.push({ from, to: from + 1, cost: 1, senses: [{ kind: "quantity", unit: "plain", range: { gt: "1" } }] });
    return tags;
  });
}

function phrasesAt(line: Line, from: number): Phrase[] {
  const bare = figureAt(line, from);
  return [
    ...exactly(bare),
    ...(bare ? boundedAfter(line, bare) : []),
    ...boundedBefore(line, from),
    ...exactly(figureAfter(EXACTLY, line, from)),
    ...between(line, from, bare),
  ];
}

function figureAfter(pattern: RegExp, line: Line, from: number): Figure | undefined {
  const match = line.match(pattern, from);
  return match && figureAt(line, match.to);
}

const fromTo = (low: Figure, high: Figure): Phrase => ({
  to: high.to,
  bounds: [
    ["gte", low],
    ["lte", high],
  ],
});

/** "5", "exactly 5". */
const exactly = (figure?: Figure): Phrase[] => (figure ? [{ ...fromTo(figure, figure), isBare: true }] : []);

/** "5 or more", "90+ days". */
const boundedAfter = (line: Line, figure: Figure): Phrase[] =>
  AFTER.flatMap(([pattern, bound]): Phrase[] => {
    const to = line.match(pattern, figure.to)?.to;
    if (!to) return [];
    const unit = line.match(STRETCH, to);
    return [{ to: unit?.to ?? to, bounds: [[bound, { ...figure, stretch: figure.stretch ?? unit?.groups[0] }]] }];
  });

/** "More than 5". */
const boundedBefore = (line: Line, from: number): Phrase[] =>
  BEFORE.flatMap(([pattern, bound]): Phrase[] => {
    const figure = figureAfter(pattern, line, from);
    return figure ? [{ to: figure.to, bounds: [[bound, figure]] }] : [];
  });

/** "Between 1 and 5 lakh", "1 to 5 lakh". */
function between(line: Line, from: number, bare?: Figure): Phrase[] {
  const low = figureAfter(BETWEEN, line, from) ?? (bare && line.tokens[bare.to]?.plain === "to" ? bare : undefined);
  const high = low && figureAfter(UP_TO, line, low.to);
  return low && high ? [fromTo(low, high)] : [];
}

/** The 1 of "1 to 5 lakh" is in lakhs too. The 50,000 of "50,000 to 5 lakh" is not. */
function zerosOf({ digits, zeros }: Figure, last: Figure): number {
  if (zeros) return zeros;
  return Number(digits) < 1000 ? last.zeros : 0;
}

function senseOf({ bounds, isBare }: Phrase, today: Day): Sense | undefined {
  const last = bounds.at(-1)?.[1];
  if (!last) return undefined;
  const values = bounds.map(([bound, figure]) => [bound, scaled(figure.digits, zerosOf(figure, last))] as const);
  if (values.some(([, value]) => value === undefined)) return undefined;
  const { stretch, isMoney } = last;
  if (!stretch) {
    const exact = isBare ? values[0]?.[1] : undefined;
    return { kind: "quantity", unit: isMoney ? "money" : "plain", range: Object.fromEntries(values), exact };
  }
  if (isBare || values.some(([, value]) => !/^\d{1,3}$/.test(value ?? ""))) return undefined;
  const days = values.map(([bound, value]) => [MIRRORED[bound], shifted(today, -Number(value), stretch)]);
  return { kind: "duration", since: Object.fromEntries(days) };
}
