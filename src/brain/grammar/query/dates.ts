import type { Range } from "../../../contracts/query.ts";
import type { Item } from "../reading.ts";
import { hosts } from "./attachment.ts";
import { defaultField, explicitField } from "./date-fields.ts";
import type { Draft } from "./draft.ts";
import type { FieldRef } from "./filters.ts";
import { openSenses, speaksOfThePast } from "./spans.ts";

/** Fields whose dates can lie ahead. */
const MAY_BE_FUTURE = ["date", "due_on", "next_hearing"];

/** Dates, times of day, and stretches of time. */
export function addDates(draft: Draft): void {
  const { reading } = draft;
  for (const [item, date] of openSenses(reading, "date")) {
    const { record, field } = ofOneHearing(draft, explicitField(draft, item) ?? defaultField(draft, item));
    const isPast = speaksOfThePast(reading) || draft.find("hearings", "outcome") !== undefined;
    const said = reading.fork(date.ranges(MAY_BE_FUTURE.includes(field) && !isPast ? "nearest" : "past"));
    const range = record === "hearings" ? closedAtToday(said, item, isPast, reading.context.today) : said;
    draft.add(record, { field, range }, item);
  }
  for (const [item, { range }] of openSenses(reading, "time")) draft.add("hearings", { field: "time", range }, item);
  for (const [item, { since }] of openSenses(reading, "duration")) {
    const { record, field } = startOfDuration(draft, item);
    draft.add(record, { field, range: since }, item);
  }
}

/** "Hearings before Friday" start today, and "hearings since March" end today. */
function closedAtToday(range: Range, item: Item, isPast: boolean, today: string): Range {
  const from = range.gte ?? range.gt ?? "";
  const to = range.lte ?? range.lt ?? "";
  if (!from && !isPast && to >= today) return { gte: today, ...range };
  if (to || from >= today) return range;
  if (isPast) return { ...range, lt: today };
  return item.words.startsWith("since") ? { ...range, lte: today } : range;
}

/** "Whose next date is in August" is about one hearing, not about any. */
function ofOneHearing(draft: Draft, target: FieldRef): FieldRef {
  const rank = draft.reading.open.find((one) => one.is("next", "last") && one.next?.noun === "hearings");
  if (!rank || target.record !== "hearings" || draft.subject.name !== "matters") return target;
  draft.reading.use(rank, rank.next);
  draft.dropRelation("hearings");
  return { record: "matters", field: rank.is("next") ? "next_hearing" : "last_hearing" };
}

/** The date that a stretch is counted from: "more than 90 days overdue", "older than two years". */
function startOfDuration(draft: Draft, item: Item): FieldRef {
  const { reading } = draft;
  const isAge = reading.take("old") || /older|purane|purana/.test(item.words);
  const overdue = draft.conditions.find(({ filter }) => filter.field === "overdue");
  if (overdue && !isAge) return { record: overdue.record, field: "due_on" };
  const named = explicitField(draft, item);
  if (named && named.record !== "hearings") return named;

  const [record] = hosts(draft, item);
  if (record === "invoices") return { record, field: isAge ? "issued_on" : reading.fork(["issued_on", "due_on"]) };
  if (record === "notes" && isAge) return { record, field: "written_on" };
  const isOpen = draft.find("matters", "status")?.filter.values?.join() === "open";
  return record === "matters" && (isAge || isOpen) ? { record, field: "opened_on" } : reading.fail(item);
}
