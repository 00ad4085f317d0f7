import type { Refusal } from "../../../contracts/turn.ts";
import { PROPOSE_OPERATION } from "../../../practice/diary/tool.ts";
import { calendarDay } from "./days.ts";
import { bareMatter, definiteMatter, knownColleague } from "./names.ts";
import { either, maybe, occursIn, type Rule, seq, startsAt, when, words } from "./rules.ts";
import type { Sentence } from "./sentence.ts";
import { pageMatter } from "./subject.ts";
import { ADD_AFTER, ASKS_OR_DENIES, COURTESY, DO, INDEFINITE, RECORDS, SEVERAL } from "./vocabulary.ts";

const polite = seq(maybe(COURTESY), maybe(COURTESY), maybe(COURTESY));
const atTheEnd = seq(
  polite,
  when((_, { tokens }, at) => at === tokens.length),
);

/** English opens with its verb, and Hindi ends with it. */
const order = (verb: Rule | string, hindi: Rule | string): Rule =>
  either(
    seq(
      when((_, __, at) => at === 0),
      polite,
      verb,
    ),
    seq(either(seq(verb, DO), hindi), atTheEnd),
  );

const ONE_RECORD = "task, hearing, note, matter, case, client, invoice, bill, reminder";
const DELETE = order("delete, erase, destroy, purge, wipe, get rid of", "mita do, mitao");
const REMOVE = order("remove, cancel, drop, scrap", "hata do, hatao");
const CHANGING = either(
  "close, reopen, re open, reassign, reschedule, postpone, prepone, adjourn, assign, transfer, create, rename, archive, merge, edit, write off, diarise",
  seq("mark, complete, put, move, push, shift", either(SEVERAL, "the, this, that, my, it")),
  seq("move, push, shift", "today, tomorrow, next"),
  seq(
    "change, update, set, correct",
    maybe(either("the", bareMatter)),
    "phone, email, address, responsible, court, case number, name, title",
  ),
  seq("add", knownColleague, "to"),
  seq("change the", "hearing, next hearing, next date"),
  seq(
    "add, record, schedule, raise, enter, log, make",
    maybe(INDEFINITE),
    maybe("new"),
    either(ONE_RECORD, "payment, next date"),
  ),
);
const CHANGE = order(CHANGING, either(seq("band, complete, done, mark, add, update", DO), ADD_AFTER));
const NOT_A_CHANGE = words(
  "close to, close date, close dates, create a list, create a report, make a list, put it another way, filter, view, sort, sorted, table, top",
);
const NOT_IN_THE_DOCK = words(
  "invoice, bill, payment, paid, wall, user, role, team, phone, email, address, responsible, rename, merge, new client, a client, new matter, a matter",
);
const MOVES_A_HEARING = seq(
  "reschedule, postpone, prepone, move, push, shift, change",
  maybe("the, my, this, that"),
  either(seq(maybe("next, today, tomorrow"), "hearing"), "next date"),
);

const ANSWERS_A_CARD = seq(
  polite,
  maybe("yes, no"),
  "yes, yeah, yep, y, ok, okay, sure, haan, confirm, confirmed, i confirm, approve, go ahead, proceed, do it, save, cancel, undo, revert, kar do, theek hai",
  maybe("it, that, this"),
  atTheEnd,
);

const AMENDS = seq(polite, maybe("no, sorry, wait"), "make it, make that, change it, change that, change the, i meant");

const followsACard = ({ context }: Sentence): boolean => context.history.at(-1)?.intent?.name === PROPOSE_OPERATION;

/** "Yes" under a card is no confirmation: only its button is. */
export const answersACard = (sentence: Sentence): boolean =>
  followsACard(sentence) && startsAt(sentence, ANSWERS_A_CARD, 0);

const A_NEXT_DATE = seq("adjourned to, next date, next date is, ndoh", maybe("as, on"), calendarDay);
const ASKS = words(ASKS_OR_DENIES, RECORDS, "list, any, right, correct, were");

/** "… adjourned, next date 12 August" is news, and must not be answered as a question about that day. */
const reportsADate = (sentence: Sentence): boolean =>
  occursIn(sentence, A_NEXT_DATE) &&
  (pageMatter(sentence.context) !== undefined || occursIn(sentence, definiteMatter)) &&
  !sentence.context.message.includes("?") &&
  !startsAt(sentence, words("is, was, has"), 0) &&
  !occursIn(sentence, ASKS);

/** Why a message that asks for some change, and that no frame reads, is refused. Undefined when it asks for none. */
export function refusalOfUnread(sentence: Sentence): Refusal | undefined {
  const { history, current_context } = sentence.context;
  const holds = (...lists: string[]): boolean => occursIn(sentence, words(...lists));
  if (occursIn(sentence, DELETE) && !holds("filter")) return { reason: "unsupported_write" };
  if (occursIn(sentence, NOT_A_CHANGE)) return undefined;
  if (occursIn(sentence, REMOVE)) {
    // "Remove the closed matters" narrows a list or an answer, when there is one.
    const mayNarrow = history.length > 0 || /^\/[a-z]+(\?|$)/.test(current_context.page ?? "");
    const isOfOne = holds("task, hearing, note, reminder");
    return isOfOne || (!mayNarrow && holds(RECORDS, ONE_RECORD)) ? { reason: "unsupported_write" } : undefined;
  }
  if (reportsADate(sentence) || (followsACard(sentence) && startsAt(sentence, AMENDS, 0)))
    return { reason: "not_understood" };
  if (!occursIn(sentence, CHANGE)) return undefined;
  const isUnsupported = holds(SEVERAL, RECORDS) || occursIn(sentence, either(NOT_IN_THE_DOCK, MOVES_A_HEARING));
  return {
    reason: isUnsupported && (holds(SEVERAL) || !holds("a task, a note")) ? "unsupported_write" : "not_understood",
  };
}
