import { calendarDay, comingDay, pastDay, stretch } from "../days.ts";
import { COMMANDS, type Frame, reason } from "../frame.ts";
import { either, kept, maybe, means, seq, when } from "../rules.ts";
import { detailsOf, GIVEN, isSaid, LISTED, NEXT_DATE, onDay, purpose, shared } from "./hearing.ts";

const ADJOURNED =
  "not reached, not taken up, not heard, did not reach, could not be taken up, nahi hui, adjourned, adjd, adjrnd, adjnd, adj, adjournment, postponed, deferred, stood over, tal gaya, tal gayi, tali, sthagit";
const HEARD =
  "heard, part heard, partly heard, heard in part, argued, arguments heard, arguments concluded, took place, went ahead";

const outcome = either(
  means({ outcome: "adjourned" }, maybe("as, an, again"), ADJOURNED, maybe("again, granted, taken")),
  means(
    { outcome: "adjourned" },
    "adjourn",
    when(({ matter, pointer }) => matter || pointer),
  ),
  means({ outcome: "adjourned", ...COMMANDS }, "adjourn"),
  means({ outcome: "heard" }, maybe("as"), HEARD),
  means({ outcome: "heard" }, "hearing", "ho gayi, ho gai, hui, done, over, happened"),
  means(
    { outcome: "heard" },
    when((_, { tokens }, at) => tokens.slice(0, at).some(({ plain }) => plain === "hearing")),
    maybe("as"),
    "done, over",
  ),
  seq(
    when(({ outcome }) => outcome === "heard"),
    "and adjourned",
  ),
);

const nextDay = either(
  seq(
    maybe("the, with"),
    either(NEXT_DATE, seq(maybe("next"), LISTED), "next, date"),
    maybe(either(LISTED, GIVEN, "is now")),
    maybe("for", purpose),
    onDay(comingDay),
  ),
  seq(isSaid, "to, till, until, for, now on", comingDay),
  seq(isSaid, "by, for", stretch),
  seq(comingDay, "tak, ke liye, ki date, ki next date"),
  seq(isSaid, calendarDay),
);

export const recordOutcome: Frame = {
  trigger: either(ADJOURNED, HEARD, "adjourn, hearing"),
  pieces: either(
    shared,
    outcome,
    nextDay,
    reason,
    kept("aside", maybe("and"), "judgment, judgement, order, orders", maybe("is, was"), "reserved"),
    seq(maybe("on, for, of"), pastDay, maybe("ko, ki, ka")),
    seq(maybe("the"), either("hearing, outcome, outcome of, matter, case, court, we got, we took, we were")),
  ),
  build(slots, { context }) {
    const { outcome, days, heldOn, matter, pointer, commands, time, purpose, person } = slots;
    // "Adjourned today" alone asks which hearings were.
    const isStated = days || ((matter?.definite || pointer === "this") && (heldOn || slots.aside));
    if (!outcome || !(commands || isStated) || (!days && (time || purpose || person))) return undefined;
    const date = heldOn === context.today ? undefined : heldOn;
    return { params: { operation: "record_outcome", outcome, date, ...detailsOf(slots) }, dayParam: "next_date" };
  },
};
