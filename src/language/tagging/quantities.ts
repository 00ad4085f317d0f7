import type { Range } from "../../contracts/query.ts";
import type { Anchor } from "./anchor.ts";
import { type Figure, figureAt, scaled, withStretch } from "./figures.ts";
import { DASH, type Line, whole } from "./line.ts";

type Bound = keyof Range;

const BEFORE: [RegExp, Bound][] = [
  [
    whole("at least|atleast|minimum(?: of)?|min|not? (?:less|fewer|lower|smaller) th[ae]n|not (?:below|under)|>="),
    "gte",
  ],
  [
    whole(
      "at most|upto|up to|capped at|not? (?:more|greater|higher|larger|bigger|older) th[ae]n|not (?:exceeding|above|over|beyond)|maximum of|<=",
    ),
    "lte",
  ],
  [
    whole(
      "(?:more|greater|higher|larger|bigger|older|longer) th[ae]n|above|over|exceed(?:s|ing|ed)?|tops|topping|in excess of|beyond|cross(?:es|ed|ing)|north of|upwards of|>",
    ),
    "gt",
  ],
  [whole("(?:less|lesser|fewer|lower|smaller) th[ae]n|below|under|<"), "lt"],
];
const AFTER: [RegExp, Bound][] = [
  [whole("(?:times )?(?:or|and) (?:more|above|over|higher|up|upwards?)|plus|\\+|ya (?:usse )?(?:zyada|bade)"), "gte"],
  [whole("(?:or|and) (?:less|fewer|below|under|lower)"), "lte"],
  [whole("(?:se|ke) (?:zyada|bade|bada|badi|purane|purana)"), "gt"],
  [whole("(?:se|ke) (?:kam|neeche|niche|chhote)"), "lt"],
];
const NO_NOUN = whole("\\d+|times");
const EXACTLY = whole("exactly|only|just");
const MULTIPLE = whole("multiple|several");
const BETWEEN = whole("between|from");
const UP_TO = whole("and|to");

/** Some words that bound a quantity, and the token after them. */
interface Phrase {
  to: number;
  bounds: [Bound, Figure][];
  /** No "more than" or the like. */
  isBare?: true;
}

/** Amounts, counts and lengths of time: "over 5 lakh", "3 or more", "older than 90 days". */
export function tagQuantities(line: Line): Anchor[] {
  return line.tokens.flatMap((_, from): Anchor[] =>
    line.match(MULTIPLE, from)
      ? [{ kind: "quantity", from, to: from + 1, unit: "plain", range: { gt: "1" } }]
      : phrasesAt(line, from).flatMap((phrase) => anchorOf(from, phrase) ?? []),
  );
}

function phrasesAt(line: Line, from: number): Phrase[] {
  const bare = figureAt(line, from);
  return [
    ...exactly(bare),
    ...(bare ? boundedAfter(line, bare) : []),
    ...(bare && !bare.unit ? boundedPastANoun(line, bare) : []),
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
    const bounded = withStretch(line, { ...figure, to });
    return [{ to: bounded.to, bounds: [[bound, bounded]] }];
  });

/** "5 volume se zyada", "3 hearings or more". Only the number is taken, for the noun says what it counts. */
const boundedPastANoun = (line: Line, figure: Figure): Phrase[] =>
  AFTER.filter(([pattern]) => line.match(pattern, figure.to + 1) && !line.match(NO_NOUN, figure.to)).map(
    ([, bound]) => ({
      to: figure.to,
      bounds: [[bound, figure]],
    }),
  );

/** "More than 5". */
const boundedBefore = (line: Line, from: number): Phrase[] =>
  BEFORE.flatMap(([pattern, bound]): Phrase[] => {
    const figure = figureAfter(pattern, line, from);
    return figure ? [{ to: figure.to, bounds: [[bound, figure]] }] : [];
  });

/** "Between 1 and 5 lakh", "1 to 5 lakh", "7-9 lakh". */
function between(line: Line, from: number, bare?: Figure): Phrase[] {
  const low = figureAfter(BETWEEN, line, from) ?? bare;
  const next = low && line.tokens[low.to];
  if (!low || !next || (low === bare && next.plain === "and")) return [];
  const high = DASH.test(next.gap) ? figureAt(line, low.to) : figureAfter(UP_TO, line, low.to);
  return high && (high.unit || !DASH.test(next.gap)) ? [fromTo(low, high)] : [];
}

/** The 1 of "1 to 5 lakh" is in lakhs too. The 500 of "500 to 1 lakh" is not. */
function zerosOf({ digits, zeros }: Figure, last: Figure): number {
  if (zeros) return zeros;
  return Number(digits) <= Number(last.digits) ? last.zeros : 0;
}

function anchorOf(from: number, { to, bounds, isBare }: Phrase): Anchor | undefined {
  const last = bounds.at(-1)?.[1];
  if (!last) return undefined;
  const values = bounds.map(([bound, figure]) => [bound, scaled(figure.digits, zerosOf(figure, last))] as const);
  const range: Range = Object.fromEntries(values);
  if (values.some(([, value]) => value === undefined) || Number(range.gte) > Number(range.lte)) return undefined;
  const found = { from, to, range, exact: isBare ? range.gte : undefined };
  const { unit = "plain" } = last;
  if (unit === "plain" || unit === "money" || unit === "hours" || unit === "percent")
    return { kind: "quantity", unit, ...found };
  return values.every(([, value]) => /^\d{1,4}$/.test(value ?? "")) ? { kind: "duration", unit, ...found } : undefined;
}
