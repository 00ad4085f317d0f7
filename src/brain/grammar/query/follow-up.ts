import type { Filter, Query } from "../../../contracts/query.ts";
import { slotOf } from "../../../schema/params.ts";
import { findField } from "../../../schema/schema.ts";
import { findRecord, recordNamed } from "../schema.ts";
import type { Continuation } from "./continuation.ts";
import type { Draft } from "./draft.ts";
import { intersect, isPersonField } from "./filters.ts";
import { hasNoun } from "./spans.ts";
import { HE_OR_SHE } from "./words.ts";

type How = Continuation["how"];

/** The fields that say who or what a question was about. */
const OWNERS = ["client_id", "matter_id", "invoice_id"];

const isOwner = ({ field, not }: Filter): boolean => OWNERS.includes(field) && !not;

/** Adds or replaces one part of the earlier query, and keeps the rest. */
export function continueQuery(draft: Draft, continuation: Continuation, said: Query): Query {
  const { base, how } = continuation;
  const { reading, subject } = draft;
  const add = (kept: Filter[]): Filter[] =>
    said.filters.reduce(
      (filters, filter) => withFilter(draft, how, filters, filter),
      withoutOldSum(draft, continuation, said, kept),
    );
  const startAfresh = (kept: Filter[]): Query => {
    // "How many matters?", then "and hearings?", is a count too.
    const isCounted = base.measure === "count" && how === "replace" && !said.limit && !said.show;
    return { ...said, measure: said.measure ?? (isCounted ? "count" : undefined), filters: add(kept) };
  };

  if (base.record !== subject.name) return startAfresh(carried(draft, continuation));
  const owners = ownersMeant(draft, base);
  // "Their closed matters" keeps the client, and nothing else.
  if (how === "owner" && owners.length > 0 && hasNoun(reading)) return startAfresh(owners);
  if (how === "narrow") refuseToNarrowAFew(draft, base, said);

  const stated = Object.fromEntries(Object.entries(said).filter(([, value]) => value !== undefined));
  return { ...keptShape(draft, base, said), ...stated, record: subject.name, filters: add(base.filters) };
}

function ownersMeant({ reading, subject }: Draft, base: Query): Filter[] {
  const meansAPerson = reading.hasWord("he", "she", "his", "her");
  return base.filters.filter(
    (filter) => isOwner(filter) || (meansAPerson && !filter.not && isPersonField(subject, filter.field)),
  );
}

/** Which few came first is in the rows, and history holds none. */
function refuseToNarrowAFew({ reading }: Draft, { limit = 0 }: Query, said: Query): void {
  const narrows = said.filters.length > 0;
  if (limit > 1 && (narrows || said.measure)) reading.fail(reading.said("those", "pronoun"), "no_earlier_question");
  if (limit === 1 && narrows) reading.fail(reading.said("those", "pronoun", "that"), "no_earlier_question");
}

/** After "outstanding", "and billed?" is no longer of the unpaid alone. */
function withoutOldSum(
  { subject }: Draft,
  { base, how }: Continuation,
  { measure }: Query,
  filters: Filter[],
): Filter[] {
  const implied = subject.measures?.[base.measure ?? ""]?.over;
  const isAnotherSum = measure && measure !== base.measure && measure !== "count" && how !== "narrow";
  return isAnotherSum ? filters.filter(({ field }) => field !== implied) : filters;
}

/** What survives of the earlier query's measure, grouping and order. */
function keptShape({ reading }: Draft, base: Query, said: Query): Partial<Query> {
  // "By court".
  if (said.groupBy) return { measure: base.measure };
  if (said.sort) return {};
  // "Which court?" is asked of the same rows.
  if (said.show) return base.groupBy ? {} : { sort: base.sort, limit: base.limit };
  // "List them".
  const listing = reading.said("list", "show", "which");
  if (listing && listing.words !== "what") return {};
  return said.measure && !reading.said("instead", "and") ? {} : base;
}

/** The earlier filters, said of another record type. */
function carried(draft: Draft, { base, how }: Continuation): Filter[] {
  const { reading } = draft;
  const owners = carriedOwners(draft, base);
  const people = carriedPeople(draft, base);
  if (how === "replace") return [...owners, ...people, ...carriedDates(draft, base), ...carriedRest(draft, base)];
  if (how === "owner") {
    if (people.length > 0 && (owners.length === 0 || reading.hasWord(...HE_OR_SHE))) return people;
    if (owners.length > 0 || !reading.said("pronoun", "that")) return owners;
  }
  return carriedWhole(draft, base);
}

/** The same filter on the subject, if the subject has that field. */
function moved(draft: Draft, base: Query, filter: Filter): Filter | undefined {
  const field = findRecord(filter.field) ? undefined : draft.ownName(base.record, filter.field);
  return field ? { ...filter, field } : undefined;
}

function carriedOwners({ subject }: Draft, base: Query): Filter[] {
  const throughRelation = (filter: Filter): Filter => ({ field: filter.field.replace("_id", "s"), where: [filter] });
  return base.filters
    .flatMap((filter) => (filter.not ? [] : [filter, ...(filter.where ?? [])]))
    .filter(isOwner)
    .map((filter) => (findField(subject, filter.field) ? filter : throughRelation(filter)));
}

/** "Sana's hearings", then "and tasks?". */
function carriedPeople({ subject: { personField } }: Draft, base: Query): Filter[] {
  if (!personField) return [];
  return base.filters
    .filter(({ field }) => isPersonField(recordNamed(base.record), field))
    .map((filter) => ({ ...filter, field: personField }));
}

/** "Hearings this week", then "and tasks?". The day a matter was opened is seldom what is meant. */
function carriedDates({ subject: { dateField, name } }: Draft, base: Query): Filter[] {
  if (!dateField || name === "matters") return [];
  return base.filters
    .filter(({ field, range }) => field === recordNamed(base.record).dateField && range?.lte)
    .map((filter) => ({ ...filter, field: dateField }));
}

/** "Tax matters", then "and hearings?". */
const carriedRest = (draft: Draft, base: Query): Filter[] =>
  base.filters
    .filter(
      ({ field }) => !OWNERS.includes(field) && !isPersonField(recordNamed(base.record), field) && field !== "status",
    )
    .flatMap((filter) => moved(draft, base, filter) ?? []);

/** "The hearings in those": every earlier filter must survive. */
function carriedWhole(draft: Draft, base: Query): Filter[] {
  const { reading, subject } = draft;
  // Which few came first, or passed a threshold, is in the rows, and history holds none.
  if (base.limit || base.having) reading.fail(reading.said("those", "pronoun", "that"), "no_earlier_question");
  if (draft.isRelated(base.record) && subject.entity && subject.entity !== "invoice")
    return [{ field: base.record, where: base.filters }];
  return base.filters.map((filter) => {
    if (base.record === "matters" && draft.isRelated(filter.field)) return filter;
    return moved(draft, base, filter) ?? reading.fail(reading.said("those", "pronoun"), "no_earlier_question");
  });
}

/** Whether "what about…" puts the new filter in place of an old one in another slot. */
function displaces({ subject }: Draft, filter: Filter, old: Filter): boolean {
  const isState = ({ field }: Filter): boolean =>
    findField(subject, field)?.type === "flag" || (field === "status" && subject.name === "tasks");
  if (isState(filter) && isState(old) && filter.field !== "overdue") return true;
  return !filter.not && (old.field === filter.field || (isOwner(filter) && isOwner(old)));
}

function withFilter(draft: Draft, how: How, filters: Filter[], filter: Filter): Filter[] {
  const old = filters.find((one) => slotOf(one) === slotOf(filter));
  const replaces = how === "replace" && !draft.reading.said("only");
  const rest = filters.filter((one) => one !== old && !(replaces && displaces(draft, filter, one)));
  return [...rest, old ? merged(draft, how, old, filter) : filter];
}

/** One filter for a slot that both questions speak of. */
function merged({ reading }: Draft, how: How, old: Filter, filter: Filter): Filter {
  const { where, values, range, not } = filter;
  if (old.where && where && (!not || old.not)) {
    const kept = old.where.filter((one) => !where.some(({ field }) => field === one.field));
    return { ...old, ...filter, where: [...kept, ...where] };
  }
  if (old.values && values && not) return { ...filter, values: [...old.values, ...values] };
  if (how !== "narrow") return filter;
  if (old.range && range) return { ...filter, range: intersect(old.range, range) };
  // Of the open matters, none is closed.
  if (old.values && !values?.every((value) => old.values?.includes(value)))
    reading.fail(reading.said("those", "pronoun"));
  return filter;
}
