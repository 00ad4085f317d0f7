import type { Filter } from "../../../contracts/query.ts";
import type { SenseOf } from "../../../language/sense.ts";
import type { Item } from "../reading.ts";
import { nounAhead } from "./attachment.ts";
import type { Draft } from "./draft.ts";
import { isPaid } from "./filters.ts";
import { asksForASum, declaredMeasure, ledgerOf } from "./ledger.ts";
import { describes, dropSenses, hasNoun, namesField, namesRecord, openSenses } from "./spans.ts";
import { MONEY } from "./words.ts";

type Sum = SenseOf<"measure">;

const PAYMENT_STATES = ["unpaid", "overdue", "partly_paid", "nothing_paid"];

/** Many words are both a sum and a state: "paid", "outstanding". This keeps one sense of each. */
export function settleMeasures(draft: Draft): void {
  const { reading } = draft;
  for (const [item] of openSenses(reading, "measure")) {
    // "When was it billed?"
    const isAnEvent = item.as("verb") && reading.said("when");
    dropSenses(item, isOfTasks(draft, item) || isStateOfBills(draft, item) || isAnEvent ? "measure" : "value");
  }
}

/** "Outstanding tasks". */
const isOfTasks = (draft: Draft, item: Item): boolean =>
  nounAhead(item)?.noun === "tasks" ||
  (draft.speaksOf("tasks") && draft.subject.name !== "invoices" && !namesRecord(draft.reading, "invoices"));

/** "Paid invoices", "bills that are outstanding", "not paid", or "only paid" after a list. */
function isStateOfBills({ reading, shape, base }: Draft, item: Item): boolean {
  if (!describes(item, "invoices")) return false;
  if (nounAhead(item)?.noun === "invoices") return true;
  if (asksForASum(reading) || shape.groupBy || item.next?.as("quantity")) return false;
  return namesRecord(reading, "invoices") || item.prev?.is("not") || (base !== undefined && base.measure === undefined);
}

/** What is summed. Said of bills, or of those who have them, "outstanding" only picks out the unpaid. */
export function addMeasures(draft: Draft): void {
  const { reading, subject, shape } = draft;
  const ledger = ledgerOf(reading);
  // "The invoice amount due next week" is what was billed, and "due" is its date.
  const isFaceValue = reading.open.some(({ words }) => /^(invoice|bill) (amount|value)$/.test(words));
  if (isFaceValue && draft.find("invoices", "due_on"))
    reading.use(...reading.open.filter(({ words }) => words === "due"));

  const spoken = openSenses(reading, "measure");
  const first = spoken[0]?.[0];
  const sums = new Set(spoken.map(([, { measure }]) => measure));
  for (const [item, sum] of spoken) {
    reading.use(item);
    if (onlyDescribes(draft, item, sum, ledger.record)) addAsCondition(draft, item, sum);
    else addAsFigure(draft, item, sum);
  }
  if (shape.measure === "average" && !canAverage(draft, sums)) reading.fail(first);
  if (first) reading.use(...reading.open.filter(({ words }) => MONEY.includes(words)));

  const amount = reading.open.find((item) => namesField(item, ledger.field));
  const isSum = subject.measures && (reading.take("sum") || impliesASum(draft, amount));
  if (isSum || (first && draft.speaksOf(ledger.record))) reading.use(amount);
  const state = paymentState(draft);
  if (isSum && !shape.sort?.field.match(/amount|balance/)) {
    const isOwed = state && !isPaid(state) && !isFaceValue;
    shape.measure ??= earlierSum(draft) ?? (isOwed ? "outstanding" : ledger.measure);
  }
  if (sums.size <= 1 && !state) keepToWhatAdds(draft, first ?? reading.items[0]);
}

/** "Clients who owe", "outstanding invoices", "bills we have collected". */
function onlyDescribes({ reading, subject, shape }: Draft, item: Item, sum: Sum, ledger: string): boolean {
  if (sum.record !== subject.name) return true;
  const ranksBySum =
    shape.groupBy &&
    !reading.said("count") &&
    /^(top|largest|highest)/.test(reading.said("top", "largest")?.words ?? "");
  if (nounAhead(item)?.noun === ledger && item.words !== "average" && !ranksBySum) return true;
  const isAList = namesRecord(reading, ledger) && !asksForASum(reading) && !shape.groupBy;
  const trailsItsNoun =
    item.index > (reading.items.find(({ noun }) => noun)?.index ?? 0) && !item.next?.noun && !item.follows("of");
  return isAList && trailsItsNoun && sum.measure !== "average";
}

function addAsCondition(draft: Draft, item: Item, sum: Sum): void {
  const { over, undated } = declaredMeasure(sum) ?? {};
  if (undated) draft.reading.fail(item);
  if (over) draft.add(sum.record, { field: over }, item);
  else if (sum.record !== draft.subject.name) draft.relation(sum.record).noun ??= item;
}

function addAsFigure({ reading, shape, subject }: Draft, item: Item, sum: Sum): void {
  const field = declaredMeasure(sum)?.field;
  // "When did we last bill Acme?" is about the latest bill, and sums nothing.
  if (subject.fields[shape.sort?.field ?? ""]?.type === "date") return;
  // "The largest outstanding" orders the bills by what is left of each.
  if (shape.sort && !shape.groupBy && field) shape.sort = { ...shape.sort, field };
  else if (sum.measure === "average" || !shape.measure) shape.measure = sum.measure;
  else {
    // A group has room for one figure, and only what was billed has an average.
    const clashes =
      shape.measure === "average" ? sum.measure !== "billed" : shape.groupBy && shape.measure !== sum.measure;
    if (clashes) reading.fail(item);
  }
}

/** The average is that of a bill. "Average per month" and "average outstanding" are other figures. */
const canAverage = ({ reading, shape }: Draft, sums: Set<string>): boolean =>
  !(shape.groupBy && (reading.hasWord("per") || shape.period)) &&
  [...sums].every((sum) => sum === "average" || sum === "billed");

/** "Total?", or "the amount" of more than one bill. */
function impliesASum(draft: Draft, amount?: Item): boolean {
  const { reading, shape } = draft;
  const total = reading.said("total");
  if (draft.isSummed || (total && !hasNoun(reading) && !reading.said("count"))) return true;
  return Boolean(amount && (shape.measure || total || shape.groupBy || !draft.find("invoices", "invoice_id")));
}

const paymentState = (draft: Draft): Filter | undefined =>
  draft.find("invoices", ...PAYMENT_STATES)?.filter ??
  draft.base?.filters.find(({ field }) => /unpaid|overdue|_paid/.test(field));

const earlierSum = ({ base }: Draft): string | undefined => (base?.measure === "count" ? undefined : base?.measure);

/** Only unpaid bills add to what is outstanding, so only they are listed beside it. */
function keepToWhatAdds(draft: Draft, item?: Item): void {
  const { subject, shape } = draft;
  const over = subject.measures?.[shape.measure ?? ""]?.over;
  if (over && item && !draft.find("invoices", "invoice_id")) draft.add(subject.name, { field: over }, item);
}
