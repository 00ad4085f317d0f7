import { type Day, plusDays, weekdayOf } from "../calendar.ts";
import { type Days, oneDay } from "../periods.ts";
import { isWithin, lengthOf, overlaps } from "../tokens.ts";
import { type Found, MONTH_NAME, WEEKDAY, WHICH, weekdayNumber } from "./date-parts.ts";
import { type Line, whole } from "./line.ts";

const BEFORE_ITS_DATE = whole(`(?:(?:this )?${WHICH} )?${WEEKDAY}(?: the)?`);
const AFTER_ITS_DATE = whole(WEEKDAY);
/** A day by its number. "Monday 11.10" is more likely a time. */
const NUMBERED = whole(`(?!\\d+\\.\\d+(?![.\\d]))(?:${MONTH_NAME} )?\\d[\\w/.]*`);
/** A weekday settles which month or year is meant only within this many days of today. */
const REACH = 190;

/** Joins each date to the weekday that is said with it. Neither is then offered alone. */
export function withWeekdays(dates: Found[], line: Line, today: Day): Found[] {
  const isLongest = (date: Found): boolean =>
    !dates.some((other) => isWithin(date, other) && lengthOf(other) > lengthOf(date));
  const joined = dates
    .filter((date) => line.match(NUMBERED, date.from) && isLongest(date))
    .flatMap((date) => join(date, line, today));
  const isAHalf = (date: Found): boolean => joined.some((both) => overlaps(date, both));
  return [...dates.filter((date) => !isAHalf(date)), ...joined];
}

function join(date: Found, line: Line, today: Day): Found[] {
  const from = line.startsBefore(BEFORE_ITS_DATE, date.from).at(-1);
  // In "Monday 20 July, Tuesday 21 July" the Tuesday has a date of its own.
  const after =
    from === undefined && !line.match(NUMBERED, date.to + 1) ? line.match(AFTER_ITS_DATE, date.to) : undefined;
  const name = from === undefined ? after?.groups[0] : line.match(BEFORE_ITS_DATE, from)?.groups[1];
  const [nearest] = name ? date.days("nearest") : [];
  if (!name || !nearest || nearest.from !== nearest.to) return [];
  const days = checked(weekdayNumber(name), nearest.from, [...date.days("past"), ...date.days("future")], today);
  return [{ from: from ?? date.from, to: after?.to ?? date.to, days: () => days }];
}

/** The reading of the date that falls on the weekday. If none does, either may be the slip, so both are given. */
function checked(weekday: number, nearest: Day, others: Days[], today: Day): Days[] {
  const isNear = (day: Day): boolean => plusDays(today, -REACH) <= day && day <= plusDays(today, REACH);
  const fitting = [nearest, ...others.map(({ from }) => from).filter(isNear)].find((day) => weekdayOf(day) === weekday);
  if (fitting) return [oneDay(fitting)];
  const closest = plusDays(nearest, ((weekday - weekdayOf(nearest) + 10) % 7) - 3);
  return [nearest, closest].sort().map(oneDay);
}
