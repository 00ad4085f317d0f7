import type { Query } from "../../../contracts/query.ts";
import type { Item, Reading } from "../reading.ts";
import { recordNamed } from "../schema.ts";
import { impliedSubject } from "./implied-subject.ts";
import { asksForASum, ledgerOf } from "./ledger.ts";
import { headNoun, isParentNoun } from "./nouns.ts";
import { comesRightAfter, describes, hasOpen, namesField, recordsOf } from "./spans.ts";
import { HAVING } from "./words.ts";

const OPENS_A_DESCRIPTION = [...HAVING, "whose", "who", "where", "that", "which"];
const LEADS_TO_A_STATE = [...HAVING, "who", "that", "wala", "not", "been"];
const HINDI_CLAUSES = ["jin", "jinka", "jinki", "kin", "kis", "nahi"];

interface Clues {
  reading: Reading;
  head: Item;
  /** The record type whose money is meant. */
  ledger: string;
  /** The first word that can be a sum. */
  summed?: Item;
  /** The first that can be nothing else. */
  measure?: Item;
}

/** Gives the subject, if the question is of its kind. */
type Rule = (clues: Clues) => string | undefined;

/** "Clients ka outstanding". */
const hindiSum: Rule = ({ reading, head, measure, ledger }) => {
  const isOwned = measure && head.index < measure.index && comesRightAfter(measure, "ki", "ka");
  return isOwned && !reading.hasWord(...HINDI_CLAUSES) && !head.prev?.is("count") ? ledger : undefined;
};

/** "What remains unpaid on closed matters" asks about their bills. */
const stateOfTheirBills: Rule = ({ reading, head }) => {
  const state = reading.open.find(
    (item) => item.index < head.index && item.as("value") && recordsOf(item).every((record) => record === "invoices"),
  );
  return state?.precedes("on", "in", "from", "for", "under") && head.noun !== "invoices" ? "invoices" : undefined;
};

/** "The overdue amount for Pune clients". */
const amountOwed: Rule = ({ reading: { open }, head }) => {
  const amount = open.find((item) => namesField(item, "amount"));
  return amount && amount.index < head.index && open.some((item) => describes(item, "invoices"))
    ? "invoices"
    : undefined;
};

/** "What did Sana write on the matter?" */
const whatWasNoted: Rule = ({ reading, head }) => {
  const isOfNotes = (item: Item) => item.as("verb") && item.all("verb").every(({ record }) => record === "notes");
  const asksWhat = reading.hasWord("what") && !reading.hasWord("which");
  const isOnAMatter = head.noun === "matters" && head.follows("on", "in");
  return asksWhat && isOnAMatter && reading.open.some(isOfNotes) ? "notes" : undefined;
};

/** "Clients whose total outstanding is above a lakh" are clients, whatever sum describes them. */
const describedNoun: Rule = ({ reading, head, ledger }) => {
  const isAfterASum = reading.items.some((item) => item.index < head.index && (item.is("sum") || item.as("measure")));
  if (head.noun === ledger || isAfterASum) return undefined;
  const isListed = reading.loose.some((item) => item.index < head.index && (item.is("list") || item.words === "which"));
  const isDescribed = head.precedes(...OPENS_A_DESCRIPTION) || hasOpen(reading, "quantity");
  return isListed || isDescribed || head.prev?.is("count") ? head.noun : undefined;
};

/** "How much is outstanding on tax matters?" */
const howMuch: Rule = ({ reading, summed, ledger }) =>
  asksForASum(reading) && (summed || reading.open.some((item) => recordsOf(item).includes(ledger)))
    ? ledger
    : undefined;

/** "Outstanding for Pune clients". */
const sumComesFirst: Rule = ({ head, summed, ledger }) => {
  if (!summed || summed.index >= head.index || summed.words === "due") return undefined;
  const { next } = summed;
  return !next?.isAttached || next.used || next.words === "against" ? ledger : undefined;
};

/** "Tax matters outstanding" is a sum, and "matters with outstanding" is a list. */
const sumOfTheNoun: Rule = ({ reading, head, measure, ledger }) => {
  if (!measure || head.next !== measure || !isParentNoun(head)) return undefined;
  const isACondition =
    measure.next?.as("quantity") ||
    measure.follows(...LEADS_TO_A_STATE) ||
    measure.precedes("wala") ||
    /^(ow|billed|invoiced)/.test(measure.words);
  return isACondition || reading.said("which", "count", "list", "who") ? undefined : ledger;
};

/** "What do our Pune clients owe?" */
const whatTheyOwe: Rule = ({ reading, head, summed, ledger }) =>
  summed && reading.hasWord("what") && head.follows("do", "does") ? ledger : undefined;

/** The first that applies decides. If none does, the subject is the head noun. */
const RULES = [
  hindiSum,
  stateOfTheirBills,
  amountOwed,
  whatWasNoted,
  describedNoun,
  howMuch,
  sumComesFirst,
  sumOfTheNoun,
  whatTheyOwe,
];

/** After a question about bills, "only Nagpur clients" is still about bills. */
function onlyNarrows(reading: Reading, head: Item, base: Query): boolean {
  const { open } = reading;
  return (
    Object.values(recordNamed(base.record).fields).some(({ from }) => from === head.noun) &&
    open.some((item) => item.as("value") || item.is("me")) &&
    open.filter(({ noun }) => noun).length === 1 &&
    !reading.said("count", "list", "which", "who", "pronoun")
  );
}

/** The record type that is counted or listed. Undefined when the words imply none: "and for Orion?". */
export function chooseSubject(reading: Reading, base?: Query, hint?: string): string | undefined {
  const head = headNoun(reading);
  if (head && base && onlyNarrows(reading, head, base)) return base.record;
  const ledger = ledgerOf(reading).record;
  if (!head) return asksForASum(reading) ? ledger : impliedSubject(reading, ledger, base, hint);

  const sums = reading.open.filter((item) => item.as("measure"));
  const measure = sums.find((item) => !item.as("verb") && !item.as("value"));
  for (const rule of RULES) {
    const subject = rule({ reading, head, ledger, summed: sums[0], measure });
    if (subject) return subject;
  }
  return head.noun;
}
