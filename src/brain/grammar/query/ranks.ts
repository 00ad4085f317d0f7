import type { Direction, Query } from "../../../contracts/query.ts";
import { findField } from "../../../schema/schema.ts";
import type { Item } from "../reading.ts";
import { nearest, nounAhead } from "./attachment.ts";
import { dateFieldOf } from "./date-fields.ts";
import type { Draft } from "./draft.ts";
import { isDateField, isDone, isPaid } from "./filters.ts";
import { ledgerOf } from "./ledger.ts";
import { attachedNext, bareNumber, canBe, isCollected, isValueOf, namesField, namesRecord } from "./spans.ts";
import { BY_DATE, RANKS } from "./words.ts";

type Sort = NonNullable<Query["sort"]>;

const isRank = (item: Item): boolean => item.is(...RANKS);

/** The number in "last 3 hearings" or "5 oldest". Taken early, so that it is not read as an amount. */
export function takeLimit({ reading, shape }: Draft): void {
  const isOpenRank = (item?: Item) => item && !item.used && isRank(item);
  const number = reading.open.find(
    (item) => bareNumber(item) && ((item.isAttached && isOpenRank(item.prev)) || isOpenRank(attachedNext(item))),
  );
  if (!number) return;
  shape.limit = Number(bareNumber(number));
  reading.remove(number);
}

/** First, next, last, oldest and largest, and "sorted by". */
export function addRanks(draft: Draft): void {
  const { reading, subject } = draft;
  addSort(draft);
  for (const item of reading.open.filter(isRank)) {
    if (item.used) continue;
    const record = (nounAhead(item) ?? item.next)?.as("record")?.record ?? subject.name;
    if (record === subject.name) rankSubject(draft, item);
    else addRelatedHearing(draft, item, record);
  }
}

function rankSubject(draft: Draft, item: Item): void {
  const { reading, subject, shape } = draft;
  reading.use(item);
  // In "top 5 oldest", the other word gives the order.
  if (item.is("top") && reading.open.some(isRank)) return;
  if (shape.sort || shape.groupBy) reading.fail(item);
  shape.sort = item.is(...BY_DATE) ? byDate(draft, item) : bySize(draft, item);
  if (item.next?.is("first")) reading.use(item.next);
  if (picksOne(draft, item)) shape.limit ??= 1;
  // The next date of each of several matters is not the one next date of them all.
  if (subject.name === "hearings" && reading.hasWord("each", "every", "all") && namesRecord(reading, "matters"))
    shape.limit = undefined;
}

/** "The oldest matter" and "the oldest of our matters", but not "oldest matters" or "oldest first". */
function picksOne({ reading, subject }: Draft, item: Item): boolean {
  const endsAnOrder = item.is("first") && item.prev?.used && isRank(item.prev);
  if (endsAnOrder || reading.said("sort")) return false;
  const head = reading.items.find(({ noun }) => noun === subject.name);
  if (head?.follows("of", "among") && (item.follows("is") || item.index < head.index)) return true;
  const isSeveral = head ? head.isPlural : item.words.startsWith("recent");
  return !isSeveral && !item.precedes("ones") && !item.next?.is("first");
}

function byDate(draft: Draft, item: Item): Sort {
  const { reading, subject } = draft;
  const { today } = reading.context;
  const isLatest = item.is("last", "latest");
  // "The last closed matter" goes by its closing, and "the oldest closed matter" does not.
  const canDate = (other: Item): boolean => (other.as("value") ? !item.is("oldest") : !other.used);
  const verb = nearest(draft, item, (other) => canDate(other) && dateFieldOf(draft, other)?.record === subject.name);
  const dated = draft.conditions.find(
    ({ record, filter }) => record === subject.name && filter.range && isDateField(subject, filter.field),
  );
  const field =
    (verb && dateFieldOf(draft, verb)?.field) ?? dated?.filter.field ?? subject.dateField ?? reading.fail(item);
  reading.use(verb);

  // No date is kept for "the last payment", or for when "the latest task" was made.
  const isUndated =
    draft.hasFilter((filter) => isDone(filter) || isPaid(filter)) ||
    reading.items.some(isCollected) ||
    (subject.name === "tasks" && isLatest && !verb);
  if (isUndated || (item.is("next") && field !== "date" && field !== "due_on")) reading.fail(item);

  if (!dated && item.is("next")) draft.add(subject.name, { field, range: { gte: today } }, item);
  else if (!dated && subject.name === "hearings") {
    // The "first" hearing may be long past, but the "earliest" is one to come.
    if (isLatest) draft.add(subject.name, { field, range: { lt: today } }, item);
    else if (item.words !== "earliest") draft.unassumed.add(subject.name);
  }
  return { field, direction: isLatest ? "desc" : "asc" };
}

function bySize({ reading, subject }: Draft, item: Item): Sort {
  if (item.is("most") && isValueOf(item.next, "overdue")) return { field: "due_on", direction: "asc" };
  if (!subject.measures) reading.fail(item);
  const { field } = ledgerOf(reading);
  reading.use(...reading.open.filter((one) => namesField(one, field)));
  return { field, direction: item.is("smallest") ? "asc" : "desc" };
}

/** A matter "with a next date" has a hearing to come; "with its next date" asks to see it. */
function addRelatedHearing(draft: Draft, item: Item, record: string): void {
  const { reading, subject, conditions, relations } = draft;
  const { today } = reading.context;
  const isNarrowed = conditions.some((one) => one.record === "hearings") || relations.some(({ having }) => having);
  if (record !== "hearings" || isNarrowed || !item.is("next", "last")) reading.fail(item);
  reading.use(item);
  const isCondition =
    item.prev?.is("no", "not") ||
    item.follows("a", "any", "have", "has", "having") ||
    reading.said("count", "notAfter") ||
    subject.name !== "matters";
  if (isCondition) draft.add(record, { field: "date", range: item.is("next") ? { gte: today } : { lt: today } }, item);
  else {
    draft.show(item.is("next") ? "next_hearing" : "last_hearing");
    draft.dropRelation(record);
  }
}

function takeDirection({ reading }: Draft): Direction | undefined {
  if (reading.take("descending")) return "desc";
  return reading.take("ascending") ? "asc" : undefined;
}

/** "Sorted by amount", or a bare "descending" after groups. */
function addSort(draft: Draft): void {
  const { reading, shape } = draft;
  const cue = reading.open.find((item) => item.is("sort"));
  const direction = takeDirection(draft);
  if (!cue) {
    if (direction) shape.sort = shape.groupBy ? { field: "figure", direction } : reading.fail();
    return;
  }
  reading.use(cue);
  const by = reading.open.find(
    (item) => item.index > cue.index && (canBe(item, "field", "measure") || item.noun === "clients"),
  );
  // In "sort oldest first", the rank gives the field.
  if (!by && reading.open.some(isRank)) return;
  if (shape.groupBy) reading.fail(cue);
  const field = (by && sortField(draft, by)) ?? reading.fail(cue);
  const order = reading.open.find((item) => isRank(item) && item.next?.is("first"));
  const isDescending = order ? order.is("latest", "largest") : findField(draft.subject, field)?.type === "money";
  shape.sort = { field, direction: direction ?? (isDescending ? "desc" : "asc") };
  reading.use(by, order, order?.next);
}

function sortField(draft: Draft, by: Item): string | undefined {
  const { measures, dateField } = draft.subject;
  if (by.noun) return "client_id";
  const summed = measures?.[by.as("measure")?.measure ?? ""]?.field;
  return summed ?? draft.ownNames(by.all("field"))[0] ?? (by.words === "date" ? dateField : undefined);
}
