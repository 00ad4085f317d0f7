import type { SenseOf } from "../../../language/sense.ts";
import { fieldOf, recordNamed } from "../../../records/registry.ts";
import type { Item } from "../reading.ts";
import { hosts, nounAhead } from "./attachment.ts";
import { dateFieldOf } from "./dates.ts";
import type { Draft } from "./draft.ts";

type Value = SenseOf<"value">;

const isCategory = ({ record, field }: Value): boolean => fieldOf(recordNamed(record), field).type === "category";
const namesField = (item: Item | undefined, { field }: Value): boolean =>
  Boolean(item?.senses.some((sense) => (sense.kind === "field" || sense.kind === "verb") && sense.field === field));

/** A category's word is often an ordinary word too: "GST on invoices", "has a stay". Its place must fit its field. */
function isInPlace(draft: Draft, item: Item, value: Value): boolean {
  const ahead = nounAhead(item)?.noun;
  if (namesField(item.prev, value) || namesField(item.next, value)) return true;
  if (value.field === "purpose") {
    const isListedFor = item.follows("for", "at") || item.precedes("ke", "pe");
    return draft.subject.name === "hearings"
      ? !item.follows("with", "have", "has", "where", "a") ||
          Boolean(ahead) ||
          !draft.reading.items.some(({ noun }) => noun === "hearings")
      : ahead === "hearings" ||
          (draft.speaksOf("hearings") &&
            (isListedFor ||
              !item.follows("a", "an") ||
              draft.reading.items.some((one) => one.as("date") || one.is("upcoming")))) ||
          (draft.reading.items.some((one) => one.as("date")) && isListedFor);
  }
  if (value.field === "practice_area") {
    if (ahead) return ahead !== "invoices" || !/^(tax|gst)$/.test(item.words);
    return (
      !["with", "have", "has", "having"].includes(item.before.at(-1) ?? "") &&
      !/^an?$/.test(item.before.at(-1) ?? "") &&
      !item.precedes("on") &&
      (draft.subject.name !== "invoices" ||
        item.follows("in", "for", "from", "under", "on") ||
        Boolean(draft.base) ||
        !/^(tax|gst)$/.test(item.words))
    );
  }
  return true;
}

function choosePlace(draft: Draft, item: Item, city: Value, court: Value | undefined): Value {
  const { reading, subject } = draft;
  const isOfClients =
    nounAhead(item)?.noun === "clients" ||
    namesField(item.prev, city) ||
    namesField(item.next, city) ||
    (hosts(draft, item)[0] === "clients" && !namesField(item.next, court ?? city));
  const sibling = draft.conditions.find(
    (one) => one.item === item.prev || (item.prev?.is("or") && one.item === item.prev.prev),
  )?.filter.field;
  const earlier = draft.base?.filters.find(({ field }) => field === "city" || field === "court")?.field;
  const known = sibling === "city" || sibling === "court" ? sibling : earlier;
  if (
    isOfClients ||
    known === "city" ||
    (subject.name === "clients" && !draft.speaksOf("matters") && !draft.speaksOf("hearings"))
  )
    return city;
  if (item.next?.isAttached && item.next.all("value").some(({ field }) => field === "court")) reading.fail(item);
  if (
    known === "court" ||
    subject.name === "hearings" ||
    item.follows("before") ||
    namesField(item.next, court ?? city)
  )
    return court ?? reading.fail(item);
  return court ? reading.fork([court, city]) : city;
}

function chooseValue(draft: Draft, item: Item): Value | undefined {
  const values = item.all("value").filter((value) => !isCategory(value) || isInPlace(draft, item, value));
  const city = values.find(({ field, partial }) => field === "city" && !partial);
  if (city)
    return choosePlace(
      draft,
      item,
      city,
      values.find(({ field }) => field === "court"),
    );
  const usable = values.filter(({ field }) => field !== "city");
  const complete = usable.some(({ partial }) => !partial) ? usable.filter(({ partial }) => !partial) : usable;
  const order = hosts(draft, item);
  const hosted = order.flatMap((record) => complete.filter((value) => value.record === record));
  const [only] = complete;
  if (hosted[0]) return hosted[0];
  const inherited = complete.find((value) => isCategory(value) || value.record === "clients");
  if (inherited) return inherited;
  // A word such as "adjourned" brings its own record. "Pending" said of hearings is not their matter's status.
  const isParent = only && draft.ownName(only.record, only.field);
  const isMoney = draft.reading.items.some(
    (one) =>
      one.as("quantity")?.unit === "money" ||
      one.all("field").some(({ field }) => field === "amount") ||
      /^(money|payments?)$/.test(one.words),
  );
  if (isMoney && complete.some(({ record }) => record === "invoices"))
    return complete.find(({ record }) => record === "invoices");
  // "Unpaid" said of a record that is paid for elsewhere is not about that record's bills.
  const ahead = nounAhead(item)?.noun;
  if (ahead && ahead !== "matters" && ahead !== "clients") return undefined;
  return complete.length === 1 && only?.record !== "tasks" && (!isParent || only?.values?.[0] === "on_hold")
    ? only
    : undefined;
}

/** Statuses, flags, courts and the like. */
export function addValues(draft: Draft): void {
  const { reading } = draft;
  for (const item of reading.open.filter((one) => one.as("value"))) {
    if (item.used || (item.words === "open" && dateFieldOf(draft, item))) continue;
    const isUpcoming = /^(pending|remaining|left)$/.test(item.words) && hosts(draft, item)[0] === "hearings";
    if (isUpcoming) {
      item.senses = [{ kind: "cue", cue: "upcoming" }];
      continue;
    }
    const value = chooseValue(draft, item);
    if (!value) continue;
    const { record, field, values, not } = value;
    // "Clients who have paid" would be those with no unpaid bill, not those with a paid one.
    if (not && !draft.speaksOf(record) && !item.prev?.is("not")) reading.fail(item);
    if (
      record === "clients" &&
      field === "kind" &&
      draft.subject.name === "clients" &&
      item.words === "co" &&
      !item.isPlural &&
      item.prev?.as("name") &&
      item.isAttached
    )
      reading.fail(item);
    for (const label of [item.prev, item.next])
      if (label && !label.used && namesField(label, value) && !label.as("value") && !label.next?.is("wise"))
        reading.remove(label);
    draft.add(record, { field, ...(values && { values }), ...(not && { not }) }, item);
  }
  for (const item of reading.open.filter((one) => one.is("notDue"))) {
    if (draft.subject.name !== "tasks") draft.add("invoices", { field: "unpaid" }, item);
    draft.add(draft.subject.name === "tasks" ? "tasks" : "invoices", { field: "overdue", not: true }, item);
    if (draft.subject.name === "tasks") draft.add("tasks", { field: "status", values: ["open"] }, item);
  }
  for (const item of reading.open.filter((one) => one.is("unassigned"))) {
    const field = draft.subject.name === "matters" ? "responsible_id" : draft.subject.personField;
    if (field && field !== "lawyer_id") draft.add(draft.subject.name, { field, not: true }, item);
  }
}
