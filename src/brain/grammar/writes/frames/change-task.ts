import type { ProposeParams } from "../../../../catalog/tools/propose-operation.ts";
import { isFunctionWord, isVocabulary } from "../../../../language/lexicon.ts";
import { followsABreak, isPossessive, type Token } from "../../../../language/tokens.ts";
import { comingDay, today } from "../days.ts";
import { type Frame, manners } from "../frame.ts";
import { anyMatter, anyPerson, bareMatter, knownColleague, owner, sureMatter, tied } from "../names.ts";
import { either, kept, maybe, means, occursIn, type Rule, type Slots, seq, when, words } from "../rules.ts";
import type { Sentence, Span } from "../sentence.ts";
import { wasAboutTasks } from "../subject.ts";
import { freeText } from "../text.ts";
import { ASKS_OR_DENIES, AUXILIARY, DO, MATTER_NOUN, RECORDS, SEVERAL } from "../vocabulary.ts";

const LONGEST_NAME = 12;
const NOUN = "task, to do, todo, reminder, action item, kaam";
const TASK = words(NOUN);
const IT = "it, this, that, this one, that one, ise, isko, usko";

const isInATitle = ({ context }: Sentence, { start, end }: Token): boolean =>
  context.mentions.some((mention) => mention.entity_type === "task" && mention.start <= start && end <= mention.end);

const NEVER_IN_A_NAME = words(ASKS_OR_DENIES, SEVERAL, RECORDS, "task, matter, case");

const taskWords = seq(
  freeText(LONGEST_NAME),
  when(({ text }, sentence) => {
    const span = text ? sentence.slice(text) : [];
    const ends = [span[0], span.at(-1)];
    return (
      !span.slice(1).some(followsABreak) &&
      !ends.some((token) => isFunctionWord(token?.key ?? "")) &&
      !occursIn(sentence, NEVER_IN_A_NAME, text)
    );
  }),
);

const whose = either(
  means({ owner: "me" }, "my, mera, meri, mere"),
  seq(
    owner,
    either(
      "ka, ki, ke",
      when((_, { tokens }, at) => tokens[at - 1] && isPossessive(tokens[at - 1] as Token)),
    ),
  ),
);

/** "The rejoinder task in IN-2025-0001", "Sana's task to file the rejoinder", "it". */
const whichTask = either(
  seq(
    maybe(either("the, that, this", whose)),
    maybe("open, pending"),
    maybe(anyMatter),
    either(
      seq(taskWords, maybe(maybe("wala, ka, ki"), kept("task", either(NOUN, "one")))),
      seq(kept("task", NOUN), maybe(maybe("to, for, of, about, on, called, titled"), maybe("the"), taskWords)),
    ),
  ),
  kept("task", IT),
  seq(
    when(({ task, text }) => task || text),
    either(IT, seq("the, that", NOUN)),
  ),
  tied("in, on, for, of, under, from", anyMatter),
  seq(either(sureMatter, seq(bareMatter, "ka, ki, ke")), maybe("ka, ki, ke")),
  seq("assigned to, of", owner),
  "ko",
);

function isNamed(sentence: Sentence, text: Span, task?: Span): boolean {
  const onlyNamesARecord = text.to - text.from === 1 && occursIn(sentence, words(MATTER_NOUN, "hearing, note"), text);
  if (onlyNamesARecord && !task) return false;
  const strangers = sentence.slice(text).filter((token) => !isFunctionWord(token.key) && !isInATitle(sentence, token));
  // With the word "task", unknown words are looked up and found missing. Known ones are a condition: "the overdue task".
  return (
    strangers.length === 0 ||
    Boolean(
      task &&
        occursIn(sentence, TASK, task) &&
        sentence.slice(text).every((token) => strangers.includes(token) && !isVocabulary(token.key)),
    )
  );
}

type Which = Pick<ProposeParams, "task_id" | "matter_id" | "current_assignee_id">;

/** "It" is the task of the previous turn, or one of the tasks that it listed. */
function previousTask({ context }: Sentence, said: string): Which | undefined {
  if (!wasAboutTasks(context)) return undefined;
  const { name, params = {} } = context.history.at(-1)?.intent ?? {};
  // A task that was only proposed may not exist, and another in its matter must not stand in for it.
  if (params.operation === "add_task") return undefined;
  const one = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);
  const current_assignee_id = name === "query_tasks" ? one(params.assignee_id) : undefined;
  return { task_id: one(params.task_id) ?? said, matter_id: one(params.matter_id), current_assignee_id };
}

function taskMeant({ text, task, owner, matter, pointer }: Slots, sentence: Sentence): Which | undefined {
  const said = text ?? task;
  if (!said || (text && !isNamed(sentence, text, task))) return undefined;
  const task_id = sentence.typed(said).replace(/[.?!]+$/, "");
  const isPronoun = !text && !occursIn(sentence, TASK, said);
  if (text || owner || (!isPronoun && (matter || pointer))) return { task_id, current_assignee_id: owner };
  return (matter ? undefined : previousTask(sentence, task_id)) ?? (isPronoun ? undefined : { task_id });
}

function changing(trigger: string, pieces: Rule, change: (slots: Slots) => ProposeParams | false | undefined): Frame {
  return {
    trigger: words(trigger),
    pieces: either(manners, whichTask, pieces),
    build(slots, sentence) {
      const params = slots.head && change(slots);
      const which = params && taskMeant(slots, sentence);
      return which ? { params: { ...params, ...which }, dayParam: "due_on" } : undefined;
    },
  };
}

const commands = { commands: true } as const;
const verb = (...parts: (Rule | string)[]): Rule => means({ ...commands, head: "verb" }, ...parts);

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
    means(commands, "mark, set, update, move, make", maybe(DO)),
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
