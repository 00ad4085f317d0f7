import type { Item } from "../reading.ts";
import type { Draft } from "./draft.ts";
import { namesRecord } from "./spans.ts";

/** "How many", or "tax matters number". */
const asksHowMany = (item: Item): boolean =>
  item.is("count") || Boolean(item.is("number") && !item.next && item.prev?.isPlural);

function refuseFalseCount(draft: Draft, count: Item): void {
  const { reading, subject } = draft;
  const { prev, next } = count;
  // "How many courts" counts no record.
  if (next && !next.used && !next.noun && (next.as("field") || next.is("person", "period"))) reading.fail(next);
  // In "the case number of Acme v Zuari", nothing is counted.
  const isOfOne = draft.find(subject.name, draft.idField) || (count.isAttached && prev?.noun && !prev.isPlural);
  if (isOfOne && /^(number|no) of/.test(count.words)) reading.fail(count);
}

/** "How many clients, and how many matters" is two questions. */
function refuseSecondCount({ reading, shape }: Draft): void {
  const [, second] = reading.items.filter(
    (item) => item.is("count") && reading.items.some((one) => one.index > item.index && (one.noun || one.as("value"))),
  );
  if (second && !shape.groupBy) reading.fail(second);
}

/** Takes the words that ask for a count, and says whether there were any. */
export function takeCount(draft: Draft): boolean {
  const { reading, subject, shape } = draft;
  const count = reading.open.find(asksHowMany);
  if (count) refuseFalseCount(draft, count);
  refuseSecondCount(draft);

  const isKitna = ({ words }: Item): boolean => words === "kitna";
  const isCounted = count !== undefined || (!subject.measures && reading.open.some(isKitna));
  if (isCounted) {
    reading.use(...reading.open.filter((item) => item.is("count", "times", "number") || isKitna(item)));
    // "How many outstanding invoices per client" counts them, though "outstanding" can be summed.
    if (shape.measure && shape.groupBy && namesRecord(reading, subject.name)) shape.measure = "count";
  }
  // In "clients billed over a crore in total", the total is the threshold's.
  const isTotal = reading.said("total") && !reading.said("which") && !draft.relations.some(({ having }) => having);
  if ((isCounted || isTotal) && !shape.limit && !reading.said("list")) shape.measure ??= "count";
  return isCounted;
}
