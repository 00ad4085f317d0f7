import { plusDays } from "../../../language/calendar.ts";
import type { Item } from "../reading.ts";
import { recordNamed } from "../schema.ts";
import { hosts, nearest, nounAhead } from "./attachment.ts";
import type { Draft } from "./draft.ts";
import { type FieldRef, isDateField, isDone, isOnHold, isPaid } from "./filters.ts";
import { declaredMeasure } from "./ledger.ts";
import { canBe, comesRightAfter, hasNoun, isCollected, isVerbOf, speaksOfThePast } from "./spans.ts";

// Which field a date in the message is about.

const LISTED: FieldRef = { record: "hearings", field: "date" };
/** A stretch shorter than a month, which ended this lately, may be that of a cause list. */
const RECENT_DAYS = 10;
const MONTH_DAYS = 31;

const usualDate = (record: string): FieldRef => ({ record, field: recordNamed(record).dateField ?? "" });

/** "We open", "did I open", "did the firm open". */
const hasADoer = (item: Item): boolean =>
  comesRightAfter(item, "we") ||
  Boolean(item.isAttached && item.prev?.follows("did") && (item.prev.words === "i" || item.prev.as("name"))) ||
  (item.follows("did") && item.follows("firm"));

/** The date field that a verb or a field's name points at, among the records in play. */
export function dateFieldOf(draft: Draft, item: Item): FieldRef | undefined {
  // "Open" is a verb in "did we open", and a status everywhere else.
  if (item.words === "open" && !hasADoer(item)) return undefined;
  const senses = [...item.all("verb"), ...item.all("field")].filter(({ record, field }) =>
    isDateField(recordNamed(record), field),
  );
  // A parent's date is meant only if the parent is the likeliest host.
  return hosts(draft, item)
    .filter((record, place) => place === 0 || draft.isOwnOrRelated(record))
    .flatMap((record) => senses.filter((sense) => sense.record === record))[0];
}

/** Whether `verb` says what happened on `date`: "opened" in "opened last year". */
function governs(draft: Draft, verb: Item, date: Item): boolean {
  const impliesItsDate = verb.as("record")?.implied || verb.as("measure")?.measure === "billed";
  const isTaken = verb.used && !canBe(verb, "value", "measure");
  if (!impliesItsDate && (isTaken || !dateFieldOf(draft, verb))) return false;
  // In "closed matters opened last year", "closed" is an adjective.
  if (verb.as("value") && nounAhead(verb) && verb.index < date.index && date.prev?.as("verb")) return false;
  return verb.next === date || nearest(draft, verb, (other) => canBe(other, "date", "duration")) === date;
}

/** The field that a verb gives to a date. The verb is used up. */
export function explicitField(draft: Draft, date: Item): FieldRef | undefined {
  const { reading } = draft;
  const verb = nearest(draft, date, (other) => governs(draft, other, date));
  if (!verb) return undefined;
  const named = dateFieldOf(draft, verb);
  // In "closed matters with a hearing next week", the date is the hearing's.
  if (named && verb.as("value") && hosts(draft, date)[0] !== named.record) return undefined;
  // "How many new matters did we open" says it twice.
  const repeatsIt = (item: Item) =>
    named && item.as("verb") && !item.as("measure") && dateFieldOf(draft, item)?.field === named.field;
  reading.use(...reading.open.filter(repeatsIt));
  // "Billed" has still to say what is summed. The "due" of "bills due next week" has not.
  const isOnlyADate = verb.words === "due" && !reading.said("sum", "total") && hasNoun(reading);
  if (!verb.as("measure") || isOnlyADate) reading.use(verb);
  return named ?? usualDate(verb.as("record")?.record ?? verb.as("measure")?.record ?? "");
}

/** The field of a date that has no verb. */
export function defaultField(draft: Draft, date: Item): FieldRef {
  const { reading, subject, shape } = draft;
  const event = draft.find("hearings", "outcome", "purpose");
  const isDated = (name: string) =>
    recordNamed(name).dateField && (draft.isOwnOrRelated(name) || nounAhead(date)?.noun === name);
  const record = event ? "hearings" : hosts(draft, date).find(isDated);
  const earlier = !record || record === subject.name ? earlierField(draft) : undefined;
  if (earlier) return earlier;

  // "Adjourned to Monday" is not the day on which it was adjourned.
  const isNewDate = event?.filter.field === "outcome" && date.prev === event.item && date.follows("to", "for");
  if (!record || isNewDate) return reading.fail(date);
  if (datesAState(draft, date, record) || datesAnUndatedEvent(draft, date, record) || isAsOfThen(draft, date, record))
    reading.fail(date, "not_recorded");
  if (shape.period && shape.groupBy && record === subject.name) return { record, field: shape.groupBy };
  return record === "matters" ? dateOfMatters(draft, date) : usualDate(record);
}

/** "And last month?" keeps the field of the question before. */
function earlierField({ subject, base }: Draft): FieldRef | undefined {
  const filters = base?.record === subject.name ? base.filters : [];
  const own = filters.find(({ field, range }) => range && isDateField(subject, field));
  if (own) return { record: subject.name, field: own.field };
  return filters.flatMap(({ field: record, where = [] }) =>
    where.filter(({ range }) => range).map(({ field }) => ({ record, field })),
  )[0];
}

/** The files hold no date of payment, none on which a task was done, and none on which a matter went on hold. */
function datesAState({ conditions }: Draft, date: Item, record: string): boolean {
  const undated = /^(since|from)/.test(date.words) ? ["partly_paid", "overdue", "status", "unpaid"] : ["partly_paid"];
  return conditions
    .filter((condition) => condition.record === record)
    .some(({ filter }) => isOnHold(filter) || isDone(filter) || isPaid(filter) || undated.includes(filter.field));
}

/** "Collected in March", "tasks assigned yesterday". */
const datesAnUndatedEvent = ({ reading }: Draft, date: Item, record: string): boolean =>
  reading.items.some((item) => {
    if (item.as("value")) return isCollected(item);
    const isAssigning = record === "tasks" && isVerbOf(item, "assignee_id") && item.next === date;
    return isAssigning || item.all("measure").some((sum) => declaredMeasure(sum)?.undated);
  });

/** What was owed, or open, on an earlier day is not kept: "as of March", "at year end". */
const isAsOfThen = (draft: Draft, date: Item, record: string): boolean =>
  date.follows("as") ||
  (record !== "hearings" && record !== "notes" && /^end|end$/.test(date.words) && speaksOfThePast(draft.reading));

/** A clerk's "matters tomorrow" are those listed then, and "matters last year" are those opened then. */
function dateOfMatters(draft: Draft, date: Item): FieldRef {
  const { reading } = draft;
  const { today } = reading.context;
  // "Matters open in March".
  const status = draft.find("matters", "status")?.item;
  const noun = reading.items.find((item) => item.noun === "matters");
  if (status?.next === date && status.index > (noun?.index ?? -1)) reading.fail(date, "not_recorded");

  const opened = usualDate("matters");
  const [range] = date.as("date")?.ranges("nearest") ?? [];
  if (!draft.isRelated("hearings") || !range?.gte || !range.lte) return opened;
  if (range.gte >= today) return LISTED;
  const isShortAndRecent = plusDays(range.gte, MONTH_DAYS) > range.lte && range.lte >= plusDays(today, -RECENT_DAYS);
  return isShortAndRecent ? reading.fork([LISTED, opened]) : opened;
}
