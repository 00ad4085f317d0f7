import { UTCDate } from "@date-fns/utc";
import { addDays } from "date-fns/addDays";
import { addMonths } from "date-fns/addMonths";
import { differenceInCalendarDays } from "date-fns/differenceInCalendarDays";
import { endOfMonth } from "date-fns/endOfMonth";
import { getISODay } from "date-fns/getISODay";

/** A calendar day, `2026-07-15`. It belongs to no zone. */
export type Day = string;

export const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);
export const WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(" ");

const toDay = (date: Date): Day => date.toISOString().slice(0, 10);

export const plusDays = (day: Day, days: number): Day => toDay(addDays(new UTCDate(day), days));
export const plusMonths = (day: Day, months: number): Day => toDay(addMonths(new UTCDate(day), months));
export const monthEnd = (day: Day): Day => toDay(endOfMonth(new UTCDate(day)));
/** Negative when `to` is the earlier. */
export const daysBetween = (from: Day, to: Day): number => differenceInCalendarDays(new UTCDate(to), new UTCDate(from));

export interface Span {
  count: number;
  unit: "days" | "weeks" | "months";
}

/** The first day is not counted. A month that is too short for the same date ends the span on its last day. */
export function countFrom(day: Day, { count, unit }: Span, isBackwards = false): Day {
  const steps = isBackwards ? -count : count;
  return unit === "months" ? plusMonths(day, steps) : plusDays(day, unit === "weeks" ? steps * 7 : steps);
}

/** Monday is 1. */
export const weekdayOf = (day: Day): number => getISODay(new UTCDate(day));
export const yearOf = (day: Day): number => Number(day.slice(0, 4));
export const monthOf = (day: Day): number => Number(day.slice(5, 7));

/** Undefined for a day that does not exist, such as 31 June. */
export function dayOf(year: number, month: number, date: number): Day | undefined {
  if (!(year >= 1000 && year <= 9999 && month >= 1 && month <= 12 && date >= 1 && date <= 31)) return undefined;
  const day = toDay(new UTCDate(year, month - 1, date));
  return monthOf(day) === month ? day : undefined;
}

const zoneFormats = new Map<string, Intl.DateTimeFormat>();

export function todayIn(timeZone: string, now: Date): Day {
  const format = zoneFormats.get(timeZone) ?? new Intl.DateTimeFormat("sv-SE", { timeZone, dateStyle: "short" });
  zoneFormats.set(timeZone, format);
  return format.format(now);
}
