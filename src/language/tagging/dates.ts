import type { Range } from "../../contracts/query.ts";
import { type Day, plusDays, yearOf } from "../calendar.ts";
import type { Days } from "../periods.ts";
import type { Lean, Tag } from "../sense.ts";
import { DATE_PHRASES } from "./date-phrases.ts";
import { type Line, whole } from "./line.ts";

interface Found {
  from: number;
  to: number;
  /** `seenFrom` stands in for today, so that one end of a range can be read in the light of the other. */
  days(lean: Lean, seenFrom?: Day): Days[];
  /** It is the same whatever day it is seen from: "tomorrow" is not, and "March" is not. */
  floats: boolean;
}

const FLOATING = whole(
  "(?:\\d\\d?(?:st|nd|rd|th)?(?: of | |/)?)?(?:\\d\\d?|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|mon(?!th)|tue|wed|thu|fri|sat|sun)[a-z]*(?: \\d\\d?(?:st|nd|rd|th)?)?)?",
);

type Bound = (days: Days) => Range;
const BEFORE: [RegExp, Bound][] = [
  [
    whole("(?:on or before|till|until|upto|up to|up till|by|latest by|no later than|not later than)(?: the)?"),
    ({ to }) => ({ lte: to }),
  ],
  [whole("(?:before|prior to|earlier than|pre|older than)(?: the)?"), ({ from }) => ({ lt: from })],
  [whole("(?:on or after|since|starting(?: from)?)(?: the)?"), ({ from }) => ({ gte: from })],
  [whole("(?:after|beyond|later than|post)(?: the)?"), ({ to }) => ({ gt: to })],
];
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

/** A month's name can be an ordinary word: "may I", "sat on". */
function isOrdinaryWord({ tokens }: Line, from: number, to: number): boolean {
  const [before = "", word = "", after = ""] = [from - 1, from, to].map((index) => tokens[index]?.plain);
  // "2nd oldest" is a place in an order.
  if (
    to === from + 1 &&
    /^\d+(st|nd|rd|th)$/.test(word) &&
    /(est|most|last|hearing|matter|invoice|one|quarter|half|week)$/.test(after)
  )
    return true;
  const isDoubtful = to === from + 1 && ["may", "sat", "sun", "mar"].includes(word);
  return (
    isDoubtful &&
    (["i", "we", "be", "have", "you"].includes(after) || ["i", "we", "you", "it", "that", "which"].includes(before))
  );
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

/** "27 July to 3 Aug", "April to June 2025", "today and tomorrow". */
function joined(first: Found, second: Found, lean: Lean, mustTouch: boolean): Range[] {
  const pairs: [Days | undefined, Days | undefined][] =
    first.floats && !second.floats && yearOf(second.days(lean)[0]?.to ?? "") > 0 && lean !== "future"
      ? second.days(lean).map((end) => [first.days("past", end.to)[0], end])
      : first
          .days(lean)
          .flatMap((start) =>
            (second.floats ? second.days("future", start.from).slice(0, 1) : second.days(lean)).map(
              (end): [Days, Days] => [start, end],
            ),
          );
  return pairs.flatMap(([start, end]) => {
    if (!start || !end || start.from > end.to || (mustTouch && plusDays(start.to, 1) < end.from)) return [];
    return [{ gte: start.from, lte: end.to }];
  });
}

export function tagDates(line: Line, today: Day): Tag[] {
  const tag = (from: number, to: number, ranges: (lean: Lean) => Range[]): Tag => ({
    from,
    to,
    cost: 1,
    senses: [{ kind: "date", ranges }],
  });
  const leads = (pattern: RegExp, at: number): number[] =>
    [1, 2, 3, 4].map((back) => at - back).filter((from) => line.match(pattern, from)?.to === at);
  const phrases = findPhrases(line, today);

  return phrases.flatMap((found) => {
    const bounded = (bound: Bound) => (lean: Lean) => found.days(lean).map(bound);
    const begun = (bound: Bound) => (lean: Lean) =>
      found.days(lean === "nearest" && line.tokens[found.from - 1]?.plain === "since" ? "past" : lean).map(bound);
    const join = line.match(JOINS_RANGE, found.to);
    const isDash = /^\s*[-–—]\s*$/.test(line.tokens[found.to]?.gap ?? "");
    const ranges = phrases
      .filter(({ from }) => (join ? from === join.to : isDash && from === found.to))
      .flatMap((second) => {
        const end = line.match(CLOSES_RANGE, second.to)?.to ?? second.to;
        const isBetween =
          end > second.to ||
          line.tokens.slice(Math.max(0, found.from - 2), found.from).some(({ plain }) => plain === "between");
        const read = (lean: Lean): Range[] => joined(found, second, lean, Boolean(join?.groups[0]) && !isBetween);
        return read("nearest").length ? [tag(leads(OPENS_RANGE, found.from)[0] ?? found.from, end, read)] : [];
      });
    return [
      tag(
        found.from,
        found.to,
        bounded(({ from, to }) => ({ gte: from, lte: to })),
      ),
      ...BEFORE.flatMap(([pattern, bound]) =>
        leads(pattern, found.from).map((from) => tag(from, found.to, begun(bound))),
      ),
      ...AFTER.flatMap(([pattern, bound]) => {
        const to = line.match(pattern, found.to)?.to;
        return to ? [tag(found.from, to, bounded(bound))] : [];
      }),
      ...ranges,
    ];
  });
}
