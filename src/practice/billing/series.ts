import { YEAR_MARK } from "../../contracts/letterhead.ts";
import type { Day } from "../../language/calendar.ts";
import { financialYearOf } from "../../language/periods.ts";

/** Numbers that differ only in their serial. */
export interface Series {
  before: string;
  /** As one of them writes it, leading zeros and all. */
  serial: string;
  after: string;
}

/** What comes before the serial, the serial, and a year that may follow it. */
const NUMBERED = /^(.*?)(\d{1,12})((?:[/-](?:(?:19|20)\d\d(?:-\d\d)?|\{FY\}))?)$/;

export const RECENT = 20;

export function seriesOf(number: string): Series | undefined {
  const [, before = "", serial, after = ""] = NUMBERED.exec(number) ?? [];
  return serial ? { before, serial, after } : undefined;
}

export const isSameSeries = (one: Series, other: Series): boolean =>
  one.before === other.before && one.after === other.after;

export const numberIn = ({ before, serial, after }: Series, place: number): string =>
  `${before}${String(place).padStart(serial.length, "0")}${after}`;

/** The one that most of the recent numbers are in, at its highest serial. `numbers` has the latest first. */
export function usualSeries(numbers: string[]): Series | undefined {
  const all = numbers.flatMap((number) => seriesOf(number) ?? []);
  const recent = all.slice(0, RECENT);
  const uses = (series: Series): number => recent.filter((one) => isSameSeries(one, series)).length;
  const [usual] = recent.toSorted((a, b) => uses(b) - uses(a));
  return all.filter((one) => usual && isSameSeries(one, usual)).sort((a, b) => Number(b.serial) - Number(a.serial))[0];
}

/** "2026-27", for the year that starts in April 2026. */
export const yearName = (firstYear: number): string => `${firstYear}-${String(firstYear + 1).slice(2)}`;

/** The series that a firm's first number gives for a bill of this day. */
export function seriesOn(first: string, day: Day): Series | undefined {
  const series = seriesOf(first);
  const dated = (text: string): string => text.replaceAll(YEAR_MARK, yearName(financialYearOf(day)));
  return series && { ...series, before: dated(series.before), after: dated(series.after) };
}

/** Bills that were numbered in one financial year's series start again in the next year's. */
export function carriedOn(usual: Series, day: Day): Series {
  const dated = (text: string): string =>
    text.replace(/(?<!\d)(20\d\d)-\d\d(?!\d)/, (name, year) =>
      name === yearName(Number(year)) ? yearName(financialYearOf(day)) : name,
    );
  const series = {
    before: dated(usual.before),
    serial: "1".padStart(usual.serial.length, "0"),
    after: dated(usual.after),
  };
  return isSameSeries(series, usual) ? usual : series;
}
