import { type Day, monthOf, plusDays, weekdayOf, yearOf } from "../calendar.ts";
import { calendarPeriod, type Days, months, oneDay } from "../periods.ts";
import type { Span } from "../tokens.ts";
import {
  DATE,
  dated,
  type Found,
  MONTH,
  monthNumber,
  partOfYear,
  QUARTER,
  WEEKDAY,
  weekdayNumber,
} from "./date-parts.ts";
import { type Line, whole } from "./line.ts";
import { numberOf, ORDINAL } from "./numbers.ts";

// A part of any period, named before it ("first week of March") or after it ("March ke pehle hafte").

type Cut = (groups: string[], period: Days, today: Day) => Days | undefined;
type Size = "week" | "month" | "year" | "other";

function sizeOf({ from, to }: Days): Size {
  const days = (Date.parse(to) - Date.parse(from)) / 86_400_000 + 1;
  if (days === 7) return "week";
  if (!from.endsWith("-01")) return "other";
  return days >= 28 && days <= 31 ? "month" : days === 365 || days === 366 ? "year" : "other";
}

const firstIn = ({ from }: Days, name = ""): Day => plusDays(from, (weekdayNumber(name) - weekdayOf(from) + 7) % 7);
/** January of a financial year is in its second calendar year. */
const yearIn = ({ from }: Days, month: string): number => yearOf(from) + (monthNumber(month) < monthOf(from) ? 1 : 0);

/** A month's weeks are counted in sevens from the 1st, and its last week is its last seven days. */
function weekOf(place: string, { from, to }: Days): Days {
  const first = place === "last" ? plusDays(to, -6) : plusDays(from, 7 * (numberOf(place) - 1));
  const last = plusDays(first, 6);
  return { from: first, to: last < to ? last : to };
}

const halfOfMonth: Cut = ([place], { from, to }) =>
  numberOf(place ?? "") === 1 ? { from, to: plusDays(from, 14) } : { from: plusDays(from, 15), to };
const dayOfMonth: Cut = ([date = ""], { from }) => dated(yearOf(from), monthOf(from), date);
const dayOfYear: Cut = ([date = "", month = ""], year) => dated(yearIn(year, month), monthNumber(month), date);

const PLACE = `(${ORDINAL}|last)`;
const HALF = "(first|1st|second|2nd) half";

/** The words, the size of period that they cut, and the side of it on which they stand if only one. */
const CUTS: [pattern: string, size: Size | "any", cut: Cut, side?: "before" | "after"][] = [
  [`${PLACE} week`, "month", ([place = ""], month) => weekOf(place, month)],
  [`${PLACE} ${WEEKDAY}`, "month", ([place = "", name], month) => oneDay(firstIn(weekOf(place, month), name))],
  [HALF, "month", halfOfMonth],
  ["(\\d\\d?)(?:(?:st|nd|rd|th)(?: date)?| date)", "month", dayOfMonth],
  [`(?=\\S+ of |(?<=\\b(?:on|to|till|and) |-)\\d+ )${DATE}`, "month", dayOfMonth, "before"],
  [WEEKDAY, "week", ([name], week) => oneDay(firstIn(week, name))],
  [
    `(?:(?:from )?${WEEKDAY}(?: to | till | se | - |-)|between ${WEEKDAY} and )${WEEKDAY}(?: tak)?`,
    "week",
    ([first, other, last], week) => ({ from: firstIn(week, first || other), to: firstIn(week, last) }),
  ],
  [MONTH, "year", ([month = ""], year) => months(yearIn(year, month), monthNumber(month))],
  [`${DATE}(?: of | )?${MONTH}`, "year", dayOfYear],
  [`${MONTH} ${DATE}`, "year", (groups, year, today) => dayOfYear(groups.toReversed(), year, today)],
  [QUARTER, "year", (groups, year) => partOfYear(year, numberOf(groups.join("")), 3)],
  ["last quarter(?= of)", "year", (_, year) => partOfYear(year, 4, 3), "before"],
  [`${HALF}|h([12])`, "year", (groups, year) => partOfYear(year, numberOf(groups.join("")), 6)],
  ["(?:start|beginning|first day)(?= of)", "any", (_, { from }) => oneDay(from), "before"],
  ["(?:end|last day)(?= of)", "any", (_, { to }) => oneDay(to), "before"],
  ["end(?! of)", "month", (_, { to }) => oneDay(to), "after"],
  ["(?:rest|remainder|balance)(?= of)", "any", (_, { to }, today) => ({ from: today, to }), "before"],
  ["so far|ab tak|abhi tak", "any", (_, { from }, today) => ({ from, to: today }), "after"],
];
const PATTERNS = CUTS.map(([source, size, cut, side]) => ({ pattern: whole(source), size, cut, side }));
const LEADS_IN = whole("(?:of|in)(?: the)?");
const LEADS_ON = whole("(?:ke|ka|ki|on|mein)(?: the)?");

export interface Part extends Found {
  /** The words that do the cutting. They mean nothing alone: the "last week" of "last week of March". */
  cutBy: Span;
}

const WEEK_OF = whole("week (?:of|starting|beginning|commencing)(?: on| from)?(?: the)?");

/** "The week of 19 October". */
const weeksAround = (day: Found, line: Line): Part[] =>
  line.startsBefore(WEEK_OF, day.from).map((from) => ({
    from,
    to: day.to,
    cutBy: day,
    days: (lean, seenFrom) => day.days(lean, seenFrom).flatMap((one) => calendarPeriod("week", one.from, 0) ?? []),
  }));

export function partsOf(period: Found, line: Line, today: Day): Part[] {
  const [sample] = period.days("nearest");
  if (!sample) return [];
  if (sample.from === sample.to) return weeksAround(period, line);
  const ends = [period.from, ...line.startsBefore(LEADS_IN, period.from)];
  const start = line.match(LEADS_ON, period.to)?.to ?? period.to;
  const its = sizeOf(sample);
  return PATTERNS.filter(({ size }) => size === "any" || size === its).flatMap(({ pattern, cut, side }) => {
    const before = side === "after" ? [] : ends.flatMap((end) => line.startsBefore(pattern, end));
    return [...before, ...(side === "before" ? [] : [start])].flatMap((from): Part[] => {
      const match = line.match(pattern, from);
      if (!match) return [];
      const days: Found["days"] = (lean, seenFrom) =>
        period.days(lean, seenFrom).flatMap((all) => {
          const part = cut(match.groups, all, today);
          return part && all.from <= part.from && part.from <= part.to && part.to <= all.to ? [part] : [];
        });
      const span = { from: Math.min(from, period.from), to: Math.max(match.to, period.to) };
      return days("nearest").length ? [{ ...span, days, cutBy: { from, to: match.to } }] : [];
    });
  });
}
