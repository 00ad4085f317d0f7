import type { Refusal } from "../../../../contracts/turn.ts";
import type { Day } from "../../../../language/calendar.ts";
import { followsABreak, isPossessive } from "../../../../language/tokens.ts";
import { comingDay, comingDays } from "../days.ts";
import { type Frame, manners } from "../frame.ts";
import {
  anyMatter,
  anyPerson,
  bareMatter,
  beforeText,
  definiteMatter,
  knownColleague,
  matterNumber,
  me,
  person,
  pronoun,
  sureMatter,
  tied,
} from "../names.ts";
import { either, fill, maybe, means, occursIn, type Rule, type Slots, seq, startsAt, when, words } from "../rules.ts";
import { isWithin, longest, type Sentence, type Span } from "../sentence.ts";
import { freeText, opener } from "../text.ts";
import { ADD, ADD_AFTER, ASKS_OR_DENIES, DO, INDEFINITE, SEVERAL, TASK_NOUN } from "../vocabulary.ts";

const LONGEST_TITLE = 60;
const NOUN = words(TASK_NOUN);
const DELEGATE = "ask, tell, get, remind, instruct, request, direct, assign, task, have";
const TELL_AFTER = "bolo, bol do, bol dena, boliye, bolna, kaho, keh do, keh dena, kehna";
const REMIND_AFTER =
  "yaad dilana, yaad dilao, yaad dila do, yaad dila dena, yaad dilaiye, yaad karana, remind karna, remind karo, remind kar do, remind kar dena";
const LIST = "tasks, task list, to do list, todo list, to dos, todos, list";

const commands = { commands: true } as const;
const noun = means({ head: "noun" }, NOUN);
const hindiVerb = either(ADD_AFTER, "do, de do, dedo", seq(either(ADD, "assign"), DO));

const priority = either(
  means({ priority: "high" }, "high priority, priority high, top priority, high prio, urgent, urgently, important"),
  means({ priority: "low" }, "low priority, priority low, low prio, not urgent"),
  means({ priority: "normal" }, "normal priority, priority normal, medium priority"),
);

const described = seq(maybe("new, naya"), maybe(priority), maybe("follow up"), noun);

const head = either(
  means(commands, either(ADD, "raise, schedule, open a new, start"), maybe(INDEFINITE), described),
  seq("need, i need, we need, i want", "a", described),
  means(commands, "assign, give, allot", maybe(knownColleague), either(INDEFINITE, "new"), described),
  means(commands, "assign", described, "to", anyPerson),
  means(commands, "assign, give", knownColleague, "the", noun, "of"),
  means({ ...commands, head: "delegation" }, "i need, i want, i would like, id like, we need", knownColleague),
  means(
    { ...commands, head: "delegation", person: "me" },
    "dont let me forget, do not let me forget, remember, note to self",
  ),
  seq(
    when(({ head }) => head === "delegation"),
    maybe("and"),
    ADD,
    maybe(INDEFINITE),
    NOUN,
  ),
  means(commands, maybe(INDEFINITE), described, hindiVerb),
  means(commands, "new, naya", maybe(priority), noun),
  seq(maybe(INDEFINITE), described),
  means(
    { ...commands, head: "noun" },
    "add, put",
    "to, on, in",
    either(means({ person: "me" }, "my"), knownColleague, "the"),
    LIST,
  ),
  means({ ...commands, head: "delegation" }, DELEGATE, knownColleague),
  means(
    { ...commands, head: "delegation" },
    DELEGATE,
    anyPerson,
    when(({ person }, { tokens }, at) => person !== "me" && tokens[at]?.key === "to"),
  ),
  means({ ...commands, head: "delegation" }, "remind", me),
  means({ ...commands, head: "delegation" }, either(TELL_AFTER, REMIND_AFTER)),
);

const afterText = when(({ text }) => text);
const isApart = when(
  ({ text }, { tokens }, at) =>
    !text || at > text.to || (tokens[at] && (followsABreak(tokens[at]) || /[."”]/.test(tokens[at].gap))),
);

const assignee = either(
  seq(maybe("and"), "assign, assigned, allot, allotted, give, mark", maybe("it, this"), "to", anyPerson),
  seq("assignee, assign, owner", isApart, anyPerson),
  seq("for", person),
  seq(
    beforeText,
    "for",
    anyPerson,
    when(({ matter }, { tokens }, at) => matter && (tokens[at]?.key === "to" || tokens[at]?.gap.includes(":"))),
  ),
  seq(beforeText, "to", person),
  seq(beforeText, either(seq(person, "ko, ke liye, se"), means({ person: "me" }, "mujhe, mujhko, mere liye"))),
  seq(knownColleague, "ko", either("do, de do", seq("assign", DO))),
  seq(afterText, isApart, knownColleague, maybe("to do, to do it, to handle, will do it")),
);

/** After these words a date describes something: "the order dated 3 July", "the hearing on Friday". */
const DESCRIBES = words("dated, of, from, since, held, listed, fixed, hearing, meeting, conference, for");
const describesSomething = (sentence: Sentence, at: number): boolean =>
  startsAt(sentence, DESCRIBES, sentence.tokens[at - 1]?.key === "on" ? at - 2 : at - 1) ||
  /['’]s$/.test(sentence.tokens[at]?.text ?? "");

const endOfToday: Rule = seq("eod, end of day, end of the day, cob", ({ context }, reading) =>
  fill(reading, reading.at, { days: [context.today] }),
);
const day = either(seq(comingDay, maybe("eod, evening, morning, positively, latest, itself")), endOfToday);

const due = either(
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

const STARTS_NO_TITLE = words(
  "to, for, on, in, at, by, of, and, or, ki, ko, mein, ka, is, was, tak, about, when, what, which, who, how, where, if, whether",
);
const ENDS_NO_TITLE = words(
  "to, for, in, on, at, by, of, the, a, an, and, or, with, due, before, please, thanks, thank you, under, re, ka, ke",
);

/** In "Sana and Priya to review" the second name is no part of a title. In "Sana's affidavit" it is. */
const opensWithAColleague = (sentence: Sentence, at: number): boolean =>
  sentence
    .senses("name", at)
    .some(
      ({ entity, match, to }) =>
        entity === "user" &&
        (match === "part" || match === "whole") &&
        !sentence.slice({ from: at, to }).some(isPossessive),
    );

const title = seq(
  when((_, sentence, at) => !startsAt(sentence, STARTS_NO_TITLE, at) && !opensWithAColleague(sentence, at)),
  freeText(LONGEST_TITLE),
  when((_, sentence, at) => !startsAt(sentence, ENDS_NO_TITLE, at - 1)),
);

const afterHead = when(({ head }) => head);
/** With no word to introduce it, a title could be the rest of a name. */
const afterWholeName = when(({ matter }) => !matter || matter.definite);

const titled = either(
  seq(
    afterHead,
    opener("to, ki, that, saying, called, titled, named, for, about, regarding"),
    maybe(anyMatter, "mein"),
    title,
  ),
  seq(afterHead, afterWholeName, title),
  // A task that is being assigned with a due date is a new one: "assign drafting the reply to Sana, due Friday".
  means(
    { ...commands, head: "assignment" },
    "assign, allot, delegate",
    title,
    maybe("in, on, for", sureMatter),
    "to",
    knownColleague,
  ),
  // "Sana to draft the reply", as minutes have it.
  seq(maybe(opener("that")), knownColleague, "to, should, must, needs to, has to", title),
  // Hindi puts the title first: "reply file karne ka task banao".
  seq(
    when(({ head }) => !head),
    title,
    "ka, ki, ke liye, ko",
    head,
    when(({ commands }) => commands),
  ),
  means(
    commands,
    ADD,
    title,
    either(
      seq("as", maybe(INDEFINITE), described),
      means({ head: "noun" }, "to", either(means({ person: "me" }, "my"), knownColleague), LIST),
    ),
  ),
);

const matter = either(
  seq(
    beforeText,
    either(
      tied("in, on, for, to, under, against, re, regarding", anyMatter),
      sureMatter,
      seq("in, on, to, for", pronoun),
    ),
  ),
  seq(
    afterText,
    when((_, { tokens }, at) => tokens[at - 1]?.key !== "and"),
    either(
      seq("in, on, for, under, re", sureMatter),
      seq(maybe("to"), matterNumber),
      seq(isApart, either(definiteMatter, tied("in, on, for, to", anyMatter))),
      means({ pointer: "this" }, "here"),
    ),
  ),
);

/** A title that holds one of these has swallowed something that was asked for. */
const UNREAD =
  words(`every, daily, weekly, monthly, recurring, har, assign to, assign it, assigned to, priority, due on, due by, due date, deadline,
  and add a, and create a, and mark, and remind, and close the matter, and close it, and put it, and put the matter, and also`);
const IN_SEVERAL = seq(
  SEVERAL,
  maybe("of"),
  maybe("my, our, the"),
  maybe("open"),
  maybe(bareMatter),
  "matters, cases, matter, case",
);
const DATE_CUE = words("by, due, before, till, until");

/** The day in a title such as "call the client tomorrow about the fee". A period, such as next week, is no due date. */
function dueWithin(sentence: Sentence, text: Span): Day[] | Refusal {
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

function isAsked({ head, commands, opener, matter, days, person, text }: Slots, sentence: Sentence): boolean {
  const introduced = sentence.tokens[(text?.from ?? 0) - 1]?.key ?? "";
  if (!head) return Boolean(matter?.definite && days && person);
  if (head === "assignment") return Boolean(days) && !occursIn(sentence, NOUN);
  if (head === "noun") return Boolean(commands || opener === "mark" || (introduced === "to" && (days || person)));
  // "Remind me about the Acme hearing" and "get Sana's tasks" are questions.
  const isHindi = occursIn(sentence, either(TELL_AFTER, REMIND_AFTER));
  const mayLackTo = isHindi || (occursIn(sentence, words("have")) && matter?.definite);
  return (
    Boolean(person || occursIn(sentence, words(REMIND_AFTER))) &&
    Boolean(introduced === "to" || mayLackTo || (opener === "mark" && days))
  );
}

export const addTask: Frame = {
  trigger: either(NOUN, DELEGATE, TELL_AFTER, REMIND_AFTER, LIST, "to, should, must"),
  pieces: either(
    manners,
    head,
    titled,
    matter,
    assignee,
    due,
    seq(isApart, maybe("with, as, mark, mark it, mark as, its, it is, make it"), priority),
    seq(afterText, "with, on", priority),
  ),
  build(slots, sentence) {
    const { text, days, person, priority } = slots;
    if (!text || !isAsked(slots, sentence) || occursIn(sentence, either(UNREAD, IN_SEVERAL), text)) return undefined;
    const isTextFirst = !occursIn(sentence, head, { from: 0, to: text.from });
    if (isTextFirst && occursIn(sentence, words(ASKS_OR_DENIES), text)) return undefined;
    const [due_on, ...others] = days ? [] : [dueWithin(sentence, text)].flat();
    if (typeof due_on === "object") return due_on;
    if (others.length) return { reason: "needs_date" };
    const title = sentence.typed(text).replace(/[.?!]+$/, "");
    return { params: { operation: "add_task", title, assignee_id: person, due_on, priority }, dayParam: "due_on" };
  },
};
