import type { Range } from "../../../contracts/query.ts";
import { plusDays } from "../../../language/calendar.ts";
import type { Lean } from "../../../language/sense.ts";
import { fieldOf, findField, recordNamed } from "../../../records/registry.ts";
import type { Item } from "../reading.ts";
import { hosts, nearest, nounAhead } from "./attachment.ts";
import type { Draft } from "./draft.ts";

export type DateField = { record: string; field: string };

/** Fields whose dates can lie ahead. */
const MAY_BE_FUTURE = ["date", "due_on", "next_hearing"];

export const speaksOfThePast = ({ reading }: Draft): boolean => Boolean(reading.said("pastTense", "earlier", "ever"));

/** The date field that a verb or a field's name points at, among the records in play. */
export function dateFieldOf(draft: Draft, item: Item): DateField | undefined {
  // "Open" is a verb in "did we open", and a status everywhere else.
  const hasADoer =
    item.before.at(-1) === "we" ||
    (item.isAttached && (item.prev?.words === "i" || item.prev?.as("name")) && item.prev?.follows("did")) ||
    (item.follows("did") && item.follows("firm"));
  if (item.words === "open" && !hasADoer) return undefined;
  const senses = [...item.all("verb"), ...item.all("field")].filter(
    ({ record, field }) => fieldOf(recordNamed(record), field).type === "date",
  );
  const order = hosts(draft, item);
  const isOfAParent = (record: string): boolean => record !== draft.subject.name && !draft.isRelated(record);
  const [nearestNoun] = order;
  return order.flatMap((record) =>
    senses.filter((sense) => sense.record === record && (!isOfAParent(record) || record === nearestNoun)),
  )[0];
}

function explicitField(draft: Draft, item: Item): DateField | undefined {
  const isTaken = (verb: Item): boolean => verb.used && !verb.as("value") && !verb.as("measure");
  const closerDate = (verb: Item): boolean =>
    verb.next !== item && nearest(draft, verb, (other) => Boolean(other.as("date") || other.as("duration"))) !== item;
  const verb = nearest(draft, item, (other) => {
    const isListed = other.as("record")?.implied || other.as("measure")?.measure === "billed";
    return (
      Boolean(isListed || (!isTaken(other) && dateFieldOf(draft, other))) &&
      !closerDate(other) &&
      !(other.as("value") && nounAhead(other) && other.index < item.index && item.prev?.as("verb"))
    );
  });
  if (!verb) return undefined;
  const record = verb.as("record")?.record ?? verb.as("measure")?.record ?? "";
  const named = dateFieldOf(draft, verb);
  // In "closed matters with a hearing next week", the date is the hearing's.
  if (verb.as("value") && named && hosts(draft, item)[0] !== named.record) return undefined;
  // "How many new matters did we open" says it twice.
  draft.reading.use(
    ...draft.reading.open.filter(
      (one) => named && !one.as("measure") && one.as("verb") && dateFieldOf(draft, one)?.field === named.field,
    ),
  );
  if (
    !verb.as("measure") ||
    (verb.words === "due" && !draft.reading.said("sum", "total") && draft.reading.items.some(({ noun }) => noun))
  )
    draft.reading.use(verb);
  return named ?? { record, field: recordNamed(record).dateField ?? "" };
}

/** The files hold no date of payment, none on which a task was done, and none on which a matter went on hold. */
function refuseUnrecorded(draft: Draft, item: Item, record: string): void {
  const isUndated = ({ filter: { field, values, not } }: Draft["conditions"][number]): boolean =>
    Boolean(values?.includes("on_hold") || values?.includes("done")) ||
    (field === "unpaid" && Boolean(not)) ||
    field === "partly_paid" ||
    (/^(since|from)/.test(item.words) && ["overdue", "status", "unpaid"].includes(field));
  const state = draft.conditions.find((one) => one.record === record && isUndated(one));
  const event = draft.reading.items.find(
    (one) =>
      !one.as("value") &&
      (one.all("measure").some(({ record: of, measure }) => recordNamed(of).measures?.[measure]?.undated) ||
        (record === "tasks" &&
          one.as("verb") &&
          one.all("verb").some(({ field }) => field === "assignee_id") &&
          one.next === item)),
  );
  const paid = draft.reading.items.find((one) => one.as("value") && one.as("measure")?.measure === "collected");
  const cause = state?.item ?? event ?? paid;
  if (cause) draft.reading.fail(item, "not_recorded");
}

function defaultField(draft: Draft, item: Item): DateField {
  const { reading, subject, base } = draft;
  const pool = base?.record === subject.name ? base.filters : [];
  const own = pool.find(({ field, range }) => range && findField(subject, field)?.type === "date");
  const related = pool.find(({ where }) => where?.some(({ range }) => range));
  const adjourned = draft.find("hearings", "outcome", "purpose");
  const record = adjourned
    ? "hearings"
    : hosts(draft, item).find(
        (name) =>
          recordNamed(name).dateField &&
          (name === subject.name || draft.isRelated(name) || nounAhead(item)?.noun === name),
      );
  if (own && (!record || record === subject.name)) return { record: subject.name, field: own.field };
  if (related && (!record || record === subject.name))
    return { record: related.field, field: related.where?.find(({ range }) => range)?.field ?? "" };
  if (
    !record ||
    (adjourned && item.follows("to", "for") && item.prev === adjourned.item && adjourned.filter.field === "outcome")
  )
    return reading.fail(item);
  refuseUnrecorded(draft, item, record);
  // What was owed, or open, on an earlier day is not kept.
  if (
    item.follows("as") ||
    (record !== "hearings" && record !== "notes" && /^end|end$/.test(item.words) && speaksOfThePast(draft))
  )
    reading.fail(item, "not_recorded");
  if (draft.shape.period && record === subject.name && draft.shape.groupBy)
    return { record, field: draft.shape.groupBy };
  const usual = { record, field: recordNamed(record).dateField ?? "" };
  if (record !== "matters") return usual;

  const status = draft.find("matters", "status");
  if (
    status &&
    status.item.index > (reading.items.find(({ noun }) => noun === "matters")?.index ?? -1) &&
    status.item.next === item
  )
    reading.fail(item, "not_recorded");
  // A clerk's "matters tomorrow" are those listed then.
  const [range] = item.as("date")?.ranges("nearest") ?? [];
  const { today } = reading.context;
  const listed = { record: "hearings", field: "date" };
  if (!draft.isRelated("hearings") || !range?.gte || !range.lte) return usual;
  if (range.gte >= today) return listed;
  return plusDays(range.gte, 31) > range.lte && range.lte >= plusDays(today, -10)
    ? reading.fork([listed, usual])
    : usual;
}

/** "Whose next date is in August" is about one hearing, not about any. */
function ofOneHearing(draft: Draft, target: DateField): DateField {
  const rank = draft.reading.open.find((one) => one.is("next", "last") && one.next?.noun === "hearings");
  if (!rank || target.record !== "hearings" || draft.subject.name !== "matters") return target;
  draft.reading.use(rank, rank.next);
  draft.relations.splice(0, Infinity, ...draft.relations.filter(({ record }) => record !== "hearings"));
  return { record: "matters", field: rank.is("next") ? "next_hearing" : "last_hearing" };
}

export function addDates(draft: Draft): void {
  const { reading } = draft;
  const { today } = reading.context;
  for (const item of reading.open.filter((one) => one.as("date"))) {
    const { record, field } = ofOneHearing(draft, explicitField(draft, item) ?? defaultField(draft, item));
    const isPast = speaksOfThePast(draft) || draft.find("hearings", "outcome") !== undefined;
    const lean: Lean = !MAY_BE_FUTURE.includes(field) || isPast ? "past" : "nearest";
    let range: Range = reading.fork(item.as("date")?.ranges(lean) ?? []);
    if (record === "hearings" && !isPast && !range.gte && !range.gt && (range.lte ?? range.lt ?? "") >= today)
      range = { gte: today, ...range };
    if (
      record === "hearings" &&
      !range.lte &&
      !range.lt &&
      (range.gte ?? range.gt ?? "") < today &&
      (isPast || /^since/.test(item.words))
    )
      range = { ...range, [isPast ? "lt" : "lte"]: today };
    draft.add(record, { field, range }, item);
  }
  for (const item of reading.open.filter((one) => one.as("time")))
    draft.add("hearings", { field: "time", range: item.as("time")?.range }, item);
  for (const item of reading.open.filter((one) => one.as("duration"))) {
    const { record, field } = startOfDuration(draft, item);
    draft.add(record, { field, range: item.as("duration")?.since }, item);
  }
}

/** The date that a stretch is counted from: "more than 90 days overdue", "older than two years". */
function startOfDuration(draft: Draft, item: Item): DateField {
  const { reading } = draft;
  const isAge = reading.take("old") || /older|purane|purana/.test(item.words);
  const overdue = draft.conditions.find(({ filter }) => filter.field === "overdue");
  if (overdue && !isAge) return { record: overdue.record, field: "due_on" };
  const named = explicitField(draft, item);
  const [record = ""] = hosts(draft, item);
  if (named && named.record !== "hearings") return named;
  if (record === "invoices") return { record, field: isAge ? "issued_on" : reading.fork(["issued_on", "due_on"]) };
  if (record === "notes" && isAge) return { record, field: "written_on" };
  const isOpen = draft.find("matters", "status")?.filter.values?.join() === "open";
  return record === "matters" && (isAge || isOpen) ? { record, field: "opened_on" } : reading.fail(item);
}
