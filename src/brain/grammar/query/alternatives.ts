import type { Item } from "../reading.ts";
import type { Condition, Draft } from "./draft.ts";
import { union } from "./filters.ts";
import { gapBefore } from "./spans.ts";

const AND = ["and", "plus", "aur", "well"];
const ALSO = ["also", "too", "bhi"];
/** A matter can have several of these, so "Sana and Ravi" may mean either or both. */
const MANY_VALUED = ["lawyer_id", "body"];

/** "Tax or insolvency", "Acme and Orion": one field, several values. Between different fields, "or" is refused. */
export function joinAlternatives(draft: Draft): void {
  const ordered = draft.conditions.toSorted((a, b) => a.item.index - b.item.index);
  for (const [place, later] of ordered.entries()) {
    const earlier = ordered
      .slice(0, place)
      .findLast(
        (one) =>
          draft.conditions.includes(one) && one.record === later.record && one.filter.field === later.filter.field,
      );
    if (earlier) join(draft, earlier, later);
  }
}

function join(draft: Draft, earlier: Condition, later: Condition): void {
  const { reading, shape } = draft;
  const { field, values, not } = later.filter;
  if (!earlier.filter.values || !values || earlier.filter.not !== not) return;
  const ownName = draft.ownName(later.record, field);
  // "Clients with both tax and insolvency matters" have two matters, not one that is either.
  if (reading.said("both") && !ownName) return;

  const between = reading.items.filter(({ index }) => index > earlier.item.index && index <= later.item.index);
  const or = between.find((item) => item.is("or", "versus"));
  const isListed = between.length === 1 && /[,/&+]/.test(gapBefore(later.item));
  const isAnd = (isListed || between.some((item) => item.follows(...AND))) && !MANY_VALUED.includes(field);
  if (!(or || isAnd) || between.some((item) => item.is("not", "except", "no"))) return;

  reading.use(or);
  earlier.filter.values = union(earlier.filter.values, values);
  draft.drop(later);
  // "Tax versus insolvency", "how many open and how many closed".
  const isCompared =
    or?.is("versus") ||
    between.some((item) => item.is("count", "sum")) ||
    reading.hasWord("each", "respectively") ||
    reading.take("breakdown");
  if (isCompared) shape.groupBy ??= ownName ?? reading.fail(later.item);
}

/** "Closed too", "closed matters also". */
const isAddedAfter = ({ item, filter }: Condition): boolean =>
  filter.field === "status" &&
  (item.after.some((word) => ALSO.includes(word)) ||
    item.after.join(" ").includes("as well") ||
    Boolean(item.next?.noun && item.next.precedes(...ALSO)));

/** "Including the closed ones" widens a status, or lifts the one that is assumed. */
export function applyInclusions(draft: Draft): void {
  const { reading } = draft;
  const trailing = draft.conditions.filter(isAddedAfter).map(({ item }) => item);
  for (const cue of [...reading.open.filter((item) => item.is("including")), ...trailing]) {
    const isTrailing = trailing.includes(cue);
    // "Include only…" widens nothing.
    if (cue.precedes("only", "just")) reading.use(cue);
    if (cue.used && !isTrailing) continue;
    includeOverdue(draft, cue);
    widen(draft, cue, isTrailing ? cue : cue.next);
  }
}

/** "Tasks due by Friday, including overdue ones": with no first day, they are in already. */
function includeOverdue(draft: Draft, cue: Item): void {
  const overdue = draft.conditions.find(({ item, filter }) => item === cue.next && filter.field === "overdue");
  if (!overdue || draft.hasFilter(({ range }) => range?.gte)) return;
  draft.drop(overdue);
  draft.reading.use(cue);
}

function widen(draft: Draft, cue: Item, included?: Item): void {
  const added = draft.conditions.filter(
    ({ item, filter }) =>
      item.index >= cue.index && (filter.field === "status" || (filter.field === "date" && item.is("earlier"))),
  );
  const [first] = added;
  if (!first || first.item !== included) return;
  const stated = draft.conditions.find(
    ({ item, record, filter }) => item.index < cue.index && record === first.record && filter.field === "status",
  );
  const earlier = draft.base?.filters.find(({ field }) => field === "status")?.values ?? [];
  const values = union(
    stated?.filter.values ?? earlier,
    added.flatMap(({ filter }) => filter.values ?? []),
  );
  draft.drop(stated, ...added);
  if (stated || earlier.length) draft.add(first.record, { field: "status", values }, first.item);
  draft.unassumed.add(first.record);
  draft.reading.use(cue);
}
