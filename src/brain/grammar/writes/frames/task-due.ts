import type { Refusal } from "../../../../contracts/turn.ts";
import type { Day } from "../../../../language/calendar.ts";
import { comingDay, comingDays } from "../days.ts";
import { beforeText } from "../names.ts";
import { either, fill, maybe, type Rule, seq, startsAt, when, words } from "../rules.ts";
import { isWithin, longest, type Sentence, type Span } from "../sentence.ts";
import { isApart } from "../text.ts";

/** After these words a date describes something: "the order dated 3 July", "the hearing on Friday". */
const DESCRIBES = words("dated, of, from, since, held, listed, fixed, hearing, meeting, conference, for");
const describesSomething = (sentence: Sentence, at: number): boolean =>
  startsAt(sentence, DESCRIBES, sentence.tokens[at - 1]?.key === "on" ? at - 2 : at - 1) ||
  /['’]s$/.test(sentence.tokens[at]?.text ?? "");

const endOfToday: Rule = seq("eod, end of day, end of the day, cob", ({ context }, reading) =>
  fill(reading, reading.at, { days: [context.today] }),
);
const day = either(seq(comingDay, maybe("eod, evening, morning, positively, latest, itself")), endOfToday);

export const due = either(
  seq(maybe("its, it is, which is, with, with a"), "due, due date, deadline, last date", maybe("is, on, by, of"), day),
  seq("by, before, latest by, on or before, no later than, not later than, to be done by", day),
  seq(day, "tak, ko, se pehle, ke liye"),
  seq(beforeText, "of", day),
  seq(isApart, maybe("on, for"), day),
  seq(
    when((_, sentence, at) => !describesSomething(sentence, at + Number(sentence.tokens[at]?.key === "on"))),
    maybe("on"),
    day,
  ),
);

const DATE_CUE = words("by, due, before, till, until");

/** The day in a title such as "call the client tomorrow about the fee". A period, such as next week, is no due date. */
export function dueWithin(sentence: Sentence, text: Span): Day[] | Refusal {
  const dates = sentence.senses("date").filter((date) => isWithin(date, text));
  const days = longest(dates.filter((date) => comingDays(sentence, date).length));
  const [only, ...others] = days.filter(({ from }) => !describesSomething(sentence, from));
  if (only) return others.length ? { reason: "needs_date" } : comingDays(sentence, only);
  const isVague = longest(dates).some(
    (date) =>
      !days.some((one) => isWithin(one, date)) &&
      !describesSomething(sentence, date.from) &&
      ([date.from - 1, date.from].some((at) => startsAt(sentence, DATE_CUE, at)) ||
        (date.to === text.to && !/^\d{4}$/.test(sentence.typed(date)))),
  );
  const isBroken = sentence
    .slice(text)
    .some(
      (token, at, all) =>
        /^(by|due)$/.test(token.key) &&
        /^\d/.test(all[at + 1]?.key ?? "") &&
        !sentence.senses("time", text.from + at).length,
    );
  return isVague || isBroken ? { reason: "needs_date" } : [];
}
