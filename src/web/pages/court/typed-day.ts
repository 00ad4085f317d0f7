import { type Day, dayOf, MONTHS, yearOf } from "../../../language/calendar.ts";

const MARK = "[-./, ]+";
/** "14.08", "14/8/26", "14th Aug 2026", or from a number pad with no marks, "1408". */
const DAY_FIRST = [
  new RegExp(`^(\\d{1,2})(?:st|nd|rd|th)?(?:${MARK}|(?=[a-z]))(\\d{1,2}|[a-z]{3,9})(?:${MARK}(\\d\\d|\\d{4}))?\\.?$`),
  /^(\d\d)(\d\d)(\d\d|\d{4})?$/,
];
const YEAR_FIRST = /^(\d{4})-(\d\d)-(\d\d)$/;

const monthNamed = (text: string): number =>
  Number(text) || MONTHS.findIndex((name) => name.toLowerCase().startsWith(text)) + 1;

/** A next date as a clerk writes it. With no year it is the first such day from `held` on, the day of the hearing. */
export function readTypedDay(typed: string, held: Day): Day | undefined {
  const text = typed.trim().toLowerCase();
  const [date, month, year] =
    YEAR_FIRST.exec(text)?.slice(1).reverse() ?? DAY_FIRST.flatMap((form) => form.exec(text)?.slice(1) ?? []);
  if (!date || !month) return undefined;
  const inYear = (one: number): Day | undefined => dayOf(one, monthNamed(month), Number(date));
  if (year) return inYear(Number(year.padStart(4, "20")));
  return [yearOf(held), yearOf(held) + 1].map(inYear).find((day) => day && day >= held);
}
