import type { DateOrder } from "../../../contracts/imports.ts";
import { MONTHS } from "../../../language/calendar.ts";
import { fits, orNil, type Reader, type ReadingRules, type Unreadable } from "./reader.ts";

const DAY_MS = 86_400_000;
const SERIAL_OF_1970 = 25_569;
const LAST_SERIAL = 2_958_465;

const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? | \(?(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\)?$/;
const TIME_OF_DAY =
  /(?:t|,? (?:at )?)(\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]\.?m\.?)?|(?<= )\d\d?(?:\.\d\d)? ?[ap]\.?m\.?) ?(z|utc|[+-]\d\d(?::?\d\d)?)?$/;
const YEAR_FIRST = /^(\d{4})[-/. ]?(\d\d)[-/. ]?(\d\d)$|^(\d{4})[-/. ](\d\d?)[-/. ](\d\d?)$/;
const YEAR_LAST = /^(\d\d?) ?[-/. ] ?(\d\d?) ?[-/. ] ?(\d{4}|\d\d)(?![\d:])/;
const DAY_THEN_NAME = /^(\d\d?)(?:st|nd|rd|th)?[-/. ]*(?:of )?([a-z]{3,9})[-/., ']*(\d{4}|\d\d)$/;
const NAME_THEN_DAY = /^([a-z]{3,9})[-/. ]*(\d\d?)(?:st|nd|rd|th)?[-/., ]+(\d{4}|\d\d)$/;
const SERIAL = /^\d{5}(?:\.\d+)?$/;

const NOT_A_DATE = { why: "is not a date. Write it as 05/08/2026, 5 Aug 2026 or 2026-08-05" };
const NOT_A_TIME = { why: "is not a time. Write it as 14:30 or 2:30 pm" };

const pad = (number: number): string => String(number).padStart(2, "0");

const simplified = (text: string): string =>
  text.normalize("NFKC").toLowerCase().replace(/[‐-―]/g, "-").replace(/\s+/g, " ").replace(WEEKDAY, "");

/** A spreadsheet's count of days as "2026-08-05", "2026-08-05 10:30" or, below one day, "10:30". */
export function fromSerial(serial: number): string | undefined {
  if (!(serial >= 0 && serial < LAST_SERIAL + 1)) return undefined;
  // Excel counts a 29 February 1900.
  const instant = new Date(Math.round((serial + Number(serial < 60) - SERIAL_OF_1970) * DAY_MS + 500)).toISOString();
  const [day, clock] = [instant.slice(0, 10), instant.slice(11, 16)];
  if (serial < 1) return clock;
  return Number.isInteger(serial) ? day : `${day} ${clock}`;
}

/** For a date whose day and month are both numbers: the one order it can be in, or "either". */
export function orderShownBy(text: string): DateOrder | "either" | undefined {
  const [, first, second] = simplified(text).match(YEAR_LAST)?.map(Number) ?? [];
  if (first === undefined || second === undefined) return undefined;
  if (first > 12 === second > 12) return "either";
  return first > 12 ? "day-first" : "month-first";
}

/** "2026-08-05", followed by " 10:30" where the cell gives a time other than midnight. */
export const dateAndTime: Reader = orNil((cell, rules) => {
  const [, isoYear, isoMonth, isoDay] = cell.match(/^(\d{4})-(\d\d)-(\d\d)$/) ?? [];
  if (isoYear) return calendarDay(isoYear, Number(isoMonth), isoDay) ?? { why: "is not a day of the calendar" };
  if (cell.length > 60) return NOT_A_DATE;

  const written = simplified(cell);
  const text = SERIAL.test(written) ? (fromSerial(Number(written)) ?? written) : written;
  const [suffix = "", clockText, offset] = text.match(TIME_OF_DAY) ?? [];
  const day = dayOf(text.slice(0, text.length - suffix.length), rules.dateOrder);
  if (typeof day !== "string" || !clockText) return day;
  const clock = clockOf(clockText);
  if (!clock) return NOT_A_DATE;
  const local = offset ? inZone(`${day}T${clock}`, offset, rules) : `${day} ${clock}`;
  return local?.replace(" 00:00", "") ?? NOT_A_DATE;
});

export const date: Reader = (text, rules) => {
  const read = dateAndTime(text, rules);
  return typeof read === "string" ? read.slice(0, 10) : read;
};

const NO_DATE_YET =
  /^(?:tb[ad]|awaited|date awaited|not (?:yet )?(?:listed|fixed|given)|(?:adjourned )?sine die|(?:case )?(?:disposed(?: off?)?|closed|decided|dismissed|decreed|withdrawn|settled))\.?$/i;

export const nextDate: Reader = (text, rules) => (NO_DATE_YET.test(text) ? null : dateAndTime(text, rules));

export const DATE_READERS: ReadonlySet<Reader> = new Set([date, dateAndTime, nextDate]);

const PLACEHOLDER =
  /^(?:(?:0000|0001|5000|9999)-\d\d-\d\d|\d\d?[-/.]\d\d?[-/.](?:0000|0001|5000|9999)|1899-12-3[01]|1900-01-0[01]|0?[01][-/.]0?[01][-/.]1900|00:00)(?:[T ][\d:.]+Z?)?$/;
const EPOCH = /^(?:1970-01-01|0?1[-/.]0?1[-/.]1970)/;

/** What eCourts, Excel and others write for no date. 1 January 1970 is one too, but somebody was born on it. */
export const isPlaceholder = (text: string, isRecent: boolean): boolean =>
  PLACEHOLDER.test(text) || (isRecent && EPOCH.test(text));

const REMARKED =
  /^(\d\d? ?[-/.] ?\d\d? ?[-/.] ?\d{2,4}|\d{4}-\d\d-\d\d|\d\d?\w{0,2}[-/. ]+[a-z]{3,9}[-/., ]+\d{2,4})(?:\s*[([]([^()[\]]+)[)\]]|[\s,:;–—-]+(\p{L}.*))$/isu;
/** A remark with another day or a time in it, or one that takes the date back, needs a person. */
const DOUBTFUL = /\d[-/.:]\d|\d ?[ap]\.?m|\d(?:st|nd|rd|th)|\d{4}|\?|\b(?:or|to \d+|not|cancel\w*|deleted)\b/i;

/** "06.08.2026 (for orders)" as its date and its remark. Of "Disposed" there is only the remark. */
export function splitRemark(text: string, read: Reader): [date?: string, remark?: string] {
  if (NO_DATE_YET.test(text)) return [undefined, text];
  const [, day, bracketed, remark = bracketed] = (text.length <= 200 && text.match(REMARKED)) || [];
  return day && remark && !DOUBTFUL.test(remark) && !fits(read, text) && fits(read, day) ? [day, remark.trim()] : [];
}

export const time: Reader = orNil((cell, { origin }) => {
  if (/^(?:[01]\d|2[0-3]):[0-5]\d$/.test(cell)) return cell;
  if (/^0\.\d+$/.test(cell)) return fromSerial(Number(cell)) ?? NOT_A_TIME;
  const text = simplified(cell).replace(/^\d{4}-\d\d-\d\d[t ]| ?(?:hrs?|hours|ist)\.?$/g, "");
  // A number cell drops the last zero of 10.30.
  const clock = clockOf(text.replace(/^(\d\d?\.\d)$/, "$10"));
  if (clock && origin !== "typed" && /^[1-6][:.][\d:]+$/.test(text))
    return { why: "may be morning or afternoon. Add am or pm" };
  return clock ?? NOT_A_TIME;
});

function dayOf(text: string, order: DateOrder): string | Unreadable {
  const [whole, first, second, year] = text.match(YEAR_LAST) ?? [];
  if (whole === text) {
    const [day, month] = order === "day-first" ? [first, second] : [second, first];
    return calendarDay(year, Number(month), day) ?? { why: `is not a day of the calendar, read ${order}` };
  }
  const numeric = text.match(YEAR_FIRST)?.slice(1).filter(Boolean);
  if (numeric) return calendarDay(numeric[0], Number(numeric[1]), numeric[2]) ?? NOT_A_DATE;
  const named = text.match(DAY_THEN_NAME);
  if (named) return calendarDay(named[3], monthNamed(named[2]), named[1]) ?? NOT_A_DATE;
  const american = text.match(NAME_THEN_DAY);
  return (american && calendarDay(american[3], monthNamed(american[1]), american[2])) ?? NOT_A_DATE;
}

const monthNamed = (name = "?"): number => MONTHS.findIndex((month) => month.toLowerCase().startsWith(name)) + 1;

/** A year of two digits lies between 1950 and 2049. */
function calendarDay(yearText = "", month: number, dayText = ""): string | undefined {
  const day = Number(dayText);
  const year = Number(yearText) + (yearText.length > 2 ? 0 : Number(yearText) < 50 ? 2000 : 1900);
  const exists = year >= 1900 && year < 2200 && new Date(Date.UTC(year, month - 1, day)).getUTCMonth() === month - 1;
  return exists ? `${year}-${pad(month)}-${pad(day)}` : undefined;
}

function clockOf(text: string): string | undefined {
  const [, hours, minutes, half] =
    text.match(/^(\d\d?)(?:[:.]?([0-5]\d)(?::\d\d(?:\.\d+)?)?)? ?(?:([ap])\.?m\.?)?$/) ?? [];
  const hour = Number(hours);
  if (half)
    return hour >= 1 && hour <= 12 ? `${pad((hour % 12) + (half === "p" ? 12 : 0))}:${minutes ?? "00"}` : undefined;
  return hour < 24 && (minutes || hour > 6) ? `${pad(hour)}:${minutes ?? "00"}` : undefined;
}

const zoneFormats = new Map<string, Intl.DateTimeFormat>();

/** An instant as "2026-08-05 10:30" on the clocks of a zone. */
function wallClock(instant: Date, timeZone: string): string {
  const format =
    zoneFormats.get(timeZone) ?? new Intl.DateTimeFormat("sv-SE", { timeZone, dateStyle: "short", timeStyle: "short" });
  zoneFormats.set(timeZone, format);
  return format.format(instant);
}

function inZone(local: string, offset: string, { timeZone }: ReadingRules): string | undefined {
  const zone = /^[+-]/.test(offset) ? offset.replace(":", "").padEnd(5, "0") : "Z";
  // Midnight with any offset is how systems write a plain day.
  if (local.endsWith("T00:00")) return local.slice(0, 10);
  const instant = new Date(local + zone);
  return Number.isNaN(instant.getTime()) ? undefined : wallClock(instant, timeZone);
}
