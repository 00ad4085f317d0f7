import { capitalise } from "../../../../answers/format.ts";
import { singular } from "../../../../language/lexicon.ts";
import { followsABreak, typedText } from "../../../../language/tokens.ts";
import { nameWords } from "../../../../language/words.ts";
import { calendarDay, comingDay, pastDay, stretch, timeOfDay, today } from "../days.ts";
import { type Frame, manners, reason } from "../frame.ts";
import { anyMatter, anyPerson, knownColleague, person, pronoun, tied } from "../names.ts";
import { either, fill, kept, maybe, means, type Rule, type Slots, seq, when } from "../rules.ts";
import { ADD, ADD_AFTER, AUXILIARY, DO, INDEFINITE } from "../vocabulary.ts";

/** What a hearing can be for, beside the purposes that the firm already uses. */
const STAGES = new Set(
  nameWords(`admission denial argument evidence order judgment judgement pronouncement cross examination chief framing issue charge
  interim relief final hearing disposal mention mentioning direction compliance appearance reply rejoinder counter written statement
  submission pleading completion filing service notice summons mediation settlement conciliation bail stay injunction application ia
  further remaining plaintiff defendant defence prosecution petitioner respondent witness pw dw report status consideration
  clarification maintainability document marking exhibit case management preliminary trial recording objection affidavit sentence args`),
);
const LINKS = new Set(["of", "on", "and", "the", "in"]);
const LONGEST_PURPOSE = 6;

const sameWords = (text: string): string => nameWords(text).map(singular).join(" ");

/** A purpose that the firm already uses is given in the firm's spelling, so that it is found with the others. */
const purpose: Rule = ({ tokens, context }, reading) => {
  const used = context.categories.purpose ?? [];
  return tokens.slice(reading.at, reading.at + LONGEST_PURPOSE).flatMap((_, more) => {
    const span = tokens.slice(reading.at, reading.at + more + 1);
    const isStage = span.every(
      ({ key }, at) => STAGES.has(singular(key)) || STAGES.has(key) || (LINKS.has(key) && at > 0 && at < more),
    );
    const known = used.find((one) => sameWords(one) === sameWords(typedText(span)));
    if (
      !(known || isStage) ||
      span.slice(1).some(followsABreak) ||
      span.at(-1)?.key === "final" ||
      (more === 0 && /^(hearing|case)$/.test(span[0]?.key ?? ""))
    )
      return [];
    return fill(reading, reading.at + more + 1, { purpose: known ?? capitalise(typedText(span)) }, -0.3 * more);
  });
};

/** The court is the matter's, and a hearing has none of its own, so the reply says that it was set aside. */
const court: Rule = (sentence, reading) =>
  (sentence.context.categories.court ?? []).flatMap((name) =>
    seq("in, at, before", maybe("the"), name.replaceAll(",", " "))(sentence, reading),
  );

/** "Final hearing" is a purpose, and says that a hearing is meant. */
const namedHearing = seq(
  purpose,
  when(({ purpose }) => /^(final|case management|preliminary) hearing$/i.test(purpose ?? "")),
);

const APPEARS =
  "appearing, is appearing, to appear, will appear, will be appearing, attending, to attend, will attend, to argue, will argue, as counsel, jayega, jayegi, jayenge";

const counsel = either(
  seq(maybe("with"), "counsel", maybe("is, will be"), anyPerson),
  seq("with, for, assign to, assigned to", person, maybe(APPEARS)),
  seq(knownColleague, APPEARS),
  means({ person: "me" }, "i, i am, im, ill", either(APPEARS, "appear, attend, argue")),
);

const HEARING = "hearing, hearing date, date of hearing, court date, listing, appearance";
const NEXT_DATE =
  "next date, next date of hearing, ndoh, ndh, nd, next hearing, next hearing date, next dt, next listing, new date, nayi date, next court date";
const LISTED =
  "listed, posted, fixed, relisted, re listed, renotified, re notified, notified, kept, put up, scheduled, coming up, comes up, to come up, to be listed, stood over";
const GIVEN = "mili, mili hai, mil gayi, padi, padi hai, lagi, lagi hai, laga hai, di, di hai, aayi, aayi hai, given";
const ENTER = `${ADD}, schedule, fix, book, diarise, diarize, update, mark, calendar`;

const commands = { commands: true } as const;
const isSaid = when(({ head, outcome }) => head || outcome);

const shared = either(
  manners,
  means(commands, either(seq(ENTER, maybe(either(DO, "that, it"))), ADD_AFTER, DO)),
  seq(maybe("in, to, on"), maybe("the, my, our"), "diary, calendar", maybe("mein")),
  tied("in, on, for, of, to, under, re", either(anyMatter, pronoun)),
  seq(anyMatter, maybe("ka, ki, ke, ko")),
  pronoun,
  timeOfDay,
  counsel,
  kept("aside", court),
  seq(either("for, purpose, stage, for the, at the stage of, purpose is"), purpose),
  seq(purpose, "ke liye"),
  seq(
    when(({ days }) => days),
    purpose,
  ),
  AUXILIARY,
  seq(isSaid, GIVEN),
);

const onDay = (day: Rule): Rule => seq(maybe("on, for, as, to, of, is, dated, will be"), day, maybe("ko, ki, ke liye"));

const detailsOf = ({ time, purpose, person }: Slots) => ({ time, purpose, counsel_id: person });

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
      { head: "hearing", ...commands },
      "list, post",
      anyMatter,
      when(({ matter }) => matter?.definite),
      maybe("for", either("hearing", purpose)),
      "on, for, to",
      calendarDay,
    ),
    means({ head: "hearing", ...commands }, maybe(INDEFINITE), "new, fresh, nayi", HEARING),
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
    means({ head: "hearing", ...commands }, "diarise, diarize"),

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
  means({ outcome: "adjourned", ...commands }, "adjourn"),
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
