import { type Day, plusDays } from "../calendar.ts";
import { type Days, type Lean, oneDay } from "../periods.ts";
import { hasWord, lengthOf, type Span } from "../tokens.ts";
import { dayOfAMonth, type Found, MONTH_NAME, WEEKDAY } from "./date-parts.ts";
import { DASH, type Line, whole } from "./line.ts";

const OPENS = whole("(?:from|between)(?: the)?");
const JOINS = whole("(?:to|till|until|through|thru|upto|up to|se|(and|or|aur))(?: the)?");
const CLOSES = whole("tak|ke beech|inclusive|both day inclusive|quarter");
/** Today, but only as one end of a range. */
const NOW = whole("now|(?<=(?:to|till|until) )(?:current )?date|(?:ab|abhi)(?= tak| se)");
const DAY_NUMBER = whole(`(?<!-|${MONTH_NAME} )(\\d\\d?)(?:st|nd|rd|th)?`);
const MONTH_THEN_DAYS = whole(
  `${MONTH_NAME} \\d\\d?(?:st|nd|rd|th)?(?: to | till | - |-)(\\d\\d?)(?:st|nd|rd|th)?(?! ?(?:[ap][ .]?m|baje|oclock|noon)\\b)`,
);
const A_WEEKDAY = whole(WEEKDAY);
/** It lacks a year or a month, which the other end may give: "March", "the 5th", "Friday". */
const FLOATING = whole(
  `(?:\\d\\d?(?:st|nd|rd|th)?(?: of | |/)?)?(?:\\d\\d?|(?:${MONTH_NAME}|${WEEKDAY})(?: \\d\\d?(?:st|nd|rd|th)?)?)?`,
);

type Ends = [start: Days, end: Days];

/** "27 July to 3 Aug", "between now and month end", "today and tomorrow", "20 se 25 Nov". */
export function findRanges(dates: Found[], line: Line, today: Day): Found[] {
  if (dates.length === 0) return [];
  const nows = line.tokens.flatMap((_, from): Found[] => {
    const to = line.match(NOW, from)?.to;
    return to ? [{ from, to, days: () => [oneDay(today)] }] : [];
  });
  const fills = (pattern: RegExp, { from, to }: Span): boolean => line.match(pattern, from)?.to === to;

  /** An end that floats is read in the light of the other: the April of "April to June 2025" is that of 2025. */
  function endsOf(first: Found, second: Found, lean: Lean): Ends[] {
    const [ends, endFloats] = [second.days(lean), fills(FLOATING, second)];
    const isComingWeekday = fills(A_WEEKDAY, first) && ends.some(({ to }) => to > today);
    if (fills(FLOATING, first) && !endFloats && !isComingWeekday)
      return ends.flatMap((end) => first.days("past", end.to).map((start): Ends => [start, end]));
    const endsAfter = (start: Days): Days[] => (endFloats ? second.days("future", start.from).slice(0, 1) : ends);
    return first.days(lean).flatMap((start) => endsAfter(start).map((end): Ends => [start, end]));
  }

  const numbered = line.tokens.flatMap((_, from) => fromADayNumber(from, dates, line));
  const others = [...dates, ...nows]
    .filter((first) => !numbered.some(({ from }) => from === first.from && lengthOf(first) === 1))
    .flatMap((first) =>
      following(first, nows.includes(first) ? dates : [...dates, ...nows], line)
        // "Last month, and now this month".
        .filter((second) => !nows.includes(second) || !mustTouch(first, second, line))
        .flatMap((second) => range(first, second, line, (lean) => endsOf(first, second, lean))),
    );
  return [...numbered, ...others, ...dates.flatMap((first) => toADayNumber(first, dates, line))];
}

function following(first: Span, dates: Found[], line: Line): Found[] {
  const next = line.match(JOINS, first.to)?.to ?? (DASH.test(line.tokens[first.to]?.gap ?? "") ? first.to : undefined);
  return dates.filter(({ from }) => line.meets(next, from));
}

/** The 20 of "20 to 25 Nov" is of that month, both alone and as the start of the range. */
function fromADayNumber(from: number, dates: Found[], line: Line): Found[] {
  const [date] = line.match(DAY_NUMBER, from)?.groups ?? [];
  if (!date) return [];
  const span = { from, to: from + 1 };
  // "22, 23 July"
  const isListed = Number.parseInt(line.tokens[span.to]?.plain ?? "", 10) === Number(date) + 1;
  const seconds = isListed ? dates.filter((one) => one.from === span.to) : following(span, dates, line);
  const second = seconds.find(({ to }) => seconds.every((other) => other.to <= to));
  const isNumbered = second && line.tokens.slice(second.from, second.to).some(({ plain }) => /^\d/.test(plain));
  if (!isNumbered || second.days("nearest").some((days) => days.from !== days.to)) return [];
  const ends = (lean: Lean): Ends[] =>
    second.days(lean).flatMap((end): Ends[] => {
      const start = dayOfAMonth(date, end.to, "past");
      return start ? [[start, end]] : [];
    });
  const alone: Found = { ...span, days: (lean) => ends(lean).map(([start]) => start) };
  // In "adjourned on 16th to 2 June", the first day is of no month that is named.
  const standsApart = line.tokens[from - 1]?.plain === "on" && line.tokens[span.to]?.plain === "to";
  return ends("nearest").length ? [...(standsApart ? [] : [alone]), ...range(span, second, line, ends)] : [];
}

/** The 14 of "May 12 to 14" is of that month. */
function toADayNumber(first: Found, dates: Found[], line: Line): Found[] {
  const { groups: [date] = [], to = 0 } = line.match(MONTH_THEN_DAYS, first.from) ?? {};
  const second = { from: to - 1, to };
  if (!date || first.to !== first.from + 2 || dates.some((one) => one.from === second.from && one.to > to)) return [];
  const ends = (lean: Lean): Ends[] =>
    first.days(lean).flatMap((start): Ends[] => {
      const end = dayOfAMonth(date, start.from, "future");
      return end ? [[start, end]] : [];
    });
  return range(first, second, line, ends);
}

/** "Monday and Friday" is two days, and not those between them. */
function mustTouch(first: Span, second: Span, line: Line): boolean {
  const saysBetween = hasWord(line.tokens.slice(Math.max(0, first.from - 2), first.from), ["between"]);
  return Boolean(line.match(JOINS, first.to)?.groups[0]) && !saysBetween && !line.match(CLOSES, second.to);
}

function range(first: Span, second: Span, line: Line, ends: (lean: Lean) => Ends[]): Found[] {
  const isAList = mustTouch(first, second, line);
  const days = (lean: Lean): Days[] =>
    ends(lean)
      .filter(([start, end]) => start.from <= end.to && !(isAList && plusDays(start.to, 1) < end.from))
      .map(([start, end]) => ({ from: start.from, to: end.to }));
  const from = line.startsBefore(OPENS, first.from)[0] ?? first.from;
  return days("nearest").length ? [{ from, to: line.match(CLOSES, second.to)?.to ?? second.to, days }] : [];
}
