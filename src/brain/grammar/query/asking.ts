import { findField } from "../../../schema/schema.ts";
import type { Item } from "../reading.ts";
import { takeCount } from "./counting.ts";
import { dateFieldOf } from "./date-fields.ts";
import type { Draft } from "./draft.ts";
import { isDateField, isDone, isOnHold, isPaid } from "./filters.ts";
import { rolesOf } from "./people.ts";
import { isRedundant } from "./redundant.ts";
import {
  hasAny,
  hasNounBefore,
  isCollected,
  isInFront,
  isSeniority,
  isVerbOf,
  namesField,
  namesRecord,
  speaksOfThePast,
} from "./spans.ts";
import { HAVING } from "./words.ts";

const ONLY_OF_HEARINGS = ["outcome", "purpose", "date", "time"];

/** The columns that answer for a field. A matter's lawyers are in two. */
export function shownAs(field?: string): string[] {
  if (field === "lawyer_id") return ["responsible_id", "team"];
  return field ? [field] : [];
}

/** Whether the question is for a count, a list, or some fields. */
export function addWhatIsAsked(draft: Draft): void {
  const isCounted = takeCount(draft);
  for (const item of draft.reading.open) {
    const named = item.as("value") ? [] : fieldsNamedBy(draft, item);
    const [field] = named;
    if (field && (isCounted || draft.shape.groupBy)) requireField(draft, item, field);
    else if (field) showNamed(draft, item, named);
    else showImplied(draft, item);
  }
  answerWhen(draft);
  answerWhereAndWho(draft);
}

function fieldsNamedBy(draft: Draft, item: Item): string[] {
  const { subject, reading } = draft;
  if (item.is("contact")) return findField(subject, "phone") ? ["phone", "email"] : [];
  const name = draft.closest(draft.ownNames(item.all("field")));
  // A matter has no outcome or stage; only its hearings do.
  const isOfUnnamedHearings = subject.name === "hearings" && !hasAny(reading, "record") && !draft.base;
  if (name && ONLY_OF_HEARINGS.includes(name) && isOfUnnamedHearings) reading.fail(item, "not_recorded");
  if (name === "status" && subject.name === "matters") return [name, "next_hearing"];
  if (subject.measures && namesField(item, "status") && !namesRecord(reading, "matters")) return ["unpaid", "overdue"];
  if (name === "team") return shownAs("lawyer_id");
  if (name) return [name];
  const asksForPeople = item.is("person") && (!item.isPlural || draft.find("matters", "matter_id"));
  if (asksForPeople && !isSeniority(item)) return shownAs(subject.personField);
  return item.is("number") ? numbersOf(draft) : [];
}

/** A matter has two numbers, a bill has one, and a client's is its phone. */
function numbersOf({ subject }: Draft): string[] {
  if (!findField(subject, "number")) return subject.name === "clients" ? ["phone"] : [];
  return findField(subject, "case_number") && !subject.measures ? ["number", "case_number"] : ["number"];
}

/** "How many matters have a case number": a figure has no columns, so the field is a condition. */
function requireField(draft: Draft, item: Item, field: string): void {
  if (!item.follows(...HAVING)) draft.reading.fail(item);
  draft.add(draft.subject.name, { field }, item);
}

function showNamed(draft: Draft, item: Item, fields: string[]): void {
  const { reading } = draft;
  // A field inside "where the other side has…" is a condition on it, and not a request to see it.
  const isInAClause =
    hasNounBefore(reading, item) &&
    item.follows("where", "whose", "which", "that", "wherein") &&
    item.precedes("has", "have", "is", "are", "was", "were") &&
    item.next !== undefined;
  if (isInAClause && !reading.claimed.length) reading.fail(item);
  draft.show(...fields);
  reading.use(item);
}

function showImplied(draft: Draft, item: Item): void {
  const fields = fieldsImpliedBy(draft, item);
  if (fields) draft.show(...fields);
  if (fields || isRedundant(draft, item)) draft.reading.use(item);
}

/** The fields that a verb asks for. */
function fieldsImpliedBy(draft: Draft, item: Item): string[] | undefined {
  const { reading, subject, shape } = draft;
  const who = reading.said("who");
  // "Who is handling it?"
  const [role] = rolesOf(draft, item);
  const person = role && draft.ownName(role.record, role.field);
  if (person && (who || shape.show || (!item.next && draft.find("matters", "matter_id")))) return shownAs(person);
  // "When was it opened?"
  const date = dateFieldOf(draft, item);
  const asksWhen = reading.said("when") || (!item.next && draft.find(subject.name, draft.idField));
  if (date && asksWhen && draft.ownName(date.record, date.field)) return [date.field];
  // "Who are we against?"
  if (who && isVerbOf(item, "opposing_party")) return ["opposing_party"];
  // "Where is Acme based?"
  return isVerbOf(item, "city") && reading.said("where", "which") ? ["city"] : undefined;
}

/** The date that a bare "when" asks for: the one ranked by, the one of a state ("closed"), or the usual one. */
function dateAskedFor(draft: Draft, when: Item): string | undefined {
  const { reading, subject, shape } = draft;
  if (shape.limit && shape.sort && isDateField(subject, shape.sort.field)) return shape.sort.field;
  const state = reading.items.find((item) => item.as("value") && dateFieldOf(draft, item));
  if (state) return dateFieldOf(draft, state)?.field;
  return subject.name === "matters" && when.words !== "since when" ? undefined : subject.dateField;
}

function answerWhen(draft: Draft): void {
  const { reading, subject, shape } = draft;
  const when = reading.open.find((item) => item.is("when"));
  reading.use(when);
  if (!when || shape.show?.some((name) => isDateField(subject, name))) return;

  const isOfTasks = subject.name === "tasks";
  const isUndated = (item: Item): boolean =>
    isCollected(item) ||
    item.all("value").some((value) => isOnHold(value) || isPaid(value) || (isOfTasks && isDone(value)));
  if (reading.items.some(isUndated)) reading.fail(when, "not_recorded");
  if (isOfTasks && speaksOfThePast(reading)) reading.fail(when);
  draft.show(dateAskedFor(draft, when) ?? reading.fail(when));
}

/** An opening "where" or "who" that no other word has answered. */
function answerWhereAndWho(draft: Draft): void {
  const { reading, subject, shape } = draft;
  if (shape.show) return;
  const isOfClients = subject.name === "clients";
  if (isInFront(reading, reading.said("where"))) draft.show(isOfClients ? "city" : "court");
  else if (isInFront(reading, reading.said("who")) && !shape.groupBy && !subject.measures && !isOfClients)
    draft.show(...shownAs(subject.personField));
}
