import { findField } from "../../../schema/schema.ts";
import type { Item } from "../reading.ts";
import { recordNamed } from "../schema.ts";
import { conditionsBefore, hosts, nearest, nounAhead } from "./attachment.ts";
import type { Draft } from "./draft.ts";
import { type FieldRef, isPersonField } from "./filters.ts";
import { hasNounBefore, startsWith } from "./spans.ts";

const OPENS_A_REQUEST =
  "please kindly can could would will list break pull check count find get split show sum add group".split(" ");

const isMy = ({ words }: Item): boolean => /^(my|mer)/.test(words);
const isRole = (draft: Draft, item: Item): boolean => rolesOf(draft, item).length > 0;

/** The person fields that an item can point at, among the records in play. */
export function rolesOf(draft: Draft, item: Item): FieldRef[] {
  const roles = [...item.all("verb"), ...item.all("field")].filter(
    ({ record, field }) => isPersonField(recordNamed(record), field) || field === "team",
  );
  const inPlay = hosts(draft, item).flatMap((record) => roles.filter((role) => role.record === record));
  if (inPlay.length) return inPlay;
  // "Hearings that Sana is handling" are hers to appear in.
  const { name, personField } = draft.subject;
  if (personField && roles.some(({ field }) => field === "lawyer_id")) return [{ record: name, field: personField }];
  return roles.filter(({ record }) => record === "matters" || record === "hearings");
}

/** Adds that `who` has the role that the words around `item` give them. */
export function addPerson(draft: Draft, item: Item, who: string): void {
  const { reading } = draft;
  const add = ({ record, field }: FieldRef, source: Item): void =>
    draft.add(record, { field: field === "team" ? "lawyer_id" : field, values: [who] }, source);
  const verb = verbOf(draft, item);
  const role = (verb ? rolesOf(draft, verb)[0] : sharedRole(draft, item)) ?? defaultRole(draft, item);
  reading.use(verb);
  if (verb?.prev?.is("not") && verb.prev.prev === item) item.negation = verb.prev;
  // "Advocate Sana".
  const labels = reading.open.filter(
    (one) => [item.prev, item.next, verb?.next].includes(one) && one.is("person") && !one.isPlural,
  );
  for (const label of labels) reading.remove(label);
  add(role, item);

  const second = verb && secondVerb(draft, item, verb);
  const [secondRole] = second ? rolesOf(draft, second) : [];
  if (second && secondRole) add(secondRole, second);
}

/** "Leads" in "matters Sana leads". "Sana's matters" has none, and that of "who leads…" is the answer's. */
function verbOf(draft: Draft, person: Item): Item | undefined {
  const { reading } = draft;
  const isPossessive = nounAhead(person) && (isMy(person) || /['’]s?$/.test(person.text));
  if (isPossessive && !person.next?.as("verb")) return undefined;
  const who = reading.said("who");
  const isAsked = (verb: Item) => who && who.index < verb.index && !hasNounBefore(reading, verb);
  return nearest(draft, person, (other) => !other.used && isRole(draft, other) && !isAsked(other));
}

/** "On the team, and leading" says two things of one person. */
function secondVerb(draft: Draft, person: Item, first: Item): Item | undefined {
  const isClose = ({ index, prev }: Item): boolean => index > first.index && (prev === first || prev?.prev === first);
  const hasItsOwn = ({ next }: Item) => next?.as("name") || next?.is("me");
  return nearest(draft, person, (other) => !other.used && isClose(other) && isRole(draft, other) && !hasItsOwn(other));
}

/** In "led by Sana or Ravi", Ravi has Sana's role. */
function sharedRole(draft: Draft, person: Item): FieldRef | undefined {
  const other = conditionsBefore(draft, person).at(-1);
  if (!other || !(person.prev?.is("or") || person.follows("and"))) return undefined;
  const { record } = other;
  const { field } = other.filter;
  const isShared =
    findField(recordNamed(record), field)?.type === "ref" && field !== "client_id" && field !== "matter_id";
  return isShared ? { record, field } : undefined;
}

function defaultRole(draft: Draft, person: Item): FieldRef {
  const { reading, subject, base } = draft;
  const standsAlone = !nounAhead(person);
  // "And Ravi?"
  const earlier = base?.filters.find(({ field, not }) => !not && isPersonField(subject, field));
  if (earlier && standsAlone) return { record: subject.name, field: earlier.field };

  // "How many hearings in tax matters does Sana have?"
  const hasThem = person.follows("do", "does", "did", "has", "have", "am") || person.precedes("has", "have", "had");
  const isDoer = standsAlone && hasThem && person.words !== "mine" && subject.personField;
  const [record = subject.name] = isDoer ? [] : hosts(draft, person);
  // Whether bills are someone's by their matters or by their own hand, the data does not say.
  if (record === "invoices" && standsAlone && !isMy(person)) reading.fail(person);
  const field = recordNamed(record).personField;
  return field && field !== "lawyer_id" ? { record, field } : { record: "matters", field: "lawyer_id" };
}

/** "I", "my" and "for me". */
export function addAsker(draft: Draft): void {
  for (const item of draft.reading.open.filter((one) => one.is("me"))) {
    if (isRepeated(draft, item) || isManners(draft, item)) draft.reading.use(item);
    else addPerson(draft, item, "me");
  }
}

/** The "I" of "my tasks that I have". */
const isRepeated = (draft: Draft, item: Item): boolean =>
  draft.hasFilter(({ values }) => values?.includes("me")) &&
  !nounAhead(item) &&
  !draft.reading.open.some((one) => isRole(draft, one));

/** "Count the clients for me" is manners. "List the hearings for me" may be, so the reading forks. */
function isManners(draft: Draft, item: Item): boolean {
  const { reading, subject, shape } = draft;
  if (item.words !== "for me" || item.next || !startsWith(reading, ...OPENS_A_REQUEST)) return false;
  const mayBeMine =
    (item.prev?.noun || item.prev?.as("date")) &&
    ["hearings", "tasks"].includes(subject.name) &&
    !shape.groupBy &&
    !draft.hasFilter(({ field }) => field.endsWith("_id"));
  return !mayBeMine || reading.fork([false, true]);
}
