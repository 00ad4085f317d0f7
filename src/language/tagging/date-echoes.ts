import { type Day, monthEnd, plusDays, plusMonths } from "../calendar.ts";
import { calendarPeriod, type Days, type Lean, oneDay, shifted } from "../periods.ts";
import { isWithin, lengthOf } from "../tokens.ts";
import { type Found, shiftOf, UNIT } from "./date-parts.ts";
import { type Line, whole } from "./line.ts";

// Words that lean on a date that was said before, in this message or in the last turn.

/** `said` is that date, if there is one. */
type Echo = (groups: string[], said: Days | undefined, today: Day) => Days | undefined;

const periodAt = (unit: string, day: Day, shift: number): Days | undefined =>
  unit === "day" ? oneDay(shifted(day, shift, unit)) : calendarPeriod(unit, day, shift);

function aYearBefore({ from, to }: Days): Days {
  const last = plusMonths(to, -12);
  return { from: plusMonths(from, -12), to: from < to && to === monthEnd(to) ? monthEnd(last) : last };
}

const STEP = "(day|week|month|quarter|financial year|fy|(?<!financial )year)";
const ENDS_THERE = "(?: that|(?=$| (?:please|then|too|also|instead|for|only|ka|ke|ki|ko)\\b))";

const NTH = "(?:st|nd|rd|th)";
/** How a message opens that only gives another day. */
const GOES_ON =
  "^(?:(?:no|nahi|sorry|oops|wait|actually|rather|and|aur|(?:what|how) about|i meant?|it is|its|it was|should be|on|the)[ ,.]+)*";

const ECHOES: [RegExp, Echo][] = [
  [
    // "This month v last".
    whole(
      `(?=last|previous|next|this)(?<=\\b(?:this|is|current|next|last) ${UNIT} (?:.* )?(?:v|than|to|with|against|and|or|the) )(last|previous|next|this)(?=$| (?:one|for|by|in|please)\\b)`,
    ),
    ([unit = "", which = ""], _, today) => periodAt(unit, today, shiftOf(which)),
  ],
  [
    whole("same (day|week|month|quarter|period|time) (?:of |in )?(?:last|previous) year"),
    ([unit = ""], said, today) => {
      const days = said ?? (["period", "time"].includes(unit) ? undefined : periodAt(unit, today, 0));
      return days && aYearBefore(days);
    },
  ],
  [
    whole(`${STEP} (?:after|following)${ENDS_THERE}|(?:following|uske next) ${STEP}`),
    (groups, said) => said && periodAt(groups.join(""), said.to, 1),
  ],
  [
    whole(`${STEP} (?:before|prior|earlier)${ENDS_THERE}|(?:preceding|uske last) ${STEP}`),
    (groups, said) => said && periodAt(groups.join(""), said.from, -1),
  ],
  [
    // "Make it 28", "no, the 13th" and "27 rather" keep the month.
    whole(
      `(?:(?<=\\b(?:make|keep) (?:it|that) (?:the )?)(\\d\\d?)${NTH}?(?=$| (?:please|instead|not)\\b)|(?<=${GOES_ON})(\\d\\d?)(?:${NTH}(?=$| (?:please|not|then|at|ko|i|sorry)\\b)|${NTH}?(?= (?:rather|instead)\\b)))`,
    ),
    (groups, said, today) => {
      // Within a week of today, the last day gives no better month than today does.
      const isNear = groups[1] && said && said.from > plusDays(today, -7) && said.from < plusDays(today, 7);
      if (!said || said.from !== said.to || isNear) return undefined;
      const inMonthOf = (other: Day): Day => `${other.slice(0, 8)}${groups.join("").padStart(2, "0")}`;
      // A day to come is not put right by one that is gone.
      const month = said.from > today && inMonthOf(said.from) < today ? plusMonths(said.from, 1) : said.from;
      return Number(groups.join("")) > 0 && inMonthOf(month) <= monthEnd(month) ? oneDay(inMonthOf(month)) : undefined;
    },
  ],
];

/** The dates, with each echo in place of what its words would mean alone. */
export const withEchoes = (dates: Found[], line: Line, today: Day, lastTurn?: Days): Found[] =>
  line.tokens.reduce((found, _, from) => {
    for (const [pattern, read] of ECHOES) {
      const match = line.match(pattern, from);
      if (!match) continue;
      const [before] = found.filter(({ to }) => to <= from).sort((a, b) => b.to - a.to || lengthOf(b) - lengthOf(a));
      const days = (lean: Lean): Days[] =>
        (before?.days(lean) ?? [lastTurn]).flatMap((said) => read(match.groups, said, today) ?? []);
      const echo = { from, to: match.to, days };
      if (days("nearest").length > 0) return [...found.filter((date) => !isWithin(date, echo)), echo];
    }
    return found;
  }, dates);
