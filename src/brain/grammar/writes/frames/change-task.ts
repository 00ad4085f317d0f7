import type { ProposeParams } from "../../../../practice/diary/tool.ts";
import { comingDay, today } from "../days.ts";
import { COMMANDS, type Frame, manners, news } from "../frame.ts";
import { anyPerson, knownColleague, owner } from "../names.ts";
import { either, maybe, means, occursIn, type Rule, type Slots, seq, when, words } from "../rules.ts";
import { AUXILIARY, DO } from "../vocabulary.ts";
import { TASK, taskMeant, whichTask } from "./which-task.ts";

function changing(trigger: string, pieces: Rule, change: (slots: Slots) => ProposeParams | false | undefined): Frame {
  return {
    trigger: words(trigger),
    pieces: either(manners, news, whichTask, pieces),
    build(slots, sentence) {
      const params = slots.head && change(slots);
      const which = params && taskMeant(slots, sentence);
      return which ? { params: { ...params, ...which }, dayParam: "due_on" } : undefined;
    },
  };
}

const verb = (...parts: (Rule | string)[]): Rule => means({ ...COMMANDS, head: "verb" }, ...parts);

const DONE = "done, complete, completed, finished, closed, over, poora, pura, khatam";
const FINISH = "complete, finish, tick, tick off, check off, mark off, strike off, cross off";
/** What was done is often said in the title's own verb: "rejoinder filed". */
const DID = "filed, paid, served, sent, collected, drafted, prepared, submitted, reviewed, compiled, briefed";

export const completeTask = changing(
  `${DONE}, ${FINISH}, close, ${DID}, ho gaya, ho gayi, hogaya`,
  either(
    verb(FINISH, maybe(DO)),
    // "Close the file" is about a matter, though a task's title may well hold the word.
    verb(
      "close, close out",
      maybe(DO),
      when((_, sentence) => occursIn(sentence, TASK)),
    ),
    verb(
      "finished, completed",
      when((_, { tokens }, at) => /^(the|my)$/.test(tokens[at]?.key ?? "")),
    ),
    means(
      { head: "state" },
      when(({ commands, text }) => commands && text),
      "as",
      DID,
    ),
    seq(
      when(({ text }) => text),
      "ho gaya, ho gayi",
      when((_, sentence) => occursIn(sentence, seq(DONE, DO))),
    ),
    verb(DONE, maybe("mark"), DO),
    means(COMMANDS, "mark, set, update, move, make", maybe(DO)),
    means(
      { head: "state" },
      when(({ commands, text, task }) => commands || text || task),
      maybe("as, to"),
      maybe(AUXILIARY),
      DONE,
      maybe(AUXILIARY),
      maybe(AUXILIARY),
    ),
    means(
      { head: "state" },
      when(({ text, task }) => text || task),
      "ho gaya, ho gayi, hogaya",
      maybe("hai"),
    ),
    means({ head: "state" }, "i have, ive, i, i am, im, we have", "finished, completed, done, done with"),
    means({ head: "state" }, "done with"),
    seq(
      when(({ head }) => head),
      either(seq(maybe("as"), DONE), "off"),
    ),
    seq(
      either(
        seq("i have, ive, i, we have", DID),
        seq(
          when(({ text }) => text),
          maybe(AUXILIARY),
          DID,
        ),
      ),
      maybe(today),
    ),
  ),
  // "Completed task in …" and "rejoinder done" may be questions.
  ({ commands, text, task, matter, pointer }) =>
    Boolean(commands || (text && (task || matter || pointer))) && { operation: "complete_task" },
);

const HAND =
  "reassign, re assign, assign, give, transfer, hand, hand over, handover, move, shift, allot, reallot, reallocate, allocate, delegate, pass, pass on";
const HAND_AFTER = "de do, dedo, do, de dena, de dijiye, saunp do";

export const reassignTask = changing(
  `${HAND}, ${HAND_AFTER}, assignee, take over`,
  either(
    verb(HAND, maybe(DO)),
    verb(
      when(({ person }) => person),
      HAND_AFTER,
    ),
    verb("change, set, update", maybe("the"), "assignee, owner", maybe("of, for, on")),
    seq(maybe("over"), "to", anyPerson, maybe("instead")),
    seq("from", either(owner, means({ owner: "me" }, "me"))),
    seq(either(seq(knownColleague, "ko"), means({ person: "me" }, "mujhe"))),
    verb("let, have", knownColleague, "take over"),
    verb(knownColleague, "will, to, should", "take over"),
  ),
  ({ person }) => person !== undefined && { operation: "reassign_task", assignee_id: person },
);

const MOVE = `reschedule, re schedule, move, push, push back, postpone, prepone, extend, shift, defer, delay, bump, snooze, advance,
  bring forward, change, set, update, make, revise`;
const MOVE_AFTER = "badha do, badhao, aage badha do, badal do, khiska do";
const DUE_DATE = "due date, deadline, date, last date, due";

export const rescheduleTask = changing(
  `${MOVE}, ${MOVE_AFTER}, ${DUE_DATE}`,
  either(
    verb(either(seq(MOVE, maybe(DO)), MOVE_AFTER)),
    verb(
      when(({ days }) => days),
      DO,
    ),
    seq(maybe("the, ki, ka"), DUE_DATE, maybe("of, for, on")),
    seq(maybe("back, out, forward"), "to, till, until, for, as, due, due on, upto, up to", comingDay, maybe("instead")),
    seq(
      when(({ task, text }) => task || text),
      comingDay,
      maybe("tak, ko, pe, par, ke liye"),
      when((_, sentence, at) => occursIn(sentence, either(DO, MOVE_AFTER), { from: at, to: at + 2 })),
    ),
    means(
      { head: "state" },
      "is now due, now due, new due date, new deadline, revised deadline",
      maybe("on, by, is"),
      comingDay,
    ),
  ),
  ({ days }) => days && { operation: "reschedule_task" },
);
