import type { SenseOf } from "../../../language/sense.ts";
import { fieldOf } from "../../../schema/schema.ts";
import type { Item } from "../reading.ts";
import { recordNamed } from "../schema.ts";
import { conditionsBefore, hosts, nounAhead } from "./attachment.ts";
import { dateFieldOf } from "./date-fields.ts";
import type { Draft } from "./draft.ts";
import { isParentNoun } from "./nouns.ts";
import {
  attachedNext,
  comesRightAfter,
  hasAny,
  isMoney,
  isValueOf,
  isVerbOf,
  namesField,
  namesRecord,
  openSenses,
} from "./spans.ts";
import { HAVING } from "./words.ts";

type Value = SenseOf<"value">;

/** Practice areas that are also a line on a bill. */
const LEVIES = ["tax", "gst"];
const STILL_TO_COME = ["pending", "remaining", "left"];
const PAYMENTS = ["money", "payment", "payments"];

const isCategory = ({ record, field }: Value): boolean => fieldOf(recordNamed(record), field).type === "category";
const isPlace = (field?: string): boolean => field === "city" || field === "court";

/** "Based" in "based in Pune", "stage" in "evidence stage". */
const labels = (item: Item | undefined, { field }: Value): boolean => namesField(item, field) || isVerbOf(item, field);
const isLabelled = ({ prev, next }: Item, value: Value): boolean => labels(prev, value) || labels(next, value);

/** Statuses, flags, courts and the like. */
export function addValues(draft: Draft): void {
  const { reading } = draft;
  for (const [item] of openSenses(reading, "value")) {
    if (item.used || (item.words === "open" && dateFieldOf(draft, item))) continue;
    if (STILL_TO_COME.includes(item.words) && hosts(draft, item)[0] === "hearings")
      item.senses = [{ kind: "cue", cue: "upcoming" }];
    const value = chooseValue(draft, item);
    if (value) addValue(draft, item, value);
  }
  for (const item of reading.open.filter((one) => one.is("notDue"))) addNotYetDue(draft, item);
  for (const item of reading.open.filter((one) => one.is("unassigned"))) addUnassigned(draft, item);
}

function addValue(draft: Draft, item: Item, value: Value): void {
  const { reading, subject } = draft;
  const { record, field, values, not } = value;
  // "Clients who have paid" would be those with no unpaid bill, not those with a paid one.
  if (not && !draft.speaksOf(record) && !item.prev?.is("not")) reading.fail(item);
  // The "Co" of "Acme Co" is no kind of client.
  const endsAName = item.words === "co" && !item.isPlural && item.isAttached && item.prev?.as("name");
  if (endsAName && field === "kind" && record === "clients" && subject.name === "clients") reading.fail(item);
  for (const label of [item.prev, item.next])
    if (label && !label.used && labels(label, value) && !label.as("value") && !label.next?.is("wise"))
      reading.remove(label);
  draft.add(record, { field, ...(values && { values }), ...(not && { not }) }, item);
}

/** What is "not yet due" is still to be done, or paid. */
function addNotYetDue(draft: Draft, item: Item): void {
  if (draft.subject.name === "tasks") {
    draft.add("tasks", { field: "overdue", not: true }, item);
    draft.add("tasks", { field: "status", values: ["open"] }, item);
  } else {
    draft.add("invoices", { field: "unpaid" }, item);
    draft.add("invoices", { field: "overdue", not: true }, item);
  }
}

function addUnassigned(draft: Draft, item: Item): void {
  const { name, personField } = draft.subject;
  const field = name === "matters" ? "responsible_id" : personField;
  if (field && field !== "lawyer_id") draft.add(name, { field, not: true }, item);
}

function chooseValue(draft: Draft, item: Item): Value | undefined {
  const values = item.all("value").filter((value) => isInPlace(draft, item, value));
  const city = values.find(({ field, partial }) => field === "city" && !partial);
  const court = values.find(({ field }) => field === "court");
  if (city) return cityOrCourt(draft, item, city, court);

  const usable = values.filter(({ field }) => field !== "city");
  const whole = usable.filter(({ partial }) => !partial);
  const candidates = whole.length > 0 ? whole : usable;
  const [hosted] = hosts(draft, item).flatMap((record) => candidates.filter((value) => value.record === record));
  const inherited = candidates.find((value) => isCategory(value) || value.record === "clients");
  return hosted ?? inherited ?? ofAnotherRecord(draft, item, candidates);
}

/** A word such as "adjourned" brings its own record. */
function ofAnotherRecord(draft: Draft, item: Item, candidates: Value[]): Value | undefined {
  // "Clients with payments pending".
  const speaksOfMoney = draft.reading.items.some(
    (one) => isMoney(one) || namesField(one, "amount") || PAYMENTS.includes(one.words),
  );
  const ofBills = candidates.find(({ record }) => record === "invoices");
  if (speaksOfMoney && ofBills) return ofBills;
  // "Unpaid" said of a record that is paid for elsewhere is not about that record's bills.
  const noun = nounAhead(item);
  if (noun && !isParentNoun(noun)) return undefined;
  const [only, other] = candidates;
  if (!only || other || only.record === "tasks") return undefined;
  // "Closed" said of hearings is not their matter's status, but "on hold" can be nothing else.
  return !draft.ownName(only.record, only.field) || only.values?.[0] === "on_hold" ? only : undefined;
}

/** A category's word is often an ordinary word too: "GST on invoices", "has a stay". Its place must fit its field. */
function isInPlace(draft: Draft, item: Item, value: Value): boolean {
  if (!isCategory(value) || isLabelled(item, value)) return true;
  if (value.field === "purpose") return standsAsAPurpose(draft, item);
  return value.field !== "practice_area" || standsAsAPracticeArea(draft, item);
}

/** "Listed for stay" and "stay hearings", but not "matters with a stay". */
function standsAsAPurpose(draft: Draft, item: Item): boolean {
  const { reading, subject } = draft;
  const noun = nounAhead(item)?.noun;
  if (subject.name === "hearings")
    return (
      noun !== undefined || !item.follows("with", "have", "has", "where", "a") || !namesRecord(reading, "hearings")
    );
  if (noun === "hearings") return true;
  const isListedFor = item.follows("for", "at") || item.precedes("ke", "pe");
  const isDated = hasAny(reading, "date");
  if (!draft.speaksOf("hearings")) return isListedFor && isDated;
  return isListedFor || isDated || !item.follows("a", "an") || reading.items.some((one) => one.is("upcoming"));
}

/** "Tax matters" and "billed in tax", but not "tax invoices" or "matters with an arbitration". */
function standsAsAPracticeArea({ subject, base }: Draft, item: Item): boolean {
  const isALevy = LEVIES.includes(item.words);
  const noun = nounAhead(item)?.noun;
  if (noun) return noun !== "invoices" || !isALevy;
  if (comesRightAfter(item, ...HAVING, "a", "an") || item.precedes("on")) return false;
  return (
    !isALevy || subject.name !== "invoices" || item.follows("in", "for", "from", "under", "on") || base !== undefined
  );
}

/** "Delhi" is where a client is, or where a court is. Where nothing tells, the reading forks. */
function cityOrCourt(draft: Draft, item: Item, city: Value, court?: Value): Value {
  const { reading, subject, base } = draft;
  const isCalledACourt = court !== undefined && labels(item.next, court);
  const sibling = conditionsBefore(draft, item)[0]?.filter.field;
  const known = isPlace(sibling) ? sibling : base?.filters.find(({ field }) => isPlace(field))?.field;
  const isOfClients =
    nounAhead(item)?.noun === "clients" ||
    (hosts(draft, item)[0] === "clients" && !isCalledACourt) ||
    (subject.name === "clients" && !draft.speaksOf("matters") && !draft.speaksOf("hearings"));
  if (isOfClients || isLabelled(item, city) || known === "city") return city;
  // "Pune High Court" is no court that the firm knows.
  if (isValueOf(attachedNext(item), "court")) reading.fail(item);
  if (isCalledACourt || known === "court" || subject.name === "hearings" || item.follows("before"))
    return court ?? reading.fail(item);
  return court ? reading.fork([court, city]) : city;
}
