import type { Filter, Query } from "../../../contracts/query.ts";
import { findField, recordNamed, withAssumptions } from "../../../records/registry.ts";
import { nounAhead } from "./attachment.ts";
import { speaksOfThePast } from "./dates.ts";
import type { Condition, Draft } from "./draft.ts";
import { fill } from "./filters.ts";

/** "Upcoming", "past" and "of all time", which say when without a date. */
export function addTense(draft: Draft): void {
  const { reading } = draft;
  const { today } = reading.context;
  if (reading.take("anytime")) for (const record of ["hearings", "tasks"]) draft.unassumed.add(record);
  if (reading.said("ever") && /ever/.test(reading.said("ever")?.words ?? "")) draft.unassumed.add("tasks");
  for (const item of reading.open.filter((one) => one.is("upcoming", "earlier"))) {
    const record = nounAhead(item)?.noun ?? (draft.speaksOf("hearings") ? "hearings" : draft.subject.name);
    const field =
      record === "hearings"
        ? "date"
        : item.is("upcoming") && findField(recordNamed(record), "due_on")
          ? "due_on"
          : undefined;
    const isDated = draft.find(record, field ?? "") && !(item.is("upcoming") && nounAhead(item));
    if (isDated || (!field && /^(already|previously|in the past|earlier)$/.test(item.words))) reading.use(item);
    else if (field) draft.add(record, { field, range: item.is("upcoming") ? { gte: today } : { lt: today } }, item);
    else if (record === "matters" && item.is("upcoming"))
      draft.add("hearings", { field: "date", range: { gte: today } }, item);
  }
  const past = reading.said("pastTense", "ever") ?? reading.items.find((item) => item.words === "never");
  const isUndated =
    draft.speaksOf("hearings") &&
    !draft.find("hearings", "date", "outcome") &&
    !draft.unassumed.has("hearings") &&
    !draft.base;
  if (
    past &&
    isUndated &&
    (speaksOfThePast(draft) || past.words === "never") &&
    (draft.subject.name === "hearings" || draft.relations.some(({ record }) => record === "hearings"))
  ) {
    if (
      past.words === "never" ||
      (/ever/.test(past.words) && draft.subject.name !== "hearings" && reading.hasWord("listed"))
    )
      draft.unassumed.add("hearings");
    else draft.add("hearings", { field: "date", range: { lt: today } }, past);
  }
}

export function assumed(draft: Draft, record: string, filters: Filter[]): Filter[] {
  return draft.unassumed.has(record)
    ? filters
    : withAssumptions(recordNamed(record), filters, draft.reading.context.today);
}

/** The draft as a query: each condition on the subject, or inside the relation that it belongs to. */
export function assemble(draft: Draft): Query {
  const { reading, subject, relations, shape } = draft;
  const filters: Filter[] = [];
  const wheres = new Map(relations.map(({ record }) => [record, [] as Filter[]]));
  const matters = relations.find(({ record }) => record === "matters");
  const child = relations.find(({ record }) => record !== "matters");
  // In "clients with overdue bills on tax matters", the matters are those of the bills.
  const folds =
    matters &&
    child &&
    relations.length === 2 &&
    !matters.not &&
    !matters.having &&
    (!matters.noun || (matters.noun.index > (child.noun?.index ?? Infinity) && !matters.noun.follows("and")));
  const isOwnersWord = ({ item }: Condition): boolean => nounAhead(item)?.noun === "clients";

  for (const condition of draft.conditions) {
    const { record, filter, item } = condition;
    const own = draft.ownName(record, filter.field);
    const isFolded = !own && folds && record === "matters" && !isOwnersWord(condition);
    // "My clients with no open matter" needs two conditions on matters, and there is room for one.
    if (!own && record === "matters" && isOwnersWord(condition) && (matters?.not || matters?.having))
      reading.fail(item);
    const field = own ?? (isFolded && filter.field === "status" ? "matter_status" : filter.field);
    const target = own ? filters : wheres.get(isFolded ? child.record : record);
    if (!target || !fill(target, { ...filter, field })) reading.fail(item);
  }
  for (const { record, not, having } of relations) {
    const where = assumed(draft, record, wheres.get(record) ?? []);
    if (folds && record === "matters" && where.length === 0) continue;
    filters.push({
      field: record,
      ...(where.length || having ? { where } : {}),
      ...(having && { having }),
      ...(not && { not }),
    });
  }
  return { record: subject.name, filters, ...shape };
}
