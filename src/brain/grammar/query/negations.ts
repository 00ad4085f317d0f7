import type { Item } from "../reading.ts";
import { nounAhead } from "./attachment.ts";
import type { Condition, Draft, Relation } from "./draft.ts";
import { onePerson } from "./filters.ts";
import { attachedNext } from "./spans.ts";

/** "Not", "no" and "except" each turn over exactly one condition or relation. */
export function applyNegations(draft: Draft): void {
  const cues = draft.reading.open.filter((item) => item.is("not", "no", "except", "hide", "notAfter", "exceptAfter"));
  for (const cue of cues) negate(draft, cue);
}

function negate(draft: Draft, cue: Item): void {
  const { reading, subject } = draft;
  const target = targetOf(draft, cue);
  const condition = personBefore(draft, cue, target) ?? draft.conditionAt(target);
  const noun = target && (target.noun ? target : nounAhead(target));
  const relation = draft.relations.find(
    (one) => (noun && one.noun === noun) || (target && one.noun === target) || holds(draft, one, cue, condition),
  );
  reading.use(cue);

  // "Clients with non-tax matters" have matters; "clients with no tax matter" may have none.
  const turnsAState = condition?.filter.not || cue.is("except", "hide", "exceptAfter") || cue.words.startsWith("non");
  // "No open matters" denies that there are any, and does not ask for the others.
  const deniesTheSubject = cue.is("no") && noun?.noun === subject.name && !draft.base;
  if (relation && !turnsAState) relation.not = !relation.not;
  else if (condition && !deniesTheSubject) turnOver(draft, cue, condition);
  else if (!condition && !relation && target) addAbsence(draft, cue, target);
  else reading.fail(cue);
}

/** The words that are denied. Hindi's "nahi" comes after them. */
function targetOf(draft: Draft, cue: Item): Item | undefined {
  const step = (item: Item): Item | undefined => (cue.is("notAfter", "exceptAfter") ? item.prev : item.next);
  const isRelation = (item?: Item): boolean => item !== undefined && draft.relations.some(({ noun }) => noun === item);
  // "Not handled by Sana": the verb only leads to its condition.
  const onlyLeadsOn = (item: Item): boolean =>
    item.used &&
    !item.as("measure") &&
    !draft.conditionAt(item) &&
    !isRelation(item) &&
    (!item.noun || item.noun === "clients" || cue.is("except", "hide"));

  let target = step(cue);
  while (target && onlyLeadsOn(target)) target = step(target);
  // "Not raised an invoice".
  return target?.as("verb") && !target.used && isRelation(step(target)) ? step(target) : target;
}

/** "Matters I am not on", "that Sana does not lead": the person comes before the "not". */
function personBefore(draft: Draft, cue: Item, target?: Item): Condition | undefined {
  const isNotOn = cue.precedes("on", "in") && !draft.conditionAt(target);
  return draft.conditions.find(
    ({ item, filter }) =>
      item.index < cue.index &&
      (item.negation === cue || (isNotOn && item === cue.prev && filter.field === "lawyer_id")),
  );
}

/** "Matters never adjourned": the condition is inside a relation whose noun has not gone before. */
function holds(draft: Draft, { record, noun }: Relation, cue: Item, condition?: Condition): boolean {
  if (record !== condition?.record || draft.ownName(record, condition.filter.field)) return false;
  return !noun?.noun || noun.index > cue.index || cue.is("notAfter");
}

function turnOver(draft: Draft, cue: Item, { record, filter, item }: Condition): void {
  // "Except Acme's closed matters" turns over two conditions together, which a flat list cannot say.
  if (cue.is("except") && draft.conditionAt(attachedNext(item)) && nounAhead(item)) draft.reading.fail(cue);
  // "Nothing outstanding" is a sum of zero, and not the bills that are paid.
  if (item.as("measure") && draft.shape.measure) draft.reading.fail(cue);
  if (filter.not) delete filter.not;
  else filter.not = true;
  // "Nothing at all has been paid".
  if (cue.is("no") && filter.field === "unpaid" && !filter.not && !nounAhead(item)) filter.field = "nothing_paid";
  // "Tasks that are not overdue" are still to be done.
  if (record === "tasks" && filter.field === "overdue") draft.add("tasks", { field: "status", values: ["open"] }, cue);
}

/** "Without a case number", "no counsel assigned". */
function addAbsence(draft: Draft, cue: Item, item: Item): void {
  const { reading, subject } = draft;
  const named = draft.closest(draft.ownNames(item.as("field") ? item.all("field") : item.all("verb")));
  const field = named ?? (item.is("person") ? subject.personField : undefined);
  if (item.used) reading.fail(cue);
  draft.add(subject.name, { field: onePerson(field ?? reading.fail(cue)), not: true }, item);
  const next = attachedNext(item);
  if (next?.as("verb") || next?.is("person")) reading.use(next);
}
