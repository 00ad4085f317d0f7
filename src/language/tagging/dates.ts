import type { Range } from "../../contracts/query.ts";
import { type Day, plusDays, yearOf } from "../calendar.ts";
import type { Days } from "../periods.ts";
import type { Lean, Tag } from "../sense.ts";
import { hasWord } from "../tokens.ts";
import { DATE_PHRASES } from "./date-phrases.ts";
import { DASH, type Line, whole } from "./line.ts";

interface Found {
  from: number;
  to: number;
  /** `seenFrom` stands in for today, so that one end of a range can be read in the light of the other. */
  days(lean: Lean, seenFrom?: Day): Days[];
  /** It lacks a year or a month, which the other end of a range may give: "March", "the 5th", "Friday". */
  floats: boolean;
}

const FLOATING = whole(
  "(?:\\d\\d?(?:st|nd|rd|th)?(?: of | |/)?)?(?:\\d\\d?|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|mon(?!th)|tue|wed|thu|fri|sat|sun)[a-z]*(?: \\d\\d?(?:st|nd|rd|th)?)?)?",
);

type Bound = (days: Days) => Range;
/** Words before a date, and the range that they make of it. */
const BEFORE: [RegExp, Bound][] = [
  [
    whole("(?:on or before|till|until|upto|up to|up till|by|latest by|no later than|not later than)(?: the)?"),
    ({ to }) => ({ lte: to }),
  ],
  [whole("(?:before|prior to|earlier than|pre|older than)(?: the)?"), ({ from }) => ({ lt: from })],
  [whole("(?:on or after|since|starting(?: from)?)(?: the)?"), ({ from }) => ({ gte: from })],
  [whole("(?:after|beyond|later than|post)(?: the)?"), ({ to }) => ({ gt: to })],
];
/** The same, for words after it. */
const AFTER: [RegExp, Bound][] = [
  [
    whole("onwards?|or later|or after|and after|and later|se(?: ab tak)?(?! pehle)|(?:to|till) (?:date|now)"),
    ({ from }) => ({ gte: from }),
  ],
  [whole("tak|or before|or earlier|and earlier"), ({ to }) => ({ lte: to })],
  [whole("(?:se|ke) (?:pehle|pahle)"), ({ from }) => ({ lt: from })],
  [whole("ke baad"), ({ to }) => ({ gt: to })],
];
const OPENS_RANGE = whole("(?:from|between)(?: the)?");
const JOINS_RANGE = whole("(?:to|till|until|through|thru|upto|up to|se|(and|or|aur))(?: the)?");
const CLOSES_RANGE = whole("tak|ke beech|inclusive|both day inclusive");
/** How many words may stand before a date and belong to it: "no later than the". */
const LEAD_LENGTHS = [1, 2, 3, 4];

const ORDINAL = /^\d+(st|nd|rd|th)$/;
const RANKED = /(est|most|last|hearing|matter|invoice|one|quarter|half|week)$/;
const ALSO_VERBS = ["may", "sat", "sun", "mar"];
const BEFORE_A_VERB = ["i", "we", "you", "it", "that", "which"];
const AFTER_A_VERB = ["i", "we", "be", "have", "you"];

/** "2nd oldest" is a place in an order, and a month's name can be an ordinary word: "may I", "we sat". */
function isOrdinaryWord({ tokens }: Line, from: number, to: number): boolean {
  if (to !== from + 1) return false;
  const [before = "", word = "", after = ""] = [from - 1, from, to].map((index) => tokens[index]?.plain);
  if (ORDINAL.test(word)) return RANKED.test(after);
  return ALSO_VERBS.includes(word) && (AFTER_A_VERB.includes(after) || BEFORE_A_VERB.includes(before));
}

function findPhrases(line: Line, today: Day): Found[] {
  return line.tokens.flatMap((_, from) =>
    DATE_PHRASES.flatMap(({ pattern, read }): Found[] => {
      const match = line.match(pattern, from);
      if (!match || isOrdinaryWord(line, from, match.to)) return [];
      const days = (lean: Lean, seenFrom = today): Days[] =>
        [read(match.groups, seenFrom, lean)].flat().filter((one) => one !== undefined);
      return days("nearest").length
        ? [{ from, to: match.to, days, floats: line.match(FLOATING, from)?.to === match.to }]
        : [];
    }),
  );
}

/** Each date, alone and with the words that make it one end of a range. */
export function tagDates(line: Line, today: Day): Tag[] {
  const phrases = findPhrases(line, today);
  return phrases.flatMap((found) => [
    dateTag(found.from, found.to, (lean) => found.days(lean).map(({ from, to }) => ({ gte: from, lte: to }))),
    ...boundedBefore(found, line),
    ...boundedAfter(found, line),
    ...rangesFrom(found, phrases, line),
  ]);
}

const dateTag = (from: number, to: number, ranges: (lean: Lean) => Range[]): Tag => ({
  from,
  to,
  cost: 1,
  senses: [{ kind: "date", ranges }],
});

/** Where each match of the pattern starts that ends just before this token. */
const startsBefore = (at: number, pattern: RegExp, line: Line): number[] =>
  LEAD_LENGTHS.map((length) => at - length).filter((from) => line.match(pattern, from)?.to === at);

/** "Before 5 May". "Since March" looks back. */
function boundedBefore(found: Found, line: Line): Tag[] {
  const isSince = line.tokens[found.from - 1]?.plain === "since";
  const days = (lean: Lean): Days[] => found.days(isSince && lean === "nearest" ? "past" : lean);
  return BEFORE.flatMap(([pattern, bound]) =>
    startsBefore(found.from, pattern, line).map((from) => dateTag(from, found.to, (lean) => days(lean).map(bound))),
  );
}

/** "5 May onwards", "Friday tak". */
const boundedAfter = (found: Found, line: Line): Tag[] =>
  AFTER.flatMap(([pattern, bound]) => {
    const to = line.match(pattern, found.to)?.to;
    return to ? [dateTag(found.from, to, (lean) => found.days(lean).map(bound))] : [];
  });

/** "27 July to 3 Aug", "between April and June 2025", "today and tomorrow". */
function rangesFrom(first: Found, phrases: Found[], line: Line): Tag[] {
  const join = line.match(JOINS_RANGE, first.to);
  if (!join && !DASH.test(line.tokens[first.to]?.gap ?? "")) return [];
  const from = startsBefore(first.from, OPENS_RANGE, line)[0] ?? first.from;
  const saysBetween = hasWord(line.tokens.slice(Math.max(0, first.from - 2), first.from), ["between"]);
  const seconds = phrases.filter((phrase) => phrase.from === (join?.to ?? first.to));
  return seconds.flatMap((second) => {
    const close = line.match(CLOSES_RANGE, second.to);
    // "Monday and Friday" is two days, and not those between them.
    const mustTouch = Boolean(join?.groups[0]) && !saysBetween && !close;
    const ranges = (lean: Lean): Range[] =>
      endsOf(first, second, lean)
        .filter(([start, end]) => start.from <= end.to && !(mustTouch && plusDays(start.to, 1) < end.from))
        .map(([start, end]) => ({ gte: start.from, lte: end.to }));
    return ranges("nearest").length ? [dateTag(from, close?.to ?? second.to, ranges)] : [];
  });
}

type Ends = [start: Days, end: Days];

/** An end that floats is read in the light of the other: the April of "April to June 2025" is that of 2025. */
function endsOf(first: Found, second: Found, lean: Lean): Ends[] {
  const ends = second.days(lean);
  const leansOnTheEnd = first.floats && !second.floats && yearOf(ends[0]?.to ?? "") > 0 && lean !== "future";
  if (leansOnTheEnd)
    return ends.flatMap((end): Ends[] => {
      const [start] = first.days("past", end.to);
      return start ? [[start, end]] : [];
    });
  const endsAfter = (start: Days): Days[] => (second.floats ? second.days("future", start.from).slice(0, 1) : ends);
  return first.days(lean).flatMap((start) => endsAfter(start).map((end): Ends => [start, end]));
}
