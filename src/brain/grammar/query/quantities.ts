import type { Range } from "../../../contracts/query.ts";
import type { SenseOf } from "../../../language/sense.ts";
import type { Item } from "../reading.ts";
import { nearest, nounAhead } from "./attachment.ts";
import type { Draft } from "./draft.ts";
import { asksForASum, declaredMeasure, ledgerOf } from "./ledger.ts";
import { describes, namesField, namesRecord, openSenses } from "./spans.ts";

/** Below this, a number with no unit is not taken for money. */
const SMALLEST_AMOUNT = 100;

const isAtLeastOne = ({ gte, ...others }: Range): boolean =>
  gte === "1" && Object.values(others).every((bound) => bound === undefined);

/** Amounts, and thresholds on a group or on related records. */
export function addQuantities(draft: Draft): void {
  for (const [item, quantity] of openSenses(draft.reading, "quantity")) addQuantity(draft, item, quantity);
}

function addQuantity(draft: Draft, item: Item, { unit, range, exact }: SenseOf<"quantity">): void {
  const { reading, subject, shape } = draft;
  // "More than 3 hearings", "more than 3 adjournments".
  const counted = nounAhead(item)?.noun ?? (item.next && describes(item.next, "hearings") ? "hearings" : undefined);
  const times = item.next?.is("times") ? item.next : undefined;
  const isRepeat = times !== undefined || /once|twice|thrice|times/.test(item.words);
  const measure = nearest(draft, item, (other) => !other.used && other.as("measure") && !nounAhead(other));
  const isAmount = unit === "money" || (!counted && !isRepeat && (measure || looksLikeMoney(draft, range)));
  reading.use(item, times);

  const isOfEachGroup = isAmount
    ? subject.measures && (measure || draft.base)
    : !exact && (!counted || counted === subject.name);
  if (shape.groupBy && isOfEachGroup) shape.having = range;
  else if (isAmount) addAmount(draft, item, range, measure);
  else addCount(draft, item, range, counted ?? (isRepeat ? draft.relations.at(-1)?.record : undefined));
}

/** "Bills above 50000". */
const looksLikeMoney = (draft: Draft, range: Range): boolean =>
  draft.speaksOf(ledgerOf(draft.reading).record) &&
  Object.values(range).every((bound) => Number(bound) >= SMALLEST_AMOUNT);

/** "Clients with more than 3 matters". */
function addCount(draft: Draft, item: Item, range: Range, record?: string): void {
  const relation = record && draft.isRelated(record) ? draft.relation(record) : draft.reading.fail(item);
  if (!isAtLeastOne(range)) relation.having = { measure: "count", range };
}

function addAmount(draft: Draft, item: Item, range: Range, measure?: Item): void {
  const { reading, subject } = draft;
  const sum = measure?.as("measure");
  const ledger = ledgerOf(reading);
  const namesLedger = namesRecord(reading, ledger.record);
  if (!sum && !draft.speaksOf(ledger.record)) reading.fail(item);
  reading.use([item.prev, item.next].find((one) => namesField(one, ledger.field)));

  if (!sum && !namesLedger && subject.name !== "invoices" && draft.find("invoices", "overdue", "unpaid")) {
    // "Clients with more than a lakh overdue".
    draft.relation("invoices").having = { measure: "outstanding", range };
  } else if (sum && subject.name !== sum.record && (!namesLedger || reading.said("total"))) {
    // "Clients billed more than a lakh".
    draft.relation(sum.record).having = { measure: sum.measure, range };
    reading.use(measure);
  } else {
    // In "total billed on invoices above a lakh", the amount is each invoice's, and the sum is another matter.
    const isOfTheSum = sum && (!namesLedger || measure === item.prev || measure === item.next || !asksForASum(reading));
    if (isOfTheSum && namesLedger) reading.use(measure);
    const field = isOfTheSum ? declaredMeasure(sum)?.field : undefined;
    draft.add(ledger.record, { field: field ?? ledger.field, range }, item);
  }
}
