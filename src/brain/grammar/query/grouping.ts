import type { Period } from "../../../contracts/query.ts";
import type { Cue } from "../../../language/vocabulary/cues.ts";
import { findField, recordNamed } from "../../../records/registry.ts";
import type { Item, Reading } from "../reading.ts";
import type { Draft } from "./draft.ts";

const PERIOD_CUES: [Cue, Period, RegExp][] = [
  ["daily", "day", /^(day|date)$/],
  ["weekly", "week", /^week$/],
  ["monthly", "month", /^month$/],
  ["quarterly", "quarter", /^quarter$/],
  ["yearly", "year", /^year$/],
  ["fiscally", "financial_year", /^(fy|financial year)$/],
];

const periodOf = (item: Item): Period | undefined =>
  PERIOD_CUES.find(([cue, , word]) => item.is(cue) || (item.is("period") && word.test(item.words)))?.[1];

function isGroupable(item: Item): boolean {
  const byField = item
    .all("field")
    .some(
      ({ record, field }) =>
        ["ref", "category", "option"].includes(findField(recordNamed(record), field)?.type ?? "") ||
        field === "opposing_party",
    );
  return (
    byField ||
    item.noun === "clients" ||
    item.noun === "matters" ||
    item.is("person", "debtor") ||
    periodOf(item) !== undefined
  );
}

export interface Grouping {
  /** Absent for "who". */
  by?: Item;
  /** "Most", "top": the groups are ranked. */
  rank?: Item;
}

/** Finds what the question groups by, and takes those words out of the way of its subject. */
export function findGrouping(reading: Reading): Grouping | undefined {
  const open = reading.open;
  const isSorted = reading.said("sort");
  const others = (by?: Item): Item[] =>
    open.filter(
      (item) =>
        item !== by &&
        (item.as("record") ||
          item.as("measure") ||
          item.all("value").some(({ record }) => record !== "clients" && record !== by?.noun)),
    );
  const rank = open.find(
    (item) => item.is("most", "least", "top") || (item.is("largest", "smallest") && !ranksRows(item)),
  );

  const named = open.find((item) => {
    if (
      !isGroupable(item) ||
      (isSorted && isSorted.index < item.index) ||
      (rank && item.noun === "matters" && item.follows("by"))
    )
      return false;
    const isEach =
      item.follows("per", "each", "every", "har") &&
      !(item.noun && others(item).length === 0 && !reading.context.history.length) &&
      !(item.noun === "matters" && reading.said("next", "last"));
    const isBy =
      (item.follows("by", "according") || (item.follows("across") && !item.follows("all") && !item.noun)) &&
      !item.next?.as("name");
    return (
      PERIOD_CUES.some(([cue]) => item.is(cue)) ||
      item.next?.is("wise") ||
      (!item.startsAClause && item.prev?.is("breakdown") && / (among|between|across|by)$/.test(item.prev.words)) ||
      isEach ||
      isBy ||
      (item.next?.is("breakdown") && item.next.isAttached && !item.noun)
    );
  });
  const first = open.find((item) => isGroupable(item) || item.noun);
  const who = reading.said("who");
  const isThreshold = open.some((item) => item.as("quantity") && !item.as("quantity")?.exact);
  const leadsWithWho =
    who &&
    (!first || who.index < first.index) &&
    !(
      first &&
      isGroupable(first) &&
      first.noun !== "matters" &&
      (!first.noun || first.prev === rank || first.prev?.prev === rank || first.isPlural)
    );

  let grouping: Grouping | undefined;
  const asked =
    rank &&
    open.find((item) => item !== first && isGroupable(item) && item.follows("which", "kis", "kaun", "kaunse", "kin"));
  if (named) grouping = { by: named, rank };
  else if (asked && first?.noun) grouping = { by: asked, rank };
  else if (leadsWithWho && (rank || isThreshold) && !(isThreshold && open.some((item) => item.as("measure"))))
    grouping = { rank };
  else if (
    first &&
    isGroupable(first) &&
    rank &&
    (others(first).length > 0 || first.is("debtor") || rank.words === "busiest" || reading.context.history.length > 0)
  )
    grouping = { by: first, rank };
  else if (
    first &&
    isGroupable(first) &&
    !first.noun &&
    !first.is("debtor") &&
    (first.isPlural || isThreshold) &&
    others(first).length > 0 &&
    !first.prev?.is("count") &&
    !first.next?.isAttached
  )
    grouping = { by: first };
  if (!grouping) return undefined;

  if (grouping.by?.next?.is("wise")) reading.remove(grouping.by.next);
  // "Court by court".
  const twin = grouping.by?.prev?.words === grouping.by?.words ? grouping.by?.prev : undefined;
  reading.use(grouping.by, grouping.rank, twin);
  return grouping;
}

/** "The largest unpaid invoice" ranks invoices, and "the largest dues" ranks whoever owes them. */
function ranksRows(rank: Item): boolean {
  let next = rank.next;
  while (
    next &&
    !next.noun &&
    next.next?.isAttached &&
    (next.as("value") || next.as("quantity") || next.as("measure") || next.as("name"))
  )
    next = next.next;
  const hasAmounts = (item?: Item): boolean => Boolean(item?.noun && recordNamed(item.noun).measures);
  return hasAmounts(next) || (hasAmounts(rank.prev) && !rank.prev?.prev?.noun) || (!next && !rank.prev);
}

export function applyGrouping(draft: Draft, { by, rank }: Grouping): void {
  const { reading, subject, shape } = draft;
  const verbOf = (type: string): string | undefined => {
    const verb = reading.open.find(
      (item) => verbField(draft, item, type) && !item.next?.as("date") && !item.next?.as("name"),
    );
    const field = verb && verbField(draft, verb, type);
    if (verb && (type === "ref" || !verb.as("measure"))) reading.use(verb);
    return field;
  };
  const period = by && periodOf(by);
  const own = by
    ?.all("field")
    .map(({ record, field }) => draft.ownName(record, field))
    .filter((name) => name !== undefined);

  if (period) {
    shape.groupBy =
      verbOf("date") ??
      draft.conditions.find(({ filter }) => filter.range && findField(subject, filter.field)?.type === "date")?.filter
        .field ??
      subject.dateField;
    shape.period = period;
  } else if (by?.noun) shape.groupBy = `${recordNamed(by.noun).entity}_id`;
  else if (by?.is("debtor") || (!by && subject.measures && !reading.open.some((item) => verbField(draft, item, "ref"))))
    shape.groupBy = "client_id";
  else if (own?.length && !by?.is("person"))
    shape.groupBy = own.find((name) => !findField(subject, name)?.from) ?? own[0];
  else if (!by || by.is("person")) shape.groupBy = verbOf("ref") ?? subject.personField;
  if (shape.groupBy === "lawyer_id") shape.groupBy = "responsible_id";
  if (shape.groupBy === "responsible_id" && by?.is("person")) verbOf("ref");
  // The data does not say who is a partner, and a record is no group of itself.
  const isARole = by && (rank || by.isPlural) && /^(partner|associate)/.test(by.words);
  if (!shape.groupBy || !findField(subject, shape.groupBy) || shape.groupBy === `${subject.entity}_id` || isARole)
    reading.fail(by);
  if (by?.is("debtor")) shape.measure = "outstanding";
  reading.take("breakdown");
  if (!rank) return;

  const ranks = [rank, ...reading.open.filter((item) => item.is("most", "least", "largest", "smallest", "top"))];
  const isLeast = ranks.some((item) => item.is("least", "smallest"));
  // A client with none at all has no group, and would be missed.
  if (isLeast && by?.noun) reading.fail(rank);
  const number = reading.open.find(
    (item) =>
      item.as("quantity")?.exact &&
      item.as("quantity")?.unit === "plain" &&
      [item.prev, item.next].some((one) => one && (one === by || ranks.includes(one) || one.words === by?.words)),
  );
  reading.use(number, ...ranks);
  shape.sort = { field: "figure", direction: isLeast ? "asc" : "desc" };
  if (number) shape.limit = Number(number.as("quantity")?.exact);
  else if (!by?.isPlural && !/^rank/.test(rank.words)) shape.limit = 1;
}

function verbField(draft: Draft, item: Item, type: string): string | undefined {
  const names = item
    .all("verb")
    .flatMap(({ record, field }) =>
      record === draft.subject.name || type === "ref" ? (draft.ownName(record, field) ?? []) : [],
    );
  const fitting = names.filter((name) => findField(draft.subject, name)?.type === type);
  const name = fitting.find((one) => !findField(draft.subject, one)?.from) ?? fitting[0];
  if (type === "date" && item.as("value") && item.next?.noun && name !== "closed_on") return undefined;
  return name === "lawyer_id" ? draft.subject.personField : name;
}
