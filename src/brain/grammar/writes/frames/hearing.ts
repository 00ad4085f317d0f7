import { capitalise } from "../../../../answers/format.ts";
import { singular } from "../../../../language/lexicon.ts";
import { followsABreak, typedText } from "../../../../language/tokens.ts";
import { nameWords } from "../../../../language/words.ts";
import { timeOfDay } from "../days.ts";
import { COMMANDS, manners } from "../frame.ts";
import { anyMatter, anyPerson, knownColleague, person, pronoun, tied } from "../names.ts";
import { either, fill, kept, maybe, means, type Rule, type Slots, seq, when } from "../rules.ts";
import { ADD, ADD_AFTER, AUXILIARY, DO } from "../vocabulary.ts";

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
export const purpose: Rule = ({ tokens, context }, reading) => {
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
export const namedHearing = seq(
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

export const HEARING = "hearing, hearing date, date of hearing, court date, listing, appearance";
export const NEXT_DATE =
  "next date, next date of hearing, ndoh, ndh, nd, next hearing, next hearing date, next dt, next listing, new date, nayi date, next court date";
export const LISTED =
  "listed, posted, fixed, relisted, re listed, renotified, re notified, notified, kept, put up, scheduled, coming up, comes up, to come up, to be listed, stood over";
export const GIVEN =
  "mili, mili hai, mil gayi, padi, padi hai, lagi, lagi hai, laga hai, di, di hai, aayi, aayi hai, given, received";
const ENTER = `${ADD}, schedule, fix, book, diarise, diarize, update, mark, calendar`;

export const isSaid = when(({ head, outcome }) => head || outcome);

export const shared = either(
  manners,
  means(
    COMMANDS,
    either(
      seq(
        ENTER,
        maybe(
          either(
            DO,
            "that, it",
            seq(
              when(({ head }) => head === "next"),
              "the hearing",
            ),
          ),
        ),
      ),
      ADD_AFTER,
      DO,
    ),
  ),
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

export const onDay = (day: Rule): Rule =>
  seq(maybe("on, for, as, to, of, is, dated, will be"), day, maybe("ko, ki, ke liye"));

export const detailsOf = ({ time, purpose, person }: Slots) => ({ time, purpose, counsel_id: person });
