import { type Day, dayOf, monthEnd, monthOf, plusDays, plusMonths, weekdayOf, yearOf } from "./calendar.ts";

/** Which way a date with no year, or a bare weekday, is taken. */
export type Lean = "past" | "nearest" | "future";

/** A run of days, both ends included. */
export interface Days {
  from: Day;
  to: Day;
}

export const oneDay = (day: Day): Days => ({ from: day, to: day });

export function months(year: number, month: number, count = 1): Days | undefined {
  const from = dayOf(year, month, 1);
  return from && year < 9000 ? { from, to: monthEnd(plusMonths(from, count - 1)) } : undefined;
}

/** It runs from 1 April of `firstYear`. */
export const financialYear = (firstYear: number): Days | undefined => months(firstYear, 4, 12);
export const financialYearOf = (day: Day): number => yearOf(day) - (monthOf(day) < 4 ? 1 : 0);

/** The whole calendar period that holds today, or the one `shift` periods away. Weeks run Monday to Sunday. */
export function calendarPeriod(unit: string, today: Day, shift: number): Days | undefined {
  const monday = plusDays(today, 1 - weekdayOf(today) + 7 * shift);
  const run = (length: number): Days | undefined => {
    const first = plusMonths(today, shift * length - ((monthOf(today) - 1) % length));
    return months(yearOf(first), monthOf(first), length);
  };
  if (unit === "week") return { from: monday, to: plusDays(monday, 6) };
  if (unit === "weekend") return { from: plusDays(monday, 5), to: plusDays(monday, 6) };
  if (unit === "month") return run(1);
  if (unit === "quarter") return run(3);
  return unit === "year" || unit === "calendar year" ? run(12) : financialYear(financialYearOf(today) + shift);
}

export function shifted(day: Day, count: number, unit: string): Day {
  if (unit === "month" || unit === "year") return plusMonths(day, count * (unit === "year" ? 12 : 1));
  return plusDays(day, count * (unit === "week" ? 7 : unit === "fortnight" ? 14 : 1));
}

/** Of the same date in several years or months, the one that is meant. */
export function leaning(candidates: (Days | undefined)[], today: Day, lean: Lean): Days | undefined {
  const known = candidates.filter((days) => days !== undefined);
  const past = known.findLast(({ from }) => from <= today);
  const future = known.find(({ to }) => to >= today);
  if (lean !== "nearest" || !past || !future) return lean === "past" ? past : (future ?? past);
  const gap = (day: Day): number => Math.abs(Date.parse(day) - Date.parse(today));
  // A diary looks further ahead than behind.
  return gap(past.to) * 1.5 < gap(future.from) ? past : future;
}
