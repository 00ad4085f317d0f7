import { MOST_WORDS } from "../../../../language/tagging/tag.ts";
import { type Frame, manners } from "../frame.ts";
import { anyMatter, beforeText, pronoun, sureMatter, tied } from "../names.ts";
import { either, maybe, means, occursIn, seq, startsAt, when, words } from "../rules.ts";
import { pageMatter } from "../subject.ts";
import { freeText, opener, restOfMessage } from "../text.ts";
import { ADD, ADD_AFTER, ASKS_OR_DENIES, DO, INDEFINITE } from "../vocabulary.ts";

const NOUN = "note, file note, case note, attendance note, remark, comment, memo, noting";
const JOT =
  "note down, jot down, jot, write down, take down, put on record, place on record, for the record, for the file";
const JOT_AFTER = "likho, likh do, likh lo, likh dena, likh lijiye";

const noted = { head: "note", commands: true } as const;

const head = either(
  means(
    noted,
    either(ADD, "leave, take, drop, attach, append, post, keep"),
    maybe(either(INDEFINITE, "this, the following")),
    maybe("new, quick, short, small, brief"),
    either(NOUN, "notes"),
  ),
  means(noted, maybe(INDEFINITE), NOUN, either(ADD_AFTER, DO, seq(ADD, DO))),
  means(noted, "new, quick", NOUN),
  means(noted, either(JOT, JOT_AFTER), maybe("this")),
  means(noted, "add, put, save", maybe("this"), "to, in", maybe("the"), "notes"),
  means({ head: "note" }, NOUN, maybe("this")),
  means(
    { head: "note" },
    either(
      seq(ADD, "this, the following"),
      seq("log, record", maybe(INDEFINITE), "call, meeting, conversation, update"),
    ),
  ),
  seq(
    when(({ head }) => head),
    "to this effect, as under, as follows, for the file, in the notes",
  ),
  means({ head: "record" }, "record, log"),
);

const NOT_A_BODY = words("to, on, in, for, of, and, or, about, regarding, by, from, mein, ki, please, thanks");
const afterHead = when(({ head }) => head);
const text = either(freeText(MOST_WORDS), restOfMessage);

const body = either(
  seq(
    afterHead,
    opener(
      "that, saying, saying that, that says, which says, to say, to say that, to the effect that, stating, stating that, reading, as follows, ki",
    ),
    text,
  ),
  seq(
    when(
      ({ commands, matter }, sentence, at) =>
        commands && (!matter || matter.definite) && !startsAt(sentence, NOT_A_BODY, at),
    ),
    text,
  ),
);

/** A note may itself end with another matter's name: "same point as in IN-2025-0002". */
const mayFollowTheBody = when(({ text, opener }, sentence, at) => {
  const isQuoted = /["”]/.test(sentence.tokens[at]?.gap ?? "") || /['’]$/.test(sentence.tokens[at - 1]?.text ?? "");
  return text && (isQuoted || (opener !== "mark" && !pageMatter(sentence.context)));
});

const AT = "in, on, to, for, under, against, re, of";

export const addNote: Frame = {
  trigger: either(NOUN, JOT, JOT_AFTER, "notes, record, log, this, following"),
  pieces: either(
    seq(
      beforeText,
      when((_, __, at) => at < MOST_WORDS),
      either(manners, head, body, sureMatter, tied(AT, either(anyMatter, pronoun))),
    ),
    seq(mayFollowTheBody, tied("in, on, to", sureMatter)),
  ),
  build({ head, text, commands, opener, matter, pointer }, sentence) {
    if (!text) return undefined;
    // Without a verb or a colon, "note on the Acme matter that mentions fees" is a search.
    const searches = startsAt(
      sentence,
      words("mentions, mention, says, talks, refers, was, i wrote, we wrote", ASKS_OR_DENIES),
      text.from,
    );
    const saysThat = sentence.tokens[text.from - 1]?.key === "that";
    const isTold = head === "note" ? opener === "mark" || (saysThat && !searches) : saysThat && (matter || pointer);
    if (!commands && !isTold) return undefined;
    if (!opener && occursIn(sentence, words("next date, ndoh, hearing, task"), text)) return undefined;
    return { params: { operation: "add_note", body: sentence.typed(text) } };
  },
};
