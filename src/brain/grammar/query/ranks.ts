import type { Direction } from "../../../contracts/query.ts";
import type { Cue } from "../../../language/vocabulary/cues.ts";
import { findField } from "../../../records/registry.ts";
import type { Item } from "../reading.ts";
import { nearest, nounAhead } from "./attachment.ts";
import { dateFieldOf } from "./dates.ts";
import type { Draft } from "./draft.ts";
import { ledgerOf } from "./ledger.ts";

const BY_DATE: Cue[] = ["next", "last", "first", "oldest", "latest"];
const BY_SIZE: Cue[] = ["largest", "smallest", "top", "most"];

/** The number in "last 3 hearings" or "5 oldest". Taken early, so that it is not read as an amount. */
export function takeLimit(draft: Draft): void {
  const { reading, shape } = draft;
  const isRank = (item?: Item): boolean => Boolean(item && !item.used && item.is(...BY_DATE, ...BY_SIZE));
  const number = reading.open.find(
    (item) =>
      item.as("quantity")?.exact &&
      item.as("quantity")?.unit === "plain" &&
      ((isRank(item.prev) && item.isAttached) || (isRank(item.next) && item.next?.isAttached)),
  );
  if (!number) return;
  shape.limit = Number(number.as("quantity")?.exact);
  reading.remove(number);
}

/** First, next, last, oldest and largest, and "sorted by". */
export function addRanks(draft: Draft): void {
  const { reading, subject, shape } = draft;
  addSort(draft);
  for (const item of reading.open.filter((one) => one.is(...BY_DATE, ...BY_SIZE))) {
    if (item.used) continue;
    const noun = nounAhead(item) ?? (item.next?.as("record") ? item.next : undefined);
    const record = noun?.as("record")?.record ?? subject.name;
    if (record !== subject.name) {
      addRelatedHearing(draft, item, record);
      continue;
    }
    const isTop = item.is("top") && reading.open.some((other) => other !== item && other.is(...BY_DATE, ...BY_SIZE));
    reading.use(item);
    if (isTop) continue;
    if (shape.sort || shape.groupBy) reading.fail(item);
    shape.sort = item.is(...BY_DATE) ? byDate(draft, item) : bySize(draft, item);
    const head = reading.items.find((one) => one.noun === subject.name);
    const isSeveral =
      head?.isPlural || item.precedes("ones") || item.next?.is("first") || (/^recent/.test(item.words) && !head);
    if (item.next?.is("first")) reading.use(item.next);
    // "The oldest of our matters", "which of these bills is the largest".
    const isOneOf = head?.follows("of", "among") && (item.follows("is") || item.index < head.index);
    const isOrdering = item.is("first") && item.prev?.used && item.prev.is(...BY_DATE, ...BY_SIZE);
    if ((!isSeveral || isOneOf) && !isOrdering && !reading.said("sort")) shape.limit ??= 1;
    // The next date of each of several matters is not the one next date of them all.
    if (
      subject.name === "hearings" &&
      reading.hasWord("each", "every", "all") &&
      reading.items.some((one) => one.noun === "matters")
    )
      shape.limit = undefined;
  }
}

function byDate(draft: Draft, item: Item): { field: string; direction: Direction } {
  const { reading, subject } = draft;
  const { today } = reading.context;
  const direction = item.is("last", "latest") ? "desc" : "asc";
  const verb = nearest(
    draft,
    item,
    (other) =>
      dateFieldOf(draft, other)?.record === subject.name &&
      (!other.used || other.as("value") !== undefined) &&
      !(other.as("value") && item.is("oldest")),
  );
  const dated = draft.conditions.find(
    ({ record, filter }) =>
      record === subject.name && filter.range && findField(subject, filter.field)?.type === "date",
  );
  const field = (verb && dateFieldOf(draft, verb)?.field) ?? dated?.filter.field ?? subject.dateField;
  reading.use(verb);
  const isUndated =
    draft.conditions.some(
      ({ filter }) => filter.values?.includes("done") || (filter.field === "unpaid" && filter.not),
    ) || reading.items.some((one) => one.as("measure")?.measure === "collected");
  const lacksThatDate = subject.name === "tasks" && item.is("last", "latest") && !verb;
  if (!field || isUndated || lacksThatDate || (item.is("next") && field !== "date" && field !== "due_on"))
    return reading.fail(item);

  if (item.is("next") && !dated) draft.add(subject.name, { field, range: { gte: today } }, item);
  else if (subject.name === "hearings" && !dated) {
    if (item.is("last", "latest")) draft.add(subject.name, { field, range: { lt: today } }, item);
    else if (item.words !== "earliest") draft.unassumed.add(subject.name);
  }
  return { field, direction };
}

function bySize(draft: Draft, item: Item): { field: string; direction: Direction } {
  const isLateness = item.is("most") && item.next?.all("value").some(({ field }) => field === "overdue");
  if (isLateness) return { field: "due_on", direction: "asc" };
  if (!draft.subject.measures) return draft.reading.fail(item);
  const { field } = ledgerOf(draft.reading);
  draft.reading.use(...draft.reading.open.filter((one) => one.all("field").some((sense) => sense.field === field)));
  return { field, direction: item.is("smallest") ? "asc" : "desc" };
}

/** A matter "with a next date" has a hearing to come; "with its next date" asks to see it. */
function addRelatedHearing(draft: Draft, item: Item, record: string): void {
  const { reading, subject } = draft;
  const isPlain =
    record === "hearings" &&
    !draft.conditions.some((one) => one.record === "hearings") &&
    !draft.relations.some(({ having }) => having);
  if (!isPlain || !item.is("next", "last")) reading.fail(item);
  reading.use(item);
  const isCondition =
    item.prev?.is("no", "not") ||
    item.follows("a", "any", "have", "has", "having") ||
    reading.said("count", "notAfter") ||
    subject.name !== "matters";
  if (isCondition)
    draft.add(record, { field: "date", range: { [item.is("next") ? "gte" : "lt"]: reading.context.today } }, item);
  else {
    draft.show(item.is("next") ? "next_hearing" : "last_hearing");
    draft.relations.splice(0, Infinity, ...draft.relations.filter((one) => one.record !== record));
  }
}

function addSort(draft: Draft): void {
  const { reading, subject, shape } = draft;
  const cue = reading.open.find((item) => item.is("sort"));
  const direction = reading.take("descending") ? "desc" : reading.take("ascending") ? "asc" : undefined;
  if (!cue) {
    if (direction && shape.groupBy) shape.sort = { field: "figure", direction };
    else if (direction) reading.fail();
    return;
  }
  reading.use(cue);
  const by = reading.open.find(
    (item) => item.index > cue.index && (item.as("field") || item.as("measure") || item.noun === "clients"),
  );
  const fields = by?.all("field").flatMap(({ record, field }) => draft.ownName(record, field) ?? []) ?? [];
  const field = by?.noun
    ? "client_id"
    : (subject.measures?.[by?.as("measure")?.measure ?? ""]?.field ??
      fields[0] ??
      (by?.words === "date" ? subject.dateField : undefined));
  const order = reading.open.find((item) => item.is(...BY_DATE, ...BY_SIZE) && item.next?.is("first"));
  if (!by && (order || reading.open.some((item) => item.is(...BY_DATE, ...BY_SIZE)))) return;
  if (!field || shape.groupBy) reading.fail(cue);
  else
    shape.sort = {
      field,
      direction:
        direction ??
        (order
          ? order.is("latest", "largest")
            ? "desc"
            : "asc"
          : findField(subject, field)?.type === "money"
            ? "desc"
            : "asc"),
    };
  reading.use(by, order, order?.next);
}
