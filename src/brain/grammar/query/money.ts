import type { SenseOf } from "../../../language/sense.ts";
import { recordNamed } from "../../../records/registry.ts";
import type { Item } from "../reading.ts";
import { nearest, nounAhead } from "./attachment.ts";
import type { Draft } from "./draft.ts";
import { ledgerOf } from "./ledger.ts";
import { asksForASum } from "./subject.ts";

const declared = ({ record, measure }: SenseOf<"measure">) => recordNamed(record).measures?.[measure];

const AT_LEAST_ONE = JSON.stringify({ gte: "1" });

/** Many words are both a sum and a state: "paid", "outstanding". This keeps one sense of each. */
export function settleMeasures(draft: Draft): void {
  const { reading, subject, shape } = draft;
  const hasNoun = reading.items.some(({ noun }) => noun === "invoices");
  for (const item of reading.open.filter((one) => one.as("measure"))) {
    const ahead = nounAhead(item)?.noun;
    const isOfTasks = ahead === "tasks" || (!hasNoun && subject.name !== "invoices" && draft.speaksOf("tasks"));
    const isState =
      item.all("value").some(({ record }) => record === "invoices") &&
      (ahead === "invoices" ||
        (!asksForASum(reading) &&
          !shape.groupBy &&
          !item.next?.as("quantity") &&
          (hasNoun || Boolean(item.prev?.is("not")) || (draft.base?.measure === undefined && Boolean(draft.base)))));
    if (isOfTasks || isState || (item.as("verb") && reading.said("when")))
      item.senses = item.senses.filter(({ kind }) => kind !== "measure");
    else item.senses = item.senses.filter(({ kind }) => kind !== "value");
  }
}

/** Amounts, and thresholds on a group or on related records. */
export function addQuantities(draft: Draft): void {
  const { reading, subject, shape } = draft;
  for (const item of reading.open.filter((one) => one.as("quantity"))) {
    const { unit, range, exact } = item.as("quantity") as SenseOf<"quantity">;
    const counted =
      nounAhead(item)?.noun ?? item.next?.all("value").find(({ record }) => record === "hearings")?.record;
    const times = item.next?.is("times") ? item.next : undefined;
    const isRepeat = Boolean(times) || /once|twice|thrice/.test(item.words);
    const measure = nearest(draft, item, (other) => !other.used && Boolean(other.as("measure")) && !nounAhead(other));
    const isMoney =
      unit === "money" ||
      (!counted &&
        !isRepeat &&
        (Boolean(measure) ||
          (draft.speaksOf(ledgerOf(reading).record) && Object.values(range).every((bound) => Number(bound) >= 100))));
    reading.use(item, times);

    if (
      shape.groupBy &&
      (isMoney ? subject.measures && (measure || draft.base) : !exact && (!counted || counted === subject.name))
    )
      shape.having = range;
    else if (isMoney) addAmount(draft, item, measure);
    else {
      const record = counted ?? (isRepeat ? draft.relations.at(-1)?.record : undefined);
      if (!record || record === subject.name || !draft.isRelated(record)) reading.fail(item);
      else if (JSON.stringify(range) === AT_LEAST_ONE) draft.relation(record);
      else draft.relation(record).having = { measure: "count", range };
    }
  }
}

function addAmount(draft: Draft, item: Item, measure?: Item): void {
  const { reading, subject } = draft;
  const { range } = item.as("quantity") as SenseOf<"quantity">;
  const sense = measure?.as("measure");
  const ledger = ledgerOf(reading);
  const label = [item.prev, item.next].find((one) => one?.all("field").some(({ field }) => field === ledger.field));
  const hasNoun = reading.items.some(({ noun }) => noun === ledger.record);
  if (!draft.speaksOf(ledger.record) && !sense) reading.fail(item);
  reading.use(label);
  if (!sense && !hasNoun && subject.name !== "invoices" && draft.find("invoices", "overdue", "unpaid")) {
    draft.relation("invoices").having = { measure: "outstanding", range };
    return;
  }
  if (sense && subject.name !== sense.record && (!hasNoun || reading.said("total"))) {
    draft.relation(sense.record).having = { measure: sense.measure, range };
    reading.use(measure);
    return;
  }
  // In "total billed on invoices above a lakh", the amount is each invoice's.
  const isOwn =
    sense &&
    (!hasNoun ||
      measure === item.prev ||
      measure === item.next ||
      measure?.index === undefined ||
      !asksForASum(reading));
  if (isOwn && hasNoun) reading.use(measure);
  draft.add(ledger.record, { field: (isOwn && declared(sense)?.field) || ledger.field, range }, item);
}

/** What is summed. Said of bills, or of those who have them, "outstanding" only picks out the unpaid. */
export function addMeasures(draft: Draft): void {
  const { reading, subject, shape } = draft;
  const ledger = ledgerOf(reading);
  const isFaceValue = reading.open.some(({ words }) => /^(invoice|bill) (amount|value)$/.test(words));
  reading.use(
    ...reading.open.filter((item) => isFaceValue && item.words === "due" && draft.find("invoices", "due_on")),
  );
  const measures = reading.open.filter((item) => item.as("measure"));
  const isListed = reading.items.some(({ noun }) => noun === ledger.record) && !asksForASum(reading) && !shape.groupBy;
  for (const item of measures) {
    const sense = item.as("measure") as SenseOf<"measure">;
    const { over, field, undated } = declared(sense) ?? {};
    const isAdjective =
      nounAhead(item)?.noun === ledger.record &&
      item.words !== "average" &&
      (!shape.groupBy ||
        Boolean(reading.said("count")) ||
        !/^(top|largest|highest)/.test(reading.said("top", "largest")?.words ?? ""));
    reading.use(item);
    if (
      sense.record !== subject.name ||
      isAdjective ||
      (isListed &&
        sense.measure !== "average" &&
        !item.next?.noun &&
        !item.follows("of") &&
        item.index > (reading.items.find(({ noun }) => noun)?.index ?? 0))
    ) {
      if (undated) reading.fail(item);
      if (over) draft.add(sense.record, { field: over }, item);
      else if (sense.record !== subject.name) draft.relation(sense.record).noun ??= item;
    } else if (shape.sort && !shape.groupBy && field) shape.sort = { ...shape.sort, field };
    else if (sense.measure === "average" || !shape.measure) shape.measure = sense.measure;
    else if (
      shape.measure !== sense.measure &&
      (shape.groupBy || shape.measure === "average") &&
      !(shape.measure === "average" && sense.measure === "billed")
    )
      reading.fail(item);
  }
  if (shape.measure === "average" && (shape.groupBy ? reading.hasWord("per") || shape.period : false))
    reading.fail(measures[0]);
  const sums = new Set(measures.map((item) => item.as("measure")?.measure));
  if (shape.measure === "average" && [...sums].some((one) => one !== "average" && one !== "billed"))
    reading.fail(measures[0]);

  if (measures.length) reading.use(...reading.open.filter((item) => /^(money|paisa|paise)$/.test(item.words)));
  const amount = reading.open.find((item) => item.all("field").some(({ field }) => field === ledger.field));
  const isSum =
    subject.measures &&
    (reading.take("sum") ||
      draft.isSummed ||
      (reading.said("total") && !reading.items.some(({ noun }) => noun) && !reading.said("count")) ||
      (amount && (shape.measure || reading.said("total") || shape.groupBy || !draft.find("invoices", "invoice_id"))));
  if (isSum || (amount && draft.speaksOf(ledger.record) && measures.length)) reading.use(amount);
  const owes =
    draft.find("invoices", "unpaid", "overdue", "partly_paid", "nothing_paid") ??
    draft.base?.filters.find(({ field }) => /unpaid|overdue|_paid/.test(field));
  const isPaid =
    owes && ("filter" in owes ? owes.filter : owes).field === "unpaid" && ("filter" in owes ? owes.filter : owes).not;
  if (isSum && !shape.sort?.field.match(/amount|balance/))
    shape.measure ??=
      draft.base?.measure && draft.base.measure !== "count"
        ? draft.base.measure
        : owes && !isPaid && !isFaceValue
          ? "outstanding"
          : ledger.measure;
  const over = subject.measures?.[shape.measure ?? ""]?.over;
  const first = measures[0] ?? reading.items[0];
  if (over && first && sums.size <= 1 && !owes && !draft.find("invoices", "invoice_id"))
    draft.add(subject.name, { field: over }, first);
}
