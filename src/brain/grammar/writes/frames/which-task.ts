import { isFunctionWord, isVocabulary } from "../../../../language/lexicon.ts";
import { followsABreak, isPossessive, type Token } from "../../../../language/tokens.ts";
import type { ProposeParams } from "../../../../practice/diary/tool.ts";
import { anyMatter, bareMatter, owner, sureMatter, tied } from "../names.ts";
import { either, kept, maybe, means, occursIn, type Slots, seq, when, words } from "../rules.ts";
import type { Sentence, Span } from "../sentence.ts";
import { wasAboutTasks } from "../subject.ts";
import { freeText } from "../text.ts";
import { ASKS_OR_DENIES, MATTER_NOUN, RECORDS, SEVERAL } from "../vocabulary.ts";

const LONGEST_NAME = 12;
const NOUN = "task, to do, todo, reminder, action item, kaam";
export const TASK = words(NOUN);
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
export const whichTask = either(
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

export function taskMeant({ text, task, owner, matter, pointer }: Slots, sentence: Sentence): Which | undefined {
  const said = text ?? task;
  if (!said || (text && !isNamed(sentence, text, task))) return undefined;
  const task_id = sentence.typed(said).replace(/[.?!]+$/, "");
  const isPronoun = !text && !occursIn(sentence, TASK, said);
  if (text || owner || (!isPronoun && (matter || pointer))) return { task_id, current_assignee_id: owner };
  return (matter ? undefined : previousTask(sentence, task_id)) ?? (isPronoun ? undefined : { task_id });
}
