import { yearOf } from "../calendar.ts";
import { calendarPeriod, financialYearOf, oneDay, shifted } from "../periods.ts";
import {
  eitherWay,
  FY,
  fromToday,
  type Phrase,
  type Read,
  STRETCH,
  shiftOf,
  UNIT,
  WEEKDAY,
  WHICH,
  weekday,
} from "./date-parts.ts";
import { numberOf, SMALL_NUMBER } from "./numbers.ts";

// Days and periods that are counted from today.

const DAYS: Phrase[] = [
  ["today|tonight|this (?:morning|forenoon|afternoon|evening)s?", fromToday(0)],
  ["tomorrow", fromToday(1)],
  ["yesterday|last (?:evening|night)s?", fromToday(-1)],
  ["day after(?: tomorrow)?", fromToday(2)],
  ["day before yesterday", fromToday(-2)],
  ["kal", eitherWay(1)],
  ["parson", eitherWay(2)],
  [`(?:(?:this )?${WHICH} )?${WEEKDAY}`, ([which = "", name = ""], today, lean) => weekday(which, name, today, lean)],
];

const period =
  (shift: number): Read =>
  (groups, today) =>
    calendarPeriod(groups.join(""), today, shift);
/** "The week after" and "the month of May" are not this one. */
const NO_OTHER = "(?! (?:of|after|before|wise|ending|starting|is out|is over|ends|\\d{4})\\b)";

const PERIODS: Phrase[] = [
  [
    `(?<!next |next to |last to )${WHICH} ${UNIT}`,
    ([which = "", unit = ""], today) => calendarPeriod(unit, today, shiftOf(which)),
  ],
  [`(?:the|my) (week)${NO_OTHER}(?: ahead)?`, period(0)],
  [
    `(?:the|my) weekend${NO_OTHER}(?: ahead)?|(?<!(?:the|my|this|is|next|last|coming|previous) )weekend`,
    (_, today, lean) => calendarPeriod("weekend", today, lean === "past" ? -1 : 0),
  ],
  [`(?:(?<=\\b(?:for|of|during) )the|my) (?!week)${UNIT}${NO_OTHER}(?: ahead)?`, period(0)],
  [`(?<=(?:end|start|beginning|rest) of )${UNIT}${NO_OTHER}`, period(0)],
  [`${UNIT} after next|next (?:to )?next ${UNIT}`, period(2)],
  [`${UNIT} before last|last to last ${UNIT}`, period(-2)],
  [
    `(?:${WHICH} )?(month|quarter|week|year)[ -]end`,
    ([which = "", unit = ""], today) => oneDay(calendarPeriod(unit, today, shiftOf(which))?.to ?? today),
  ],
  [
    "ytd|year to date",
    (_, today) => [`${yearOf(today)}-01-01`, `${financialYearOf(today)}-04-01`].map((from) => ({ from, to: today })),
  ],
  [`fytd|${FY} to date`, (_, today) => ({ from: `${financialYearOf(today)}-04-01`, to: today })],
  ["mtd|month to date", (_, today) => ({ from: `${today.slice(0, 8)}01`, to: today })],
];

const LENGTH = `(${SMALL_NUMBER}|a) ?${STRETCH}`;
/** "Within 15 days of issue" is counted from another day than today. */
const FROM_TODAY = "(?! (?:of|from|after|before|ke)\\b)";
const IN_HINDI = `(?<!(?:last|past|next|previous) )${LENGTH}`;

const dayAway =
  (sign: number): Read =>
  (groups, today) => {
    const [count = "", unit = ""] = groups.filter(Boolean);
    return oneDay(shifted(today, sign * numberOf(count), unit));
  };
const stretch =
  (way?: "past" | "future"): Read =>
  (groups, today, lean) => {
    const [unit = "", count = "a"] = groups.filter(Boolean).reverse();
    return (way ?? lean) === "past"
      ? { from: shifted(today, -numberOf(count), unit), to: today }
      : { from: today, to: shifted(today, numberOf(count), unit) };
  };

const STRETCHES: Phrase[] = [
  [`(?:within|in) ${LENGTH}${FROM_TODAY}|${IN_HINDI} (?:mein|me|ke andar)`, stretch()],
  [`(?:within )?(?:the )?(?:next|coming|upcoming) ${LENGTH}|(?:next|coming) (fortnight)`, stretch("future")],
  [
    `(?:(?:within|over) (?:the )?)?(?:(?:last|past|previous) ${LENGTH}|past ${STRETCH}|last (fortnight))`,
    stretch("past"),
  ],
  [`in ${LENGTH}${FROM_TODAY}(?: time)?|${LENGTH} (?:from now|hence)|${IN_HINDI} (?:mein|me|(?:ke )?baad)`, dayAway(1)],
  [`(${SMALL_NUMBER}) (day) (?:ago|back|pehle)`, dayAway(-1)],
];

export const RELATIVE_PHRASES = [...DAYS, ...PERIODS, ...STRETCHES];
