import type { Context } from "../src/contracts/context.ts";
import { schemaFor } from "../src/practice/schema.ts";
import { listPath } from "../src/schema/list-path.ts";
import { VIEW_TOOL, viewQuery } from "../src/schema/params.ts";
import { findRecord } from "../src/schema/schema.ts";
import { type Example, intentOf, study } from "./examples.ts";
import type { Firm } from "./lessons.ts";
import type { Random } from "./random.ts";

// Each lesson is said after its own earlier turns. Variants say it in circumstances that must not change its reading.

const OPENINGS = [
  "Please ",
  "pls ",
  "Hi, ",
  "Sir, ",
  "ok ",
  "Atlas, ",
  "Quick one: ",
  "Sorry to bother, ",
  "Good morning. ",
  "hey ",
  "One more thing, ",
  "achha ",
  "Kindly ",
  "Can you tell me ",
  "Could you please tell me ",
  "I would like to know ",
];
const CLOSINGS = [" please", " pls", ", please", ", thanks", ". Thank you.", "? Thanks", " thx", ", thank you"];
const LISTS = ["/", "/matters", "/clients", "/tasks", "/hearings", "/invoices"];

export function examplesOf({ slug: firm, lessons }: Firm, contexts: Context[]): Example[] {
  const examples: Example[] = [];
  for (const [at, lesson] of lessons.entries()) {
    const context = contexts[at] as Context;
    const before = lesson.then ? examples.at(-1) : undefined;
    examples.push({ firm, lesson, context: before ? after(before, context) : context });
  }
  return examples;
}

function after(before: Example, context: Context): Context {
  const studied = study(before);
  const intent = studied && intentOf(studied);
  const history = [...before.context.history, { message: before.context.message, intent }];
  const narrowed = intent?.name === VIEW_TOOL ? listPath(viewQuery(schemaFor(context.own), intent.params)) : undefined;
  const isStillThere = narrowed && narrowed.split("?")[0] === context.current_context.page;
  return {
    ...context,
    history,
    current_context: isStillThere ? { ...context.current_context, page: narrowed } : context.current_context,
  };
}

/** On a record's page it would be about that record if it names none, and wants one record's fact or a change. */
function isAsSaidOnAnyPage({ lesson: { read, say } }: Example): boolean {
  const written = JSON.stringify(read);
  const isAboutOne =
    /"(show|limit|outcome|add_\w+|change_\w+|remove_\w+|ask_notes|catch_up|refuse|count_days|unbilled)"/.test(written);
  return (
    /"(matter|client|invoice)_id":"/.test(written) ||
    !(isAboutOne || /\b(this|here|they|them|is|isme)\b/i.test(say) || read.length === 0)
  );
}

const asksOfRecords = ({ lesson, context }: Example): boolean =>
  findRecord(schemaFor(context.own), Object.keys(lesson.read[0] ?? {})[0]) !== undefined;

export function variantOf(example: Example, all: Example[], random: Random): Example {
  const { lesson } = example;
  let { context } = example;
  const other = random.among(all);
  const isAlone =
    !lesson.then &&
    !lesson.page &&
    !/no_page_record|no_earlier_question|"undo"|"orient"/.test(JSON.stringify(lesson.read));
  if (isAlone && other && random.happens(0.5)) context = after(other, context);
  if (isAlone && random.happens(0.35) && isAsSaidOnAnyPage(example)) {
    const elsewhere = random.among(all.filter((one) => one.context.current_context.records.length > 0))?.context
      .current_context;
    context = {
      ...context,
      current_context: elsewhere && random.happens(0.7) ? elsewhere : { page: random.among(LISTS), records: [] },
    };
  }
  if (random.happens(0.15)) context = withAStranger(example, context);
  else if (random.happens(0.3) && context.message.toLowerCase().length === context.message.length)
    context = { ...context, message: context.message.toLowerCase() };
  const isAQuestion = lesson.read.length === 1 && asksOfRecords(example);
  const opening = random.happens(0.3) ? (random.among(OPENINGS) ?? "") : "";
  if (isAQuestion || !/ (me|know) $/.test(opening)) context = opened(context, opening);
  if (isAQuestion && random.happens(0.2))
    context = { ...context, message: context.message.replace(/[?.]*$/, random.among(CLOSINGS) ?? "") };
  return { ...example, context };
}

/** Only a question or a refusal that leans on no page can be put to any schema. Its host may find no names for it. */
export function inDisguise(example: Example, random: Random): Example | undefined {
  const { read, page } = example.lesson;
  if (
    read.length > 1 ||
    page ||
    !(asksOfRecords(example) || /"(orient|out_of_scope|not_recorded)"/.test(JSON.stringify(read)))
  )
    return undefined;
  return {
    ...example,
    context: random.happens(0.3) ? withAStranger(example, example.context) : example.context,
    isDisguised: true,
  };
}

const opened = (context: Context, opening: string): Context => ({
  ...context,
  message: opening + context.message,
  mentions: context.mentions.map((one) => ({
    ...one,
    start: one.start + opening.length,
    end: one.end + opening.length,
  })),
});

/** A name that fits no record is still a name. */
function withAStranger({ lesson }: Example, context: Context): Context {
  const [, name = ""] =
    /"(?:client_id|opposing_party|matter_id)":"(?!@)([^"]+ [^"]+|[A-Z][^"]+)"/.exec(JSON.stringify(lesson.read)) ?? [];
  const start = name ? context.message.indexOf(name) : -1;
  return start < 0
    ? context
    : { ...context, mentions: context.mentions.filter((one) => one.end <= start || one.start >= start + name.length) };
}
