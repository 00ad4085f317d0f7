import { isPossessive } from "../../../../language/tokens.ts";
import { COMMANDS, type Frame, manners } from "../frame.ts";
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
import { either, maybe, means, occursIn, type Slots, seq, startsAt, when, words } from "../rules.ts";
import type { Sentence } from "../sentence.ts";
import { freeText, isApart, opener } from "../text.ts";
import { ADD, ADD_AFTER, ASKS_OR_DENIES, DO, INDEFINITE, SEVERAL, TASK_NOUN } from "../vocabulary.ts";
import { due, dueWithin } from "./task-due.ts";

const LONGEST_TITLE = 60;
const NOUN = words(TASK_NOUN);
const DELEGATE = "ask, tell, get, remind, instruct, request, direct, assign, task, have";
const TELL_AFTER = "bolo, bol do, bol dena, boliye, bolna, kaho, keh do, keh dena, kehna";
const REMIND_AFTER =
  "yaad dilana, yaad dilao, yaad dila do, yaad dila dena, yaad dilaiye, yaad karana, remind karna, remind karo, remind kar do, remind kar dena";
const LIST = "tasks, task list, to do list, todo list, to dos, todos, list";

const noun = means({ head: "noun" }, NOUN);
const hindiVerb = either(ADD_AFTER, "do, de do, dedo", seq(either(ADD, "assign"), DO));

const priority = either(
  means({ priority: "high" }, "high priority, priority high, top priority, high prio, urgent, urgently, important"),
  means({ priority: "low" }, "low priority, priority low, low prio, not urgent"),
  means({ priority: "normal" }, "normal priority, priority normal, medium priority"),
);

const described = seq(maybe("new, naya"), maybe(priority), maybe("follow up"), noun);

const head = either(
  means(COMMANDS, either(ADD, "raise, schedule, open a new, start"), maybe(INDEFINITE), described),
  seq("need, i need, we need, i want", "a", described),
  means(COMMANDS, "assign, give, allot", maybe(knownColleague), either(INDEFINITE, "new"), described),
  means(COMMANDS, "assign", described, "to", anyPerson),
  means(COMMANDS, "assign, give", knownColleague, "the", noun, "of"),
  means({ ...COMMANDS, head: "delegation" }, "i need, i want, i would like, id like, we need", knownColleague),
  means(
    { ...COMMANDS, head: "delegation", person: "me" },
    "dont let me forget, do not let me forget, remember, note to self",
  ),
  seq(
    when(({ head }) => head === "delegation"),
    maybe("and"),
    ADD,
    maybe(INDEFINITE),
    NOUN,
  ),
  means(COMMANDS, maybe(INDEFINITE), described, hindiVerb),
  means(COMMANDS, "new, naya", maybe(priority), noun),
  seq(maybe(INDEFINITE), described),
  means(
    { ...COMMANDS, head: "noun" },
    "add, put",
    "to, on, in",
    either(means({ person: "me" }, "my"), knownColleague, "the"),
    LIST,
  ),
  means({ ...COMMANDS, head: "delegation" }, DELEGATE, knownColleague),
  means(
    { ...COMMANDS, head: "delegation" },
    DELEGATE,
    anyPerson,
    when(({ person }, { tokens }, at) => person !== "me" && tokens[at]?.key === "to"),
  ),
  means({ ...COMMANDS, head: "delegation" }, "remind", me),
  means({ ...COMMANDS, head: "delegation" }, either(TELL_AFTER, REMIND_AFTER)),
);

const afterText = when(({ text }) => text);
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
    { ...COMMANDS, head: "assignment" },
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
    COMMANDS,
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
