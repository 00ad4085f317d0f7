import { formatDay } from "../../answers/format.ts";
import type { Holiday } from "../../contracts/court.ts";
import type { Day } from "../../language/calendar.ts";
import { categoryKey } from "../../schema/values.ts";

/** Those that close this court on this day. Where the court is not known, any court's may matter. */
export const holidaysOn = (all: Holiday[], day: Day, court?: string | null): Holiday[] =>
  all.filter(
    (one) =>
      one.starts_on <= day &&
      day <= one.ends_on &&
      (!one.court || !court || categoryKey(one.court) === categoryKey(court)),
  );

/** "Summer vacation (Delhi High Court)" */
export const holidayName = ({ name, court }: Holiday): string => (court ? `${name} (${court})` : name);

export const holidayDays = ({ starts_on, ends_on }: Holiday): string =>
  [...new Set([starts_on, ends_on])].map(formatDay).join(" to ");

export const wordHoliday = (day: Day, holiday: Holiday): string =>
  `${formatDay(day)} is a court holiday: ${holidayName(holiday)}.`;
