import type { Period } from "../../../contracts/query.ts";
import type { Cue } from "../../../language/vocabulary/cues.ts";
import { findField } from "../../../schema/schema.ts";
import type { Item, Reading } from "../reading.ts";
import { recordNamed } from "../schema.ts";
import type { FieldRef } from "./filters.ts";
import { isParentNoun } from "./nouns.ts";
import { canBe, hasOpen } from "./spans.ts";

export interface Grouping {
  /** Absent for "who". */
  by?: Item;
  /** "Most", "top": the groups are ranked. */
  rank?: Item;
}

const PERIODS: { period: Period; adverb: Cue; nouns: string[] }[] = [
  { period: "day", adverb: "daily", nouns: ["day", "date"] },
  { period: "week", adverb: "weekly", nouns: ["week"] },
  { period: "month", adverb: "monthly", nouns: ["month"] },
  { period: "quarter", adverb: "quarterly", nouns: ["quarter"] },
  { period: "year", adverb: "yearly", nouns: ["year"] },
  { period: "financial_year", adverb: "fiscally", nouns: ["fy", "financial year"] },
];
const GROUPABLE_TYPES = ["ref", "category", "option"];
const WHICH = ["which", "kis", "kaun", "kaunse", "kin"];

export const periodOf = (item: Item): Period | undefined =>
  PERIODS.find(({ adverb, nouns }) => item.is(adverb) || (item.is("period") && nouns.includes(item.words)))?.period;

const isGroupableField = ({ record, field }: FieldRef): boolean =>
  field === "opposing_party" || GROUPABLE_TYPES.includes(findField(recordNamed(record), field)?.type ?? "");

const isGroupable = (item: Item): boolean =>
  item.all("field").some(isGroupableField) ||
  isParentNoun(item) ||
  item.is("person", "debtor") ||
  periodOf(item) !== undefined;

/** Whether other words say what would be counted in each group. */
const hasMembers = ({ open }: Reading, by: Item): boolean =>
  open.some(
    (item) =>
      item !== by &&
      (canBe(item, "record", "measure") ||
        item.all("value").some(({ record }) => record !== "clients" && record !== by.noun)),
  );

/** "More than five". */
const hasThreshold = ({ open }: Reading): boolean =>
  open.some((item) => item.as("quantity") && !item.as("quantity")?.exact);

/** "The largest unpaid invoice" ranks invoices, and "the largest dues" ranks whoever owes them. */
function ranksRows({ prev, next }: Item): boolean {
  let ranked = next;
  while (ranked && !ranked.noun && ranked.next?.isAttached && canBe(ranked, "value", "quantity", "measure", "name"))
    ranked = ranked.next;
  const hasAmounts = (item?: Item): boolean => Boolean(item?.noun && recordNamed(item.noun).measures);
  return hasAmounts(ranked) || (hasAmounts(prev) && !prev?.prev?.noun) || (!ranked && !prev);
}

const ranksGroups = (item: Item): boolean =>
  item.is("most", "least", "top") || (item.is("largest", "smallest") && !ranksRows(item));

/** The ways to say outright what is grouped by. */
const MARKERS: ((item: Item, reading: Reading) => unknown)[] = [
  // "Monthly".
  (item) => PERIODS.some(({ adverb }) => item.is(adverb)),
  // "Court-wise".
  ({ next }) => next?.is("wise"),
  // "Split between courts".
  ({ prev, startsAClause }) =>
    !startsAClause && prev?.is("breakdown") && / (among|between|across|by)$/.test(prev.words),
  // "Matters per client", but neither "every client" alone nor "the next date of each matter".
  (item, reading) =>
    item.follows("per", "each", "every", "har") &&
    (!item.noun || hasMembers(reading, item) || reading.context.history.length > 0) &&
    !(item.noun === "matters" && reading.said("next", "last")),
  // "By court", but not "by client Acme".
  (item) =>
    (item.follows("by", "according") || (item.follows("across") && !item.follows("all") && !item.noun)) &&
    !item.next?.as("name"),
  // "Status breakdown".
  ({ next, noun }) => !noun && next?.isAttached && next.is("breakdown"),
];

function isMarked(reading: Reading, item: Item, rank?: Item): boolean {
  const sort = reading.said("sort");
  // "Sorted by court" and "top clients by matters" say what the order goes by.
  const isAnOrder = (sort && sort.index < item.index) || (rank && item.noun === "matters" && item.follows("by"));
  return isGroupable(item) && !isAnOrder && MARKERS.some((marks) => marks(item, reading));
}

/** "Who has the most matters?" groups people; "who are our top clients?" names its own groups. */
function groupsByWho(reading: Reading, first?: Item, rank?: Item): boolean {
  const who = reading.said("who");
  if (!who || (first && who.index >= first.index)) return false;
  const namesTheGroups =
    first &&
    isGroupable(first) &&
    first.noun !== "matters" &&
    (!first.noun || first.prev === rank || first.prev?.prev === rank || first.isPlural);
  if (namesTheGroups) return false;
  return hasThreshold(reading) ? !hasOpen(reading, "measure") : rank !== undefined;
}

/** "The client with the most matters", "the busiest court". */
const isRanked = (reading: Reading, first: Item, rank: Item): boolean =>
  hasMembers(reading, first) || first.is("debtor") || rank.words === "busiest" || reading.context.history.length > 0;

/** "Courts with open matters": there is no record of courts to list. */
const isListOfGroups = (reading: Reading, first: Item): boolean =>
  !first.noun &&
  !first.is("debtor") &&
  (first.isPlural || hasThreshold(reading)) &&
  hasMembers(reading, first) &&
  !first.prev?.is("count") &&
  !first.next?.isAttached;

function groupingIn(reading: Reading): Grouping | undefined {
  const { open } = reading;
  const rank = open.find(ranksGroups);
  const marked = open.find((item) => isMarked(reading, item, rank));
  if (marked) return { by: marked, rank };

  const first = open.find((item) => isGroupable(item) || item.noun);
  // "Most matters are in which court?"
  const asked = open.find((item) => item !== first && isGroupable(item) && item.follows(...WHICH));
  if (rank && asked && first?.noun) return { by: asked, rank };
  if (groupsByWho(reading, first, rank)) return { rank };
  if (!first || !isGroupable(first)) return undefined;
  if (rank && isRanked(reading, first, rank)) return { by: first, rank };
  return isListOfGroups(reading, first) ? { by: first } : undefined;
}

/** Finds what the question groups by, and takes those words out of the way of its subject. */
export function findGrouping(reading: Reading): Grouping | undefined {
  const grouping = groupingIn(reading);
  if (!grouping) return undefined;
  const { by, rank } = grouping;
  if (by?.next?.is("wise")) reading.remove(by.next);
  // "Court by court".
  if (by?.prev?.words === by?.words) reading.use(by?.prev);
  reading.use(by, rank);
  return grouping;
}
