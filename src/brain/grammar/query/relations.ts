import type { Item } from "../reading.ts";
import { nounAhead } from "./attachment.ts";
import type { Condition, Draft } from "./draft.ts";
import { headNoun } from "./subject.ts";

const LINKS = [
  "carry",
  "with",
  "have",
  "has",
  "having",
  "had",
  "where",
  "whose",
  "which",
  "that",
  "who",
  "mein",
  "jinka",
  "jinki",
  "jinke",
  "jinme",
  "jinmein",
  "jin",
  "wala",
  "ka",
  "ki",
  "ke",
  "on",
  "pe",
  "par",
  "in",
  "are",
  "is",
];

/** Every noun but the subject's is a parent, which adds nothing, or a related record, of which there must be one. */
export function addRelations(draft: Draft): void {
  const { reading, subject } = draft;
  const head = headNoun(reading);
  for (const item of reading.open.filter((one) => one.as("record"))) {
    const record = item.as("record")?.record ?? "";
    reading.use(item);
    // "Matters and clients" are two questions.
    const isJoined =
      item.prev?.noun &&
      item.prev.noun !== record &&
      (item.before.join() === "and" || item.before.join() === "and,the" || item.startsAClause) &&
      item.noun &&
      !(item.prev.noun !== subject.name && draft.isRelated(item.prev.noun));
    if (isJoined) reading.fail(item);
    if (record === subject.name || !draft.isRelated(record)) continue;
    const between = reading.items.filter(
      ({ index }) => head && index > Math.min(head.index, item.index) && index <= Math.max(head.index, item.index),
    );
    const isLinked =
      !item.noun ||
      !head ||
      between.some((one) => one.follows(...LINKS) || one.is("no", "not") || one.as("quantity")) ||
      item.precedes("wala") ||
      Boolean(draft.base);
    const isSibling = subject.fields.matter_id?.from !== undefined;
    if (!isLinked || item.follows("before") || (isSibling && !reading.items.some(({ noun }) => noun === "matters")))
      reading.fail(item);
    draft.relation(record).noun ??= item;
  }
  for (const item of reading.open.filter((one) => one.is("unbilled", "debtor"))) {
    if (item.is("debtor")) draft.add("invoices", { field: "unpaid" }, item);
    else Object.assign(draft.relation("invoices"), { not: true });
    reading.use(item);
  }
}

/** "Tax or insolvency", "Acme and Orion": one field, several values. Between different fields, "or" is refused. */
export function joinAlternatives(draft: Draft): void {
  const ordered = draft.conditions.toSorted((a, b) => a.item.index - b.item.index);
  ordered.forEach((later, place) => {
    const earlier = ordered
      .slice(0, place)
      .findLast(
        (one) =>
          draft.conditions.includes(one) && one.record === later.record && one.filter.field === later.filter.field,
      );
    if (!earlier?.filter.values || !later.filter.values || earlier.filter.not !== later.filter.not) return;
    const between = draft.reading.items.filter(({ index }) => index > earlier.item.index && index <= later.item.index);
    const or = between.find((item) => item.is("or", "versus"));
    const isListed = between.length === 1 && /[,/&+]/.test(later.item.tokens[0]?.gap ?? "");
    const isAnd = isListed || between.some((item) => item.follows("and", "plus", "aur", "well"));
    // "Clients with both tax and insolvency matters" have two matters, not one that is either.
    if (draft.reading.said("both") && !draft.ownName(later.record, later.filter.field)) return;
    // Two people "and" a matter may mean either or both.
    const isUnclear = later.filter.field === "lawyer_id" || later.filter.field === "body";
    if (between.some((item) => item.is("not", "except", "no")) || (!or && (!isAnd || isUnclear))) return;
    draft.reading.use(or);
    earlier.filter.values = [...new Set([...earlier.filter.values, ...later.filter.values])];
    draft.conditions = draft.conditions.filter((one) => one !== later);
    const isCompared =
      or?.is("versus") ||
      between.some((item) => item.is("count", "sum")) ||
      draft.reading.hasWord("each", "respectively") ||
      draft.reading.take("breakdown");
    if (isCompared && !draft.shape.groupBy)
      draft.shape.groupBy = draft.ownName(later.record, later.filter.field) ?? draft.reading.fail(later.item);
  });
}

/** "Including the closed ones" widens a status, or lifts the one that is assumed. */
export function applyInclusions(draft: Draft): void {
  const isAlso = ({ item, filter }: Condition): boolean =>
    filter.field === "status" &&
    (item.after.some((word) => /^(also|too|bhi)$/.test(word)) ||
      item.after.join(" ").includes("as well") ||
      (item.next?.noun !== undefined && item.next.precedes("also", "too", "bhi")));
  const trailing = draft.conditions.filter(isAlso).map(({ item }) => item);
  for (const cue of [...draft.reading.open.filter((item) => item.is("including")), ...trailing]) {
    const isTrailing = trailing.includes(cue);
    const added = draft.conditions.filter(
      ({ item, filter }) =>
        item.index >= cue.index && (filter.field === "status" || (filter.field === "date" && item.is("earlier"))),
    );
    const [first] = added;
    if (cue.precedes("only", "just")) draft.reading.use(cue);
    if (cue.used && !isTrailing) continue;
    const overdue = draft.conditions.find(({ item, filter }) => item === cue.next && filter.field === "overdue");
    if (overdue && !draft.conditions.some(({ filter }) => filter.range?.gte)) {
      draft.conditions = draft.conditions.filter((one) => one !== overdue);
      draft.reading.use(cue);
    }
    if (!first || first.item !== (isTrailing ? cue : cue.next)) continue;
    const stated = draft.conditions.find(
      ({ item, record, filter }) => item.index < cue.index && record === first.record && filter.field === "status",
    );
    const earlier = draft.base?.filters.find(({ field }) => field === "status")?.values ?? [];
    const values = [
      ...new Set([...(stated?.filter.values ?? earlier), ...added.flatMap(({ filter }) => filter.values ?? [])]),
    ];
    draft.conditions = draft.conditions.filter((one) => one !== stated && !added.includes(one));
    if (stated || earlier.length) draft.add(first.record, { field: "status", values }, first.item);
    draft.unassumed.add(first.record);
    draft.reading.use(cue);
  }
}

const flip = ({ filter }: Condition): void => {
  if (filter.not) delete filter.not;
  else filter.not = true;
};

/** "Not", "no" and "except" each turn over exactly one condition or relation. */
export function applyNegations(draft: Draft): void {
  const { reading } = draft;
  for (const cue of reading.open.filter((item) => item.is("not", "no", "except", "hide", "notAfter", "exceptAfter"))) {
    const step = (item?: Item): Item | undefined => (cue.is("notAfter", "exceptAfter") ? item?.prev : item?.next);
    const conditionAt = (item?: Item): Condition | undefined => draft.conditions.find((one) => one.item === item);
    let target = step(cue);
    // "Not handled by Sana": the verb only leads to its condition.
    while (
      target?.used &&
      !target.as("measure") &&
      !conditionAt(target) &&
      !draft.relations.some(({ noun }) => noun === target) &&
      (!target.noun || cue.is("except", "hide") || target.noun === "clients")
    )
      target = step(target);
    // "Matters I am not on": the person comes before the "not".
    if (target?.as("verb") && !target.used && draft.relations.some(({ noun }) => noun === step(target)))
      target = step(target);
    const owner = draft.conditions.find(
      ({ item, filter }) =>
        item.index < cue.index &&
        (item.negation === cue ||
          (item === cue.prev && filter.field === "lawyer_id" && cue.precedes("on", "in") && !conditionAt(target))),
    );
    const condition = owner ?? conditionAt(target);
    reading.use(cue);

    const ahead = target && (target.noun ? target : nounAhead(target));
    const relation = draft.relations.find(
      ({ record, noun }) =>
        (noun && (noun === target || noun === ahead)) ||
        (record === condition?.record &&
          (!noun || noun.index > cue.index || !noun.noun || cue.is("notAfter")) &&
          !draft.ownName(record, condition.filter.field)),
    );
    const turnsAState = condition?.filter.not || cue.is("except", "hide", "exceptAfter") || /^non/.test(cue.words);
    const absent = !condition && !relation && target && absence(draft, target);
    if (relation && !turnsAState) relation.not = !relation.not;
    else if (condition && !(cue.is("no") && ahead?.noun === draft.subject.name && !draft.base)) {
      // "Except Acme's closed matters" turns over two conditions together, which a flat list cannot say.
      const following = conditionAt(condition.item.next);
      if (following && condition.item.next?.isAttached && cue.is("except") && nounAhead(condition.item))
        reading.fail(cue);
      flip(condition);
      if (condition.record === "tasks" && condition.filter.field === "overdue")
        draft.add("tasks", { field: "status", values: ["open"] }, cue);
    } else if (!absent) reading.fail(cue);
  }
}

/** "Without a case number", "no counsel assigned". */
function absence(draft: Draft, item: Item): boolean {
  const named = [...item.all("field"), ...(item.as("field") ? [] : item.all("verb"))].flatMap(
    ({ record, field }) => draft.ownName(record, field) ?? [],
  );
  const field =
    named.find((name) => !draft.subject.fields[name]?.from) ??
    named[0] ??
    (item.is("person") ? draft.subject.personField : undefined);
  if (item.used || !field) return false;
  draft.add(draft.subject.name, { field: field === "lawyer_id" ? "responsible_id" : field, not: true }, item);
  const verb = item.next?.isAttached && (item.next.as("verb") || item.next.is("person")) ? item.next : undefined;
  draft.reading.use(verb);
  return true;
}
