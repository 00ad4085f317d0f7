import type { Range } from "../../contracts/query.ts";
import { type Day, plusDays } from "../calendar.ts";
import { calendarPeriod, type Days, type Lean, shifted } from "../periods.ts";
import type { Anchor } from "./anchor.ts";
import { withEchoes } from "./date-echoes.ts";
import { findDates } from "./date-finding.ts";
import { type Found, UNIT } from "./date-parts.ts";
import { findRanges } from "./date-ranges.ts";
import { type Line, whole } from "./line.ts";
import { numberOf, SMALL_NUMBER } from "./numbers.ts";

type Bound = (days: Days) => Range;
/** Words before a date, and the range that they make of it. */
const BEFORE: [RegExp, Bound][] = [
  [
    whole("(?:on or before|till|until|upto|up to|up till|by|latest by|no later than|not later than)(?: the)?"),
    ({ to }) => ({ lte: to }),
  ],
  [whole("(?:before|prior to|earlier than|pre|older than)(?: the)?"), ({ from }) => ({ lte: plusDays(from, -1) })],
  [
    whole("(?:on or after|since|from|(?:starting|beginning)(?: from| with| in)?)(?: the)?"),
    ({ from }) => ({ gte: from }),
  ],
  [whole("(?:after|beyond|later than|post)(?: the)?"), ({ to }) => ({ gte: plusDays(to, 1) })],
];
/** The same, for words after it. */
const AFTER: [RegExp, Bound][] = [
  [
    whole(
      "onwards?|or later|or after|and after|and later|se(?: ab tak)?(?! (?:pehle|badal|zyada|kam))|(?:to|till) (?:date|now)",
    ),
    ({ from }) => ({ gte: from }),
  ],
  [whole("tak|or before|or earlier|and earlier"), ({ to }) => ({ lte: to })],
  [whole("(?:se|ke) pehle(?! (?:week|half))"), ({ from }) => ({ lte: plusDays(from, -1) })],
  [whole("ke baad"), ({ to }) => ({ gte: plusDays(to, 1) })],
];
const TILL_NOW = whole("(?:till|until|upto|up to|up till) (?:now|date)");
const BEFORE_IT_ENDS = whole(
  `before (?:the |this )?(?:${UNIT} (?:is out|is over|ends?)|end of (?:the |this )?${UNIT})`,
);

/** Each date, alone and with the words that make it one end of a range. */
export function tagDates(line: Line, today: Day, lastTurn?: Days): Anchor[] {
  const named = findDates(line, today);
  const ranges = findRanges(named, line, today);
  // The 20 of "20 to 25 Nov" is of no other month.
  const unranged = named.filter(({ from, to }) => !ranges.some((one) => one.from === from && one.to === to));
  const all = withEchoes([...unranged, ...ranges], line, today, lastTurn);
  const dates = all.filter((found) => !ranges.includes(found));
  return [
    ...all.map(({ from, to, days }) =>
      dateAnchor(from, to, (lean) => days(lean).map((one) => ({ gte: one.from, lte: one.to }))),
    ),
    ...dates.flatMap((found) => [
      ...boundedBefore(found, line),
      ...boundedAfter(found, line),
      ...countedFrom(found, line),
    ]),
    ...line.tokens.flatMap((_, from) => openEnded(line, from, today)),
  ];
}

const dateAnchor = (from: number, to: number, ranges: (lean: Lean) => Range[]): Anchor => ({
  kind: "date",
  from,
  to,
  ranges,
});

/** "Till now". "Before the month is out" may or may not take in what is already past. */
function openEnded(line: Line, from: number, today: Day): Anchor[] {
  const tillNow = line.match(TILL_NOW, from);
  if (tillNow) return [dateAnchor(from, tillNow.to, () => [{ lte: today }])];
  const match = line.match(BEFORE_IT_ENDS, from);
  const lte = match && calendarPeriod(match.groups.join(""), today, 0)?.to;
  return match && lte ? [{ gte: today, lte }, { lte }].map((range) => dateAnchor(from, match.to, () => [range])) : [];
}

/** "Before 5 May". "Since March" looks back. */
function boundedBefore(found: Found, line: Line): Anchor[] {
  const isSince = line.tokens[found.from - 1]?.plain === "since";
  const days = (lean: Lean): Days[] => found.days(isSince && lean === "nearest" ? "past" : lean);
  // "Before month end" takes in the last day.
  if (line.startsBefore(BEFORE_IT_ENDS, found.to).length) return [];
  return BEFORE.flatMap(([pattern, bound]) =>
    line.startsBefore(pattern, found.from).map((from) => dateAnchor(from, found.to, (lean) => days(lean).map(bound))),
  );
}

/** "5 May onwards", "Friday tak". */
const boundedAfter = (found: Found, line: Line): Anchor[] =>
  AFTER.flatMap(([pattern, bound]) => {
    const to = line.match(pattern, found.to)?.to;
    return to ? [dateAnchor(found.from, to, (lean) => found.days(lean).map(bound))] : [];
  });

const COUNTED = whole(`(?:within )?(${SMALL_NUMBER}|a) ?(day|week|fortnight|month) (of|from|after|before)(?: the)?`);

/** "Within 30 days of 28 October", "two weeks before the 5th". The first day is not counted. */
const countedFrom = (found: Found, line: Line): Anchor[] =>
  line.startsBefore(COUNTED, found.from).map((from) => {
    const [count = "", unit = "", way] = line.match(COUNTED, from)?.groups ?? [];
    const moved = ({ to }: Days): Day => shifted(to, numberOf(count) * (way === "before" ? -1 : 1), unit);
    return dateAnchor(from, found.to, (lean) =>
      found.days(lean).map((days) => ({ gte: moved(days), lte: moved(days) })),
    );
  });
