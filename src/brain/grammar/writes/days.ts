import { type Day, plusDays, WEEKDAYS, weekdayOf } from "../../../language/calendar.ts";
import { shifted } from "../../../language/periods.ts";
import type { Lean, SenseOf } from "../../../language/sense.ts";
import { numberOf, SMALL_NUMBER } from "../../../language/tagging/line.ts";
import { either, fill, maybe, type Rule, seq, when } from "./rules.ts";
import type { Sentence, Span } from "./sentence.ts";

export type DateSpan = Span & SenseOf<"date">;

/** "10 July", said on the 15th, is the day just gone and not next year's. */
const RECENT_DAYS = 30;

/** The single days that a span may mean. A period means none, and nor does "Friday 18 July" when that is a Saturday. */
function daysOf(sentence: Sentence, date: DateSpan, lean: Lean): Day[] {
  const span = sentence.slice(date);
  const weekday =
    WEEKDAYS.findIndex((name) => span.some(({ plain }) => plain.length > 2 && name.toLowerCase().startsWith(plain))) +
    1;
  const isWithin = span[0]?.plain === "within";
  return date
    .ranges(lean)
    .flatMap(({ gte, lte }) => (lte && (gte === lte || isWithin) ? [lte] : []))
    .filter((day) => !weekday || weekdayOf(day) === weekday);
}

const isRecent = ({ context: { today } }: Sentence, day: Day): boolean =>
  day <= today && day >= plusDays(today, -RECENT_DAYS);

export function comingDays(sentence: Sentence, date: DateSpan): Day[] {
  const recent = daysOf(sentence, date, "nearest").filter((day) => isRecent(sentence, day));
  return recent.length && hasFigures(sentence, date) ? recent : daysOf(sentence, date, "future");
}

const hasFigures = (sentence: Sentence, span: Span): boolean => sentence.slice(span).some(({ key }) => /\d/.test(key));

const dated =
  (accepts: (sentence: Sentence, date: DateSpan) => boolean): Rule =>
  (sentence, reading) =>
    sentence
      .senses("date", reading.at)
      .filter((date) => accepts(sentence, date))
      .flatMap((date) => {
        const days = comingDays(sentence, date);
        return days.length ? fill(reading, date.to, { days }, -0.2 * (date.to - date.from)) : [];
      });

const COUNT = new RegExp(`^(${SMALL_NUMBER}|a)$`);

/** "3 days", "a week", counted from today. */
export const stretch: Rule = ({ tokens, context }, reading) => {
  const [count = "", unit = ""] = tokens.slice(reading.at, reading.at + 2).map(({ plain }) => plain);
  if (!COUNT.test(count) || !["day", "week", "fortnight", "month"].includes(unit)) return [];
  return fill(reading, reading.at + 2, { days: [shifted(context.today, numberOf(count), unit)] });
};

export const comingDay: Rule = either(
  seq(
    maybe("the"),
    dated(() => true),
  ),
  seq("in, after", stretch, maybe("time")),
  seq(stretch, "from now, from today, later, mein, baad, ke baad"),
);

/** A day given in figures. Nobody asks "is it listed tomorrow?" that way. */
export const calendarDay: Rule = seq(maybe("the"), dated(hasFigures));

export const pastDay: Rule = (sentence, reading) =>
  sentence.senses("date", reading.at).flatMap((date) => {
    const [heldOn, ...others] = daysOf(sentence, date, "past").filter((day) => isRecent(sentence, day));
    return heldOn && others.length === 0 ? fill(reading, date.to, { heldOn }, -0.2 * (date.to - date.from)) : [];
  });

export const today: Rule = seq(
  pastDay,
  when(({ heldOn }, { context }) => heldOn === context.today),
);

const clock: Rule = (sentence, reading) =>
  sentence
    .senses("time", reading.at)
    .flatMap(({ to, range: { gte, lte } }) => (gte && gte === lte ? fill(reading, to, { time: gte }) : []));

/** A court sits from morning to evening, so "at 11" and "at 2" need no more. */
const hour: Rule = ({ tokens }, reading) => {
  const said = Number(tokens[reading.at]?.key);
  const hours = said >= 9 && said <= 12 ? said : said >= 1 && said <= 5 ? said + 12 : undefined;
  return hours ? fill(reading, reading.at + 1, { time: `${String(hours).padStart(2, "0")}:00` }) : [];
};

export const timeOfDay: Rule = either(seq(maybe("time, subah, dopahar"), clock, maybe("sharp, hrs")), seq("at", hour));
