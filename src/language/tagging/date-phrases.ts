import { yearOf } from "../calendar.ts";
import { calendarPeriod, financialYear, months } from "../periods.ts";
import {
  DATE,
  dated,
  dayOfAMonth,
  FY,
  FY_YEARS,
  firstYearOf,
  fullYear,
  inYear,
  MONTH,
  MONTH_NAME,
  monthNumber,
  namedMonth,
  type Phrase,
  partOfYear,
  QUARTER,
  type Read,
  YEAR,
} from "./date-parts.ts";
import { MEASURE, numberOf, ORDINAL_WORD } from "./numbers.ts";

// Days, months and years by their names and numbers. Numbers are read day first.

const IN_YEAR = `(?:[ ,/-](?:of |in )?${YEAR})?`;
const NO_MONTH = `(?! (?:of )?${MONTH_NAME}\\b)`;
/** Nothing follows that would make the number an amount, an hour or part of a fuller date. */
const ALONE = `${NO_MONTH}(?!-| (?:${MEASURE}|(?:am|pm|baje|oclock|se zyada|se kam)\\b))`;
/** After these a number is a label: "court 9", "item no 12". */
const UNLABELLED = `(?<!\\b(?:court|hall|item|no|number|rs|room|top|${MONTH_NAME})[ .]|[-/])`;

const bareDay: Read = ([date = ""], today, lean) => dayOfAMonth(date, today, lean);
const dayAndMonth: Read = ([date = "", month], today, lean) =>
  inYear("", today, lean, (year) => dated(year, Number(month), date));

const DAYS: Phrase[] = [
  // "2026-08-05", "2026-Aug-05", "5/8/26", "5/8", "14.08"
  [`${YEAR}[-/](\\d\\d)[-/](\\d\\d)`, ([year, month, date = ""]) => dated(Number(year), Number(month), date)],
  [
    `${YEAR}[-/]${MONTH}[-/](\\d\\d?)`,
    ([year, month = "", date = ""]) => dated(Number(year), monthNumber(month), date),
  ],
  [
    "(\\d\\d?)[-/.](\\d\\d?)[-/.](\\d{4}|\\d\\d)",
    ([date = "", month, year = ""]) => dated(fullYear(year), Number(month), date),
  ],
  [`(\\d\\d?)/(\\d\\d?)(?! ${MEASURE})`, dayAndMonth],
  [`(?<!(?:rs|\\bat)[ .])(\\d\\d?)\\.(\\d\\d)${ALONE}`, dayAndMonth],
  // "5th of August", "5-Aug-26", "August 5, 2026"
  [
    `${DATE}(?: of |[ /-]?)${MONTH}(?:[-/](\\d\\d)(?! ?${MONTH_NAME})|${IN_YEAR})`,
    ([date = "", month = "", short, year], today, lean) =>
      inYear(year || short || "", today, lean, (one) => dated(one, monthNumber(month), date)),
  ],
  [
    `${MONTH} (?:the )?${DATE}(?! (?:week|half)\\b)${IN_YEAR}`,
    ([month = "", date = "", year = ""], today, lean) =>
      inYear(year, today, lean, (one) => dated(one, monthNumber(month), date)),
  ],
  // "The 5th", "5 tareekh", "on the first"
  [`(?<!${MONTH_NAME} )(\\d\\d?)(?:(?:st|nd|rd|th)(?: date)?| date)${NO_MONTH}`, bareDay],
  [
    `(?<=\\b(?:on|by|till|until|since|from|to|for|before|after) the )(${ORDINAL_WORD})(?=$| (?:or|and|at|to|in|for|please|instead)\\b)`,
    bareDay,
  ],
  // Few things but days are counted so high.
  [
    `(?<=\\b(?:on|by|till|until) the )((?=\\w+teenth|t[wh]\\w+t[iy]|eleventh|twelfth)(?:${ORDINAL_WORD}))(?! of\\b| ${MONTH_NAME}| floor)`,
    bareDay,
  ],
  // A number alone is a day only by the words around it: "20 ko", "on 26", "20 nahi 23", or as a whole reply.
  [`${UNLABELLED}(\\d\\d?)(?= (?:ko|wala|ki|se|tak|ke baad|nahi)\\b)${ALONE}`, bareDay],
  [
    `(?<=^|\\b(?:on|on the|date|dated|jagah|\\d+ nahi|\\d+ se|badalkar) )(\\d\\d?)(?<!^\\d+(?=.))(?! (?:ko|wala|ki|se|tak|ke baad|nahi|date)\\b)${ALONE}`,
    bareDay,
  ],
  ["christmas", (_, today, lean) => inYear("", today, lean, (year) => dated(year, 12, "25"))],
];

const MONTHS_AND_YEARS: Phrase[] = [
  // "March 2026", "Dec/2018", "last March"
  [
    `(?:month of )?${MONTH}(?: month)?${IN_YEAR}`,
    ([month = "", year = ""], today, lean) => namedMonth(month, year, today, lean),
  ],
  [
    `${MONTH} quarter|quarter end(?:ed|ing)(?: in)? ${MONTH}`,
    (groups, today, lean) => {
      const last = namedMonth(groups.join(""), "", today, lean === "nearest" ? "past" : lean);
      return last && calendarPeriod("quarter", last.from, 0);
    },
  ],
  [`this ${MONTH}`, ([month = ""], today) => months(yearOf(today), monthNumber(month))],
  [
    `(coming|next|last) ${MONTH}`,
    // Said in July, "last July" and "next July" are not this one.
    ([which, month = ""], today) => {
      const from = calendarPeriod("month", today, which === "last" ? -1 : 1)?.from ?? today;
      return namedMonth(month, "", from, which === "last" ? "past" : "future");
    },
  ],
  // "11/2016", "2016-11". "2011-12" is a financial year.
  [`${UNLABELLED}(\\d\\d?)[-/]${YEAR}`, ([month, year]) => months(Number(year), Number(month))],
  [
    `(?<![-/])${YEAR}[-/](\\d{4}|\\d\\d?)(?!-\\d)(?: ${FY})?`,
    ([year = "", second = ""]) => financialYear(firstYearOf(year, second)) ?? months(Number(year), Number(second)),
  ],
  // "Calendar year 2025", "FY26"
  [
    `(?:(?:calendar )?year |calendar |cy ?)?(?<!rs[ .]|\\b\\d+-)${YEAR}(?!-\\d\\d?\\b| rs\\b)`,
    ([year]) => months(Number(year), 1, 12),
  ],
  [`(?:(?:this|is|last) year )?${FY_YEARS}`, ([first = "", second = ""]) => financialYear(firstYearOf(first, second))],
  // "Q1" alone may be of either kind of year.
  [
    QUARTER,
    ([digit, word], today) =>
      ["year", "fy"].map((unit) => {
        const year = calendarPeriod(unit, today, 0);
        return year && partOfYear(year, numberOf(digit || word || ""), 3);
      }),
  ],
];

export const NAMED_PHRASES = [...DAYS, ...MONTHS_AND_YEARS];
