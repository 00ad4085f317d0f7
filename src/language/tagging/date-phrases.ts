import { dayOf, monthOf, plusDays, plusMonths, yearOf } from "../calendar.ts";
import { calendarPeriod, financialYear, financialYearOf, leaning, months, oneDay, shifted } from "../periods.ts";
import {
  calendarQuarter,
  DATE,
  dated,
  eitherWay,
  FY,
  FY_YEARS,
  firstYearOf,
  fiscalQuarter,
  fromToday,
  fullYear,
  inYear,
  MONTH,
  monthNumber,
  namedMonth,
  type Phrase,
  QUARTER,
  quarterOf,
  type Read,
  STRETCH,
  shiftOf,
  TO,
  UNIT,
  WEEKDAY,
  WHICH,
  weekday,
  weekdayInWeek,
  YEAR,
} from "./date-parts.ts";
import { numberOf, SMALL_NUMBER, whole } from "./line.ts";

/** Days and months. Numbers are read day first. */
const NAMED: Phrase[] = [
  ["today|tonight", fromToday(0)],
  ["tomorrow", fromToday(1)],
  ["yesterday", fromToday(-1)],
  // "Start of March"
  [
    `(first|1st|last day|start|beginning) of ${MONTH}(?: ${YEAR})?`,
    ([which, month = "", year = ""], today, lean) => {
      const days = namedMonth(month, year, today, lean);
      return days && oneDay(which === "last day" ? days.to : days.from);
    },
  ],
  // "Beginning of the quarter"
  [
    `(?:start|beginning) of (?:the |this )?${UNIT}`,
    ([unit = ""], today) => oneDay(calendarPeriod(unit, today, 0)?.from ?? today),
  ],
  [
    `${DATE}(?: of | )${MONTH} (?:of )?${WHICH} year`,
    ([date = "", month = "", which = ""], today) => dated(yearOf(today) + shiftOf(which), monthNumber(month), date),
  ],
  ["day after(?: tomorrow)?", fromToday(2)],
  ["day before yesterday", fromToday(-2)],
  ["kal", eitherWay(1)],
  ["parson", eitherWay(2)],
  // "2026-08-05", "5/8/26", "5/8"
  [`${YEAR}-(\\d\\d)-(\\d\\d)`, ([year = "", month, date = ""]) => dated(Number(year), Number(month), date)],
  [
    "(\\d\\d?)[-/.](\\d\\d?)[-/.](\\d{4}|\\d\\d)",
    ([date = "", month, year = ""]) => dated(fullYear(year), Number(month), date),
  ],
  [
    "(\\d\\d?)/(\\d\\d?)",
    ([date = "", month], today, lean) => inYear("", today, lean, (year) => dated(year, Number(month), date)),
  ],
  // "Friday the 5th of August", "August 5, 2026"
  [
    `(?:${WEEKDAY} (?:the )?)?${DATE}(?: of |[ -]?)${MONTH}(?:[ ,-]${YEAR}|-(\\d\\d))?`,
    ([, date = "", month = "", year, short], today, lean) =>
      inYear(year || short || "", today, lean, (one) => dated(one, monthNumber(month), date)),
  ],
  [
    `${MONTH} (?:the )?${DATE}(?:[ ,]${YEAR})?`,
    ([month = "", date = "", year = ""], today, lean) =>
      inYear(year, today, lean, (one) => dated(one, monthNumber(month), date)),
  ],
  // "22 to 25 July"
  [
    `(from |between )?${DATE}${TO}${DATE} (?:of )?${MONTH}(?: ${YEAR})?(?: tak)?`,
    ([opening = "", first = "", join = "", last = "", month = "", year = ""], today, lean) =>
      inYear(year, today, lean, (one) => {
        const [from, to] = [first, last].map((date) => dayOf(one, monthNumber(month), Number(date)));
        // "22 and 25 July" are two days, which make a range only if they touch.
        const isRange = opening === "between " || !/and|or|aur|^ $/.test(join) || Number(last) === Number(first) + 1;
        return from && to && from <= to && isRange ? { from, to } : undefined;
      }),
  ],
  // "The 5th"
  [
    `(?:${WEEKDAY} (?:the )?)?(\\d\\d?)(?:(?:st|nd|rd|th)(?: date)?| date)`,
    ([, date = ""], today, lean) =>
      leaning(
        [-1, 0, 1].map((shift) => plusMonths(today, shift)).map((day) => dated(yearOf(day), monthOf(day), date)),
        today,
        lean === "past" ? lean : "future",
      ),
  ],
  // "March 2026", "March last year", "last year March", "last March"
  [
    `(?:month of )?${MONTH}(?: month)?(?:[ ,-](?:of )?${YEAR})?`,
    ([month = "", year = ""], today, lean) => namedMonth(month, year, today, lean),
  ],
  [
    `${MONTH} (?:of )?${WHICH} year`,
    ([month = "", which = ""], today) => months(yearOf(today) + shiftOf(which), monthNumber(month)),
  ],
  [
    `${WHICH} year ${MONTH}`,
    ([which = "", month = ""], today) => months(yearOf(today) + shiftOf(which), monthNumber(month)),
  ],
  [
    `(this|coming|last) ${MONTH}`,
    ([which = "", month = ""], today) =>
      namedMonth(month, which === "this" ? String(yearOf(today)) : "", today, which === "last" ? "past" : "future"),
  ],
  // "Calendar year 2025"
  [`(?:(?:calendar )?year |calendar |cy ?)?${YEAR}`, ([year]) => months(Number(year), 1, 12)],
];

/** Weekdays and stretches that are counted from today. */
const RELATIVE: Phrase[] = [
  // "Next Friday", "Friday of next week", "next week Friday"
  [`(?:(?:this )?${WHICH} )?${WEEKDAY}`, ([which = "", name = ""], today, lean) => weekday(which, name, today, lean)],
  [`${WEEKDAY} (?:of )?${WHICH} week`, ([name = "", which = ""], today) => weekdayInWeek(name, which, today)],
  [`${WHICH} week (?:on )?${WEEKDAY}`, ([which = "", name = ""], today) => weekdayInWeek(name, which, today)],
  // "This month", "for the week ahead"
  [`${WHICH} ${UNIT}`, ([which = "", unit = ""], today) => calendarPeriod(unit, today, shiftOf(which))],
  [
    "(?:(?:for|of|during|over) the|my) (week|weekend|month)(?! of)(?: ahead)?",
    ([unit = ""], today) => calendarPeriod(unit, today, 0),
  ],
  ["(week|month) after next", ([unit = ""], today) => calendarPeriod(unit, today, 2)],
  ["next to next (week|month)", ([unit = ""], today) => calendarPeriod(unit, today, 2)],
  ["(week|month|year) before last", ([unit = ""], today) => calendarPeriod(unit, today, -2)],
  // "Rest of the week"
  [
    `(?:rest|remainder|balance) of (?:the |this )?${UNIT}`,
    ([unit = ""], today) => ({ from: today, to: calendarPeriod(unit, today, 0)?.to ?? today }),
  ],
  // "Next 10 days", "past 3 months", "3 days ago"
  [
    // "Within 15 days of issue" is counted from another day than today.
    `within (${SMALL_NUMBER}|a) ?${STRETCH}(?! (?:of|from|after|before|ke))`,
    ([count = "", unit = ""], today, lean) =>
      lean === "past"
        ? { from: shifted(today, -numberOf(count), unit), to: today }
        : { from: today, to: shifted(today, numberOf(count), unit) },
  ],
  [
    `(?:within )?(?:the )?(?:next|coming|upcoming) (${SMALL_NUMBER}|a) ?${STRETCH}|(?:next|coming) (fortnight)`,
    ([count = "", unit, fortnight], today) => ({
      from: today,
      to: shifted(today, numberOf(count), unit || fortnight || ""),
    }),
  ],
  [
    `(?:(?:within|over) (?:the )?)?(?:(?:last|past|previous) (${SMALL_NUMBER}) ?${STRETCH}|past ${STRETCH}|last (fortnight))`,
    ([count = "", ...units], today) => ({
      from: shifted(today, -numberOf(count), units.find(Boolean) ?? ""),
      to: today,
    }),
  ],
  [`(${SMALL_NUMBER}) day (?:ago|back)`, ([count = ""], today) => oneDay(plusDays(today, -numberOf(count)))],
];

/** Financial years, quarters and halves. */
const ACCOUNTING: Phrase[] = [
  // "FY26", "2025-26"
  [`(?:(?:this|is|last) year )?${FY_YEARS}`, ([first = "", second = ""]) => financialYear(firstYearOf(first, second))],
  [`${YEAR}[-/](\\d\\d|\\d{4})(?: ${FY})?`, ([first = "", second = ""]) => financialYear(firstYearOf(first, second))],
  // "Q1 2026", "Q1 FY26", "FY26 Q1", "Q1 of last financial year", "Q1 of last year"
  [
    `${QUARTER} (?:of )?${YEAR}`,
    ([digit = "", word = "", year]) => calendarQuarter(Number(year), quarterOf(digit, word)),
  ],
  [
    `${QUARTER} (?:of )?(?:the )?${FY_YEARS}`,
    ([digit = "", word = "", first = "", second = ""]) =>
      fiscalQuarter(firstYearOf(first, second), quarterOf(digit, word)),
  ],
  [
    `${FY_YEARS} ${QUARTER}`,
    ([first = "", second = "", digit = "", word = ""]) =>
      fiscalQuarter(firstYearOf(first, second), quarterOf(digit, word)),
  ],
  [
    `${QUARTER} (?:of )?(?:the )?${WHICH} ${FY}`,
    ([digit = "", word = "", which = ""], today) =>
      fiscalQuarter(financialYearOf(today) + shiftOf(which), quarterOf(digit, word)),
  ],
  [
    `${QUARTER} (?:of )?${WHICH} year`,
    ([digit = "", word = "", which = ""], today) =>
      calendarQuarter(yearOf(today) + shiftOf(which), quarterOf(digit, word)),
  ],
  // "Q1" alone may be of either kind of year
  [
    QUARTER,
    ([digit = "", word = ""], today) => [
      calendarQuarter(yearOf(today), quarterOf(digit, word)),
      fiscalQuarter(financialYearOf(today), quarterOf(digit, word)),
    ],
  ],
  // "H1 2026"
  [
    `(?:(first|second) half|h([12])) (?:of )?${YEAR}`,
    ([word, digit, year]) => months(Number(year), word === "first" || digit === "1" ? 1 : 7, 6),
  ],
];

/** The start or the end of a period. */
const PARTIAL: Phrase[] = [
  // "First week of March"
  [
    `(?:first|1st) week of ${MONTH}(?: ${YEAR})?`,
    ([month = "", year = ""], today, lean) => {
      const from = namedMonth(month, year, today, lean)?.from;
      return from ? { from, to: plusDays(from, 6) } : undefined;
    },
  ],
  [
    "ytd|year to date",
    (_, today) => [`${yearOf(today)}-01-01`, `${financialYearOf(today)}-04-01`].map((from) => ({ from, to: today })),
  ],
  ["mtd|month to date", (_, today) => ({ from: `${today.slice(0, 8)}01`, to: today })],
  // "End of next month", "March end"
  [
    `end of (?:the )?(?:${WHICH} )?${UNIT}|(?:${WHICH} )?(month|week|year)[ -]end`,
    ([which, unit, otherWhich, otherUnit], today) =>
      oneDay(calendarPeriod(unit || otherUnit || "", today, shiftOf(which || otherWhich || ""))?.to ?? today),
  ],
  [
    `end of ${MONTH}|${MONTH} end`,
    ([month, other], today, lean) => oneDay(namedMonth(month || other || "", "", today, lean)?.to ?? today),
  ],
];

/** Ways to name a day or a run of days. */
export const DATE_PHRASES: { pattern: RegExp; read: Read }[] = [...NAMED, ...RELATIVE, ...ACCOUNTING, ...PARTIAL].map(
  ([source, read]) => ({ pattern: whole(source), read }),
);
