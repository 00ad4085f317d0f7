import { type Day, dayOf, MONTHS, monthOf, plusDays, plusMonths, WEEKDAYS, weekdayOf, yearOf } from "../calendar.ts";
import {
  calendarPeriod,
  type Days,
  financialYear,
  financialYearOf,
  leaning,
  months,
  oneDay,
  shifted,
} from "../periods.ts";
import type { Lean } from "../sense.ts";
import { numberOf, SMALL_NUMBER, whole } from "./line.ts";

type Read = (groups: string[], today: Day, lean: Lean) => Days | undefined | (Days | undefined)[];

const names = (all: string[], more: string): string =>
  `(${all.map((name) => `${name}|${name.slice(0, 3)}`).join("|")}|${more})`.toLowerCase();
const indexIn = (all: string[], word: string): number =>
  all.findIndex((name) => name.toLowerCase().startsWith(word.slice(0, 3))) + 1;

const MONTH = names(MONTHS, "sept");
const WEEKDAY = names(WEEKDAYS, "tues|thur|thurs|mondays|tuesdays|wednesdays|thursdays|fridays");
const DATE = "(\\d\\d?)(?:st|nd|rd|th)?";
const YEAR = "((?:19|20)\\d\\d)";
const FY = "(?:fy|f.y|financial year|fiscal year|fiscal|fin year)";
const FY_YEARS = `${FY}[ -]?(\\d{4}|\\d\\d)(?:(?:[-/]| - | )(\\d{4}|\\d\\d))?`;
const UNIT = `(week|weekend|month|quarter|year|calendar year|${FY})`;
const STRETCH = "(day|week|fortnight|month|year)";
const WHICH = "(this|is|current|present|next|coming|upcoming|following|last|previous|prev)";
const QUARTER = "(?:q([1-4])|(first|second|third|fourth|1st|2nd|3rd|4th) quarter)";
const TO = "( to | till | until | and | or | aur | se | - |-| )";

const shiftOf = (which: string): number => (/next|coming|following/.test(which) ? 1 : /last|prev/.test(which) ? -1 : 0);
const fullYear = (year: string): number => Number(year) + (year.length === 2 ? 2000 : 0);
const dated = (year: number, month: number, date: string): Days | undefined => {
  const day = dayOf(year, month, Number(date));
  return day ? oneDay(day) : undefined;
};
const quarterOf = (digit: string, word: string): number =>
  Number(digit || word.replace(/\D/g, "")) || ["first", "second", "third", "fourth"].indexOf(word) + 1;

function inYear(year: string, today: Day, lean: Lean, make: (year: number) => Days | undefined): Days | undefined {
  return year
    ? make(fullYear(year))
    : leaning(
        [-1, 0, 1].map((shift) => make(yearOf(today) + shift)),
        today,
        lean,
      );
}

/** FY26 is the year that ends in 2026. */
function firstYearOf(first: string, second: string): number {
  if (!second) return fullYear(first) - 1;
  return fullYear(second) % 100 === (fullYear(first) + 1) % 100 ? fullYear(first) : Number.NaN;
}

function fiscalQuarter(firstYear: number, quarter: number): Days | undefined {
  return months(firstYear + (quarter === 4 ? 1 : 0), ((quarter * 3) % 12) + 1, 3);
}

function weekday(which: string, name: string, today: Day, lean: Lean): Days[] {
  const ahead = (indexIn(WEEKDAYS, name) - weekdayOf(today) + 7) % 7;
  const at = (...offsets: number[]): Days[] => [...new Set(offsets)].map((offset) => oneDay(plusDays(today, offset)));
  const thisWeek = indexIn(WEEKDAYS, name) - weekdayOf(today);
  if (/last|prev/.test(which) || (lean === "past" && !which)) return at(ahead - 7);
  if (which === "next") return at(ahead || 7, thisWeek + 7);
  if (lean === "past") return at(thisWeek);
  return ahead || /this|is/.test(which) ? at(ahead) : which || lean === "future" ? at(7) : at(0, 7);
}

function weekdayInWeek(name: string, which: string, today: Day): Days {
  return oneDay(plusDays(today, indexIn(WEEKDAYS, name) - weekdayOf(today) + 7 * shiftOf(which)));
}

const eitherWay =
  (days: number): Read =>
  (_, today, lean) =>
    oneDay(plusDays(today, lean === "past" ? -days : days));
const fromToday =
  (days: number): Read =>
  (_, today) =>
    oneDay(plusDays(today, days));

/** Ways to name a day or a run of days. Numbers are read day first. */
const PHRASES: [string, Read][] = [
  ["today|tonight", fromToday(0)],
  ["tomorrow", fromToday(1)],
  ["yesterday", fromToday(-1)],
  [
    `(first|1st|last day|start|beginning) of ${MONTH}(?: ${YEAR})?`,
    ([which, month = "", year = ""], today, lean) => {
      const days = inYear(year, today, lean, (one) => months(one, indexIn(MONTHS, month)));
      return days && oneDay(which === "last day" ? days.to : days.from);
    },
  ],
  [
    `(?:start|beginning) of (?:the |this )?${UNIT}`,
    ([unit = ""], today) => oneDay(calendarPeriod(unit, today, 0)?.from ?? today),
  ],
  ["day after(?: tomorrow)?", fromToday(2)],
  ["day before yesterday", fromToday(-2)],
  ["kal", eitherWay(1)],
  ["parson", eitherWay(2)],
  [`${YEAR}-(\\d\\d)-(\\d\\d)`, ([year = "", month, date = ""]) => dated(Number(year), Number(month), date)],
  [
    "(\\d\\d?)[-/.](\\d\\d?)[-/.](\\d{4}|\\d\\d)",
    ([date = "", month, year = ""]) => dated(fullYear(year), Number(month), date),
  ],
  [
    "(\\d\\d?)/(\\d\\d?)",
    ([date = "", month], today, lean) => inYear("", today, lean, (year) => dated(year, Number(month), date)),
  ],
  [
    `(?:${WEEKDAY} (?:the )?)?${DATE}(?: of |[ -]?)${MONTH}(?:[ ,-]${YEAR}|-(\\d\\d))?`,
    ([, date = "", month = "", year, short], today, lean) =>
      inYear(year || short || "", today, lean, (one) => dated(one, indexIn(MONTHS, month), date)),
  ],
  [
    `${MONTH} (?:the )?${DATE}(?:[ ,]${YEAR})?`,
    ([month = "", date = "", year = ""], today, lean) =>
      inYear(year, today, lean, (one) => dated(one, indexIn(MONTHS, month), date)),
  ],
  [
    `(from |between )?${DATE}${TO}${DATE} (?:of )?${MONTH}(?: ${YEAR})?(?: tak)?`,
    ([opening = "", first = "", join = "", last = "", month = "", year = ""], today, lean) =>
      inYear(year, today, lean, (one) => {
        const [from, to] = [first, last].map((date) => dayOf(one, indexIn(MONTHS, month), Number(date)));
        // "22 and 25 July" are two days, which make a range only if they touch.
        const isRange = opening === "between " || !/and|or|aur|^ $/.test(join) || Number(last) === Number(first) + 1;
        return from && to && from <= to && isRange ? { from, to } : undefined;
      }),
  ],
  [
    `(?:${WEEKDAY} (?:the )?)?(\\d\\d?)(?:(?:st|nd|rd|th)(?: date)?| date)`,
    ([, date = ""], today, lean) =>
      leaning(
        [-1, 0, 1].map((shift) => plusMonths(today, shift)).map((day) => dated(yearOf(day), monthOf(day), date)),
        today,
        lean === "past" ? lean : "future",
      ),
  ],
  [
    `(?:month of )?${MONTH}(?: month)?(?:[ ,-](?:of )?${YEAR})?`,
    ([month = "", year = ""], today, lean) => inYear(year, today, lean, (one) => months(one, indexIn(MONTHS, month))),
  ],
  [
    `${MONTH} (?:of )?${WHICH} year`,
    ([month = "", which = ""], today) => months(yearOf(today) + shiftOf(which), indexIn(MONTHS, month)),
  ],
  [
    `${WHICH} year ${MONTH}`,
    ([which = "", month = ""], today) => months(yearOf(today) + shiftOf(which), indexIn(MONTHS, month)),
  ],
  [
    `(this|coming|last) ${MONTH}`,
    ([which = "", month = ""], today) =>
      inYear(which === "this" ? String(yearOf(today)) : "", today, which === "last" ? "past" : "future", (one) =>
        months(one, indexIn(MONTHS, month)),
      ),
  ],
  [`(?:(?:calendar )?year |calendar |cy ?)?${YEAR}`, ([year]) => months(Number(year), 1, 12)],
  [`(?:(?:this )?${WHICH} )?${WEEKDAY}`, ([which = "", name = ""], today, lean) => weekday(which, name, today, lean)],
  [`${WEEKDAY} (?:of )?${WHICH} week`, ([name = "", which = ""], today) => weekdayInWeek(name, which, today)],
  [`${WHICH} week (?:on )?${WEEKDAY}`, ([which = "", name = ""], today) => weekdayInWeek(name, which, today)],
  [`${WHICH} ${UNIT}`, ([which = "", unit = ""], today) => calendarPeriod(unit, today, shiftOf(which))],
  [
    "(?:(?:for|of|during|over) the|my) (week|weekend|month)(?! of)(?: ahead)?",
    ([unit = ""], today) => calendarPeriod(unit, today, 0),
  ],
  ["(week|month) after next", ([unit = ""], today) => calendarPeriod(unit, today, 2)],
  ["next to next (week|month)", ([unit = ""], today) => calendarPeriod(unit, today, 2)],
  ["(week|month|year) before last", ([unit = ""], today) => calendarPeriod(unit, today, -2)],
  [
    `(?:rest|remainder|balance) of (?:the |this )?${UNIT}`,
    ([unit = ""], today) => ({ from: today, to: calendarPeriod(unit, today, 0)?.to ?? today }),
  ],
  [
    `(?:(?:within )?(?:the )?(?:next|coming|upcoming)|within) (${SMALL_NUMBER}|a) ?${STRETCH}|(?:next|coming) (fortnight)`,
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
  [`(?:(?:this|is|last) year )?${FY_YEARS}`, ([first = "", second = ""]) => financialYear(firstYearOf(first, second))],
  [`${YEAR}[-/](\\d\\d|\\d{4})(?: ${FY})?`, ([first = "", second = ""]) => financialYear(firstYearOf(first, second))],
  [
    `${QUARTER} (?:of )?${YEAR}`,
    ([digit = "", word = "", year]) => months(Number(year), quarterOf(digit, word) * 3 - 2, 3),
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
      months(yearOf(today) + shiftOf(which), quarterOf(digit, word) * 3 - 2, 3),
  ],
  [
    QUARTER,
    ([digit = "", word = ""], today) => [
      months(yearOf(today), quarterOf(digit, word) * 3 - 2, 3),
      fiscalQuarter(financialYearOf(today), quarterOf(digit, word)),
    ],
  ],
  [
    `(?:(first|second) half|h([12])) (?:of )?${YEAR}`,
    ([word, digit, year]) => months(Number(year), word === "first" || digit === "1" ? 1 : 7, 6),
  ],
  [
    `(?:first|1st) week of ${MONTH}(?: ${YEAR})?`,
    ([month = "", year = ""], today, lean) => {
      const from = inYear(year, today, lean, (one) => months(one, indexIn(MONTHS, month)))?.from;
      return from ? { from, to: plusDays(from, 6) } : undefined;
    },
  ],
  [
    "ytd|year to date",
    (_, today) => [`${yearOf(today)}-01-01`, `${financialYearOf(today)}-04-01`].map((from) => ({ from, to: today })),
  ],
  ["mtd|month to date", (_, today) => ({ from: `${today.slice(0, 8)}01`, to: today })],
  [
    `end of (?:the )?(?:${WHICH} )?${UNIT}|(?:${WHICH} )?(month|week|year)[ -]end`,
    ([which, unit, otherWhich, otherUnit], today) =>
      oneDay(calendarPeriod(unit || otherUnit || "", today, shiftOf(which || otherWhich || ""))?.to ?? today),
  ],
  [
    `end of ${MONTH}|${MONTH} end`,
    ([month, other], today, lean) =>
      oneDay(inYear("", today, lean, (one) => months(one, indexIn(MONTHS, month || other || "")))?.to ?? today),
  ],
];

export const DATE_PHRASES: { pattern: RegExp; read: Read }[] = PHRASES.map(([source, read]) => ({
  pattern: whole(source),
  read,
}));
