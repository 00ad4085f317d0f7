import { type Day, dayOf, MONTHS, monthOf, plusDays, plusMonths, WEEKDAYS, weekdayOf, yearOf } from "../calendar.ts";
import { type Days, type Lean, leaning, months, oneDay } from "../periods.ts";
import type { Span } from "../tokens.ts";
import { numberOf, ORDINAL, ORDINAL_WORD } from "./numbers.ts";

// The pieces that date phrases are made of, and the arithmetic that reads them.

export type Read = (groups: string[], today: Day, lean: Lean) => Days | undefined | (Days | undefined)[];

/** A pattern, and how to read what its groups caught. */
export type Phrase = [pattern: string, read: Read];

/** Words that name a day or a run of days. Two readings mean that they are ambiguous. */
export interface Found extends Span {
  /** `seenFrom` stands in for today, so that one end of a range can be read in the light of the other. */
  days(lean: Lean, seenFrom?: Day): Days[];
}

const names = (all: string[], more: string): string =>
  `(${all.map((name) => `${name}|${name.slice(0, 3)}`).join("|")}|${more})`.toLowerCase();
const indexIn = (all: string[], word: string): number =>
  all.findIndex((name) => name.toLowerCase().startsWith(word.slice(0, 3))) + 1;

export const MONTH = names(MONTHS, "sept");
export const WEEKDAY = names(WEEKDAYS, "tues|thur|thurs|mondays|tuesdays|wednesdays|thursdays|fridays");
export const MONTH_NAME = `(?:${MONTH.slice(1)}`;
export const DATE = `(\\d\\d?(?:st|nd|rd|th)?|${ORDINAL_WORD})`;
export const YEAR = "((?:19|20)\\d\\d)";
export const FY = "(?:fy|f.y|financial year|fiscal year|fiscal|fin year)";
export const FY_YEARS = `${FY}[ -]?(\\d{4}|\\d\\d)(?:(?:[-/]| - | )(\\d{4}|\\d\\d))?`;
export const UNIT = `(week|weekend|month|quarter|year|calendar year|${FY})`;
export const STRETCH = "(day|week|fortnight|month|year)";
export const WHICH = "(this|is|current|present|next|coming|upcoming|following|ensuing|last|previous|prev|preceding)";
export const QUARTER = `(?:q([1-4])|(${ORDINAL}) quarter)`;

/** 1 for "next", -1 for "last", and 0 for "this". */
export function shiftOf(which: string): number {
  if (/next|coming|following|ensuing/.test(which)) return 1;
  return /last|prev|preceding/.test(which) ? -1 : 0;
}

export const monthNumber = (name: string): number => indexIn(MONTHS, name);
export const weekdayNumber = (name: string): number => indexIn(WEEKDAYS, name);
export const fullYear = (year: string): number => Number(year) + (year.length === 2 ? 2000 : 0);
export const dated = (year: number, month: number, date: string): Days | undefined => {
  const day = dayOf(year, month, numberOf(date));
  return day ? oneDay(day) : undefined;
};

/** In the year that is given or, with none, in the one that the question leans to. */
export function inYear(
  year: string,
  today: Day,
  lean: Lean,
  make: (year: number) => Days | undefined,
): Days | undefined {
  if (year) return make(fullYear(year));
  const candidates = [-1, 0, 1].map((shift) => make(yearOf(today) + shift));
  return leaning(candidates, today, lean);
}

export const namedMonth = (month: string, year: string, today: Day, lean: Lean): Days | undefined =>
  inYear(year, today, lean, (one) => months(one, monthNumber(month)));

/** FY26 is the year that ends in 2026. */
export function firstYearOf(first: string, second: string): number {
  if (!second) return fullYear(first) - 1;
  return fullYear(second) % 100 === (fullYear(first) + 1) % 100 ? fullYear(first) : Number.NaN;
}

/** One of the runs of `length` months that make up a year, counted from 1. */
export function partOfYear({ from }: Days, place: number, length: number): Days | undefined {
  const first = plusMonths(from, (place - 1) * length);
  return place * length <= 12 ? months(yearOf(first), monthOf(first), length) : undefined;
}

/** "The 5th" is the next one, unless the question is about the past. */
export function dayOfAMonth(date: string, today: Day, lean: Lean): Days | undefined {
  const month = yearOf(today) * 12 + monthOf(today) - 1;
  const candidates = [-2, -1, 0, 1, 2].map((shift) =>
    dated(Math.floor((month + shift) / 12), ((month + shift) % 12) + 1, date),
  );
  return leaning(candidates, today, lean === "past" ? lean : "future");
}

/** Two days mean that the words are ambiguous: "next Friday", or "Friday" said on a Friday. */
export function weekday(which: string, name: string, today: Day, lean: Lean): Days[] {
  const ahead = (weekdayNumber(name) - weekdayOf(today) + 7) % 7;
  const at = (...offsets: number[]): Days[] => [...new Set(offsets)].map((offset) => oneDay(plusDays(today, offset)));
  const thisWeek = weekdayNumber(name) - weekdayOf(today);
  if (/last|prev|preceding/.test(which) || (lean === "past" && !which)) return at(ahead - 7);
  if (which === "next") return at(ahead || 7, thisWeek + 7);
  if (lean === "past") return at(thisWeek);
  if (ahead || /this|is/.test(which)) return at(ahead);
  return which || lean === "future" ? at(7) : at(0, 7);
}

/** "Kal" is both tomorrow and yesterday. */
export const eitherWay =
  (days: number): Read =>
  (_, today, lean) =>
    oneDay(plusDays(today, lean === "past" ? -days : days));
export const fromToday =
  (days: number): Read =>
  (_, today) =>
    oneDay(plusDays(today, days));
