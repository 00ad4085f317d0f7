import { calendarDay, comingDay, today } from "../days.ts";
import { COMMANDS, type Frame } from "../frame.ts";
import { anyMatter } from "../names.ts";
import { either, maybe, means, seq, when } from "../rules.ts";
import { INDEFINITE } from "../vocabulary.ts";
import {
  detailsOf,
  GIVEN,
  HEARING,
  isSaid,
  LISTED,
  NEXT_DATE,
  namedHearing,
  onDay,
  purpose,
  shared,
} from "./hearing.ts";

export const addHearing: Frame = {
  trigger: either(HEARING, NEXT_DATE, LISTED, "date, list, post, diarise, diarize"),
  pieces: either(
    shared,
    means(
      { head: "hearing" },
      maybe("we have, there is"),
      maybe(either(INDEFINITE, "the")),
      either(seq(maybe(purpose), HEARING), namedHearing),
    ),
    means({ head: "hearing" }, "for", either("hearing", namedHearing)),
    means({ head: "next" }, "date", GIVEN),
    means({ head: "next" }, "we have been given, we were given", calendarDay),
    means(
      { head: "next" },
      "we got, we have got, got, court gave, court has given",
      maybe("the, a"),
      either(NEXT_DATE, "date"),
    ),
    seq(
      today,
      when(({ head }, { tokens }) => head === "next" || tokens.some(({ key }) => /^mil/.test(key))),
    ),
    means(
      { head: "hearing", ...COMMANDS },
      "list, post",
      anyMatter,
      when(({ matter }) => matter?.definite),
      maybe("for", either("hearing", purpose)),
      "on, for, to",
      calendarDay,
    ),
    means({ head: "hearing", ...COMMANDS }, maybe(INDEFINITE), "new, fresh, nayi", HEARING),
    means(
      { head: "hearing" },
      either(
        INDEFINITE,
        when(({ commands, matter }) => commands || matter),
      ),
      "date",
    ),
    means({ head: "next" }, maybe("as"), maybe("the, a"), NEXT_DATE),
    means({ head: "listed" }, maybe("next"), LISTED),
    means({ head: "hearing", ...COMMANDS }, "diarise, diarize"),

    seq(isSaid, LISTED),
    onDay(calendarDay),
    seq(
      when(
        ({ commands }, { tokens }) =>
          commands || tokens.some(({ key }) => /^(karo|kar|daal|dal|daalo|do|mili|padi)$/.test(key)),
      ),
      onDay(comingDay),
    ),
    seq(
      when(({ head }) => head === "next"),
      "is",
      comingDay,
    ),
  ),
  build(slots, { tokens }) {
    const { head, commands, days, matter } = slots;
    // To update or set "the hearing" is to move one, and "the Acme hearing on 5 August" may be a question.
    const movesOne = head === "hearing" && tokens.some(({ key }) => key === "update");
    const isStated = head === "next" || (head === "listed" && matter?.definite);
    if (!head || movesOne || !(commands || isStated)) return undefined;
    if (!days)
      return commands && tokens.some(({ key }) => /^(add|create|enter)$/.test(key))
        ? { reason: "needs_date" }
        : undefined;
    return { params: { operation: "add_hearing", ...detailsOf(slots) }, dayParam: "date" };
  },
};
